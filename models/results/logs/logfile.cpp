#include "results/logs/logfile.h"

#include "domain/tr.h"
#include "results/core/archivereader.h"
#include "results/core/cueset.h"
#include "results/core/logtext.h"
#include "results/core/readlimits.h"
#include "results/logs/linesplitter.h"

#include <QTemporaryFile>

#include <algorithm>
#include <array>

namespace prdesk {
namespace {

constexpr qint64 logPieceBytes = qint64(256) * 1024;
constexpr qint64 linesInPage = 512;
constexpr qint64 piecesBetweenReports = 64;
constexpr qint64 linesBetweenReports = 1 << 16;

constexpr std::array errorMarks{
    "##[error]", "***Failed", "***Timeout",  "***Exception", "[  FAILED  ]",       ": error: ", "fatal error",
    ": error C", "Error: ",   "Exception: ", "] [ERROR] ",   "Segmentation fault", " FAILED "};

Bytes shownLogLine(Bytes text)
{
    consumeTimestamp(text);
    return text.substr(0, LogFile::shownLineBytes);
}

void lowerAscii(std::string &text)
{
    for (char &c : text)
        c = char(c | (quint8(c - 'A') < 26 ? 0x20 : 0));
}

Result<std::unique_ptr<QFile>> plainCopy(ByteStream &stream, const Task &task)
{
    auto copy = std::make_unique<QTemporaryFile>();
    bool written = copy->open();
    for (Bytes piece = stream.next(); written && !piece.empty(); piece = stream.next()) {
        PRDESK_TRY(task.proceed());
        if (copy->pos() > readlimits::unpackedBytes)
            return Error{Error::Kind::BadInput,
                         Tr::tr("The log unpacks to more than the limit. Unpack it yourself, and open that.")};
        written = copy->write(piece.data(), qint64(piece.size())) == qint64(piece.size());
    }
    if (!written || !copy->flush())
        return Error{Error::Kind::Storage,
                     Tr::tr("Cannot unpack the log: %1. Free some temporary space.").arg(copy->errorString())};
    return std::unique_ptr<QFile>(std::move(copy));
}

} // namespace

Result<std::shared_ptr<const LogFile>> LogFile::open(const QString &path, const Task &task)
{
    const auto log = std::make_shared<LogFile>();
    log->m_file = std::make_unique<QFile>(path);
    if (!log->m_file->open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return Error{Error::Kind::NotFound, Tr::tr("Cannot open “%1”: %2.").arg(path, log->m_file->errorString())};

    ByteStream stream = log->range(0, log->m_file->size());
    std::optional<ArchiveReader> archive;
    if (looksLikeArchive(stream.peek(512))) {
        task.report(Tr::tr("Unpacking the log"));
        archive.emplace(stream).nextMember();
    }
    ByteStream content([&] { return archive ? archive->read() : stream.next(); });
    std::optional<ByteStream> recoded = recodedAsUtf8(content);
    if (archive || recoded) {
        Result<std::unique_ptr<QFile>> copy = plainCopy(recoded ? *recoded : content, task);
        PRDESK_TRY(copy);
        log->m_file = std::move(*copy);
    }
    PRDESK_TRY(log->index(task));
    return std::shared_ptr<const LogFile>(log);
}

ByteStream LogFile::range(qint64 from, qint64 to) const
{
    return ByteStream([this, from, to, piece = std::string()]() mutable {
        const std::scoped_lock lock(m_reading);
        piece.resize(std::min(logPieceBytes, to - from));
        const qint64 size =
            m_file->seek(from) ? std::max<qint64>(0, m_file->read(piece.data(), qint64(piece.size()))) : 0;
        from += size;
        return Bytes(piece.data(), size);
    });
}

Result<void> LogFile::index(const Task &task)
{
    const qint64 total = m_file->size();
    ByteStream stream = range(0, total);
    m_pages = {{1, 0}};
    bool midLine = false;
    for (Bytes piece = stream.next(); !piece.empty(); piece = stream.next()) {
        PRDESK_TRY(task.proceed());
        if (m_size / logPieceBytes % piecesBetweenReports == 0)
            task.report(Tr::tr("Opening the log, in MiB"), m_size / readlimits::mebibyte, total / readlimits::mebibyte);
        for (size_t end = piece.find('\n'); end != Bytes::npos; end = piece.find('\n', end + 1)) {
            const Page next{++m_lineCount + 1, m_size + qint64(end) + 1};
            if (next.firstLine - m_pages.back().firstLine == linesInPage
                || next.offset - m_pages.back().offset > logPieceBytes)
                m_pages.push_back(next);
        }
        m_size += qint64(piece.size());
        midLine = !piece.ends_with('\n');
    }
    m_lineCount += int(midLine);
    return {};
}

qsizetype LogFile::pageOf(qint64 line) const
{
    const auto next = std::partition_point(m_pages.begin() + 1, m_pages.end(),
                                           [line](const Page &page) { return page.firstLine <= line; });
    return next - m_pages.begin() - 1;
}

QStringList LogFile::readPage(qsizetype page) const
{
    const Page end = size_t(page) + 1 < m_pages.size() ? m_pages[page + 1] : Page{m_lineCount + 1, m_size};
    QStringList lines(end.firstLine - m_pages[page].firstLine);
    ByteStream stream = range(m_pages[page].offset, end.offset);
    // The file may have changed since it was indexed.
    for (LineSplitter splitter(stream); splitter.next() && splitter.number() <= lines.size();) {
        // What a progress bar drew over itself is shown side by side.
        QString &line = lines[splitter.number() - 1];
        if (line.size() < qsizetype(shownLineBytes))
            line += (line.isEmpty() ? QString() : u" "_s) + decoded(shownLogLine(splitter.text()));
    }
    return lines;
}

Result<QList<qint64>> LogFile::findLines(const std::function<bool(Bytes)> &matches, const Task &task) const
{
    QList<qint64> found;
    ByteStream stream = range(0, m_size);
    qint64 seen = 0;
    for (LineSplitter splitter(stream); splitter.next() && found.size() < mostFoundLines;) {
        if (++seen % linesBetweenReports == 0) {
            PRDESK_TRY(task.proceed());
            task.report(Tr::tr("Searching"), splitter.number(), m_lineCount);
        }
        if (matches(shownLogLine(splitter.text())) && (found.isEmpty() || found.last() != splitter.number()))
            found << splitter.number();
    }
    return found;
}

Result<QList<qint64>> LogFile::findText(const QString &text, const Task &task) const
{
    std::string wanted = text.toStdString();
    lowerAscii(wanted);
    std::string lowered;
    return findLines(
        [&](Bytes line) {
            lowerAscii(lowered.assign(line));
            return holds(lowered, wanted);
        },
        task);
}

Result<QList<qint64>> LogFile::findErrors(const Task &task) const
{
    CueSet marks;
    for (const Bytes mark : errorMarks)
        marks.add(mark, 1);
    return findLines(
        [&marks](Bytes line) {
            return marks.find(line) != 0 || line.starts_with("FAIL: ") || line.starts_with("ERROR: ")
                   || line.starts_with("FAILED") || line.ends_with(": Failure") || line.ends_with("Error:");
        },
        task);
}

} // namespace prdesk
