#include "results/readresults.h"

#include "domain/tr.h"
#include "results/core/archivereader.h"
#include "results/core/readlimits.h"
#include "results/documents/jsondocument.h"
#include "results/documents/xmldocument.h"
#include "results/logs/readlog.h"
#include "results/merge.h"
#include "results/testnames.h"

#include <QFile>
#include <QFileInfo>

namespace prdesk {
namespace {

constexpr size_t sniffedBytes = size_t(64) * 1024;
constexpr qint64 pieceBytes = qint64(128) * 1024;
constexpr qint64 bytesBetweenReports = 8 * readlimits::mebibyte;

/// One reading of one input, with the budget that everything nested in it shares.
class Reading
{
public:
    Reading(QIODevice &input, const LogSettings &settings, const Task &task)
        : m_input(input), m_context(settings), m_task(task), m_buffer(pieceBytes, Qt::Uninitialized)
    {}

    Result<Report> run()
    {
        ByteStream stream([this] { return readInput(); });
        Result<Report> report = readAny(stream, 0);
        if (report) {
            readTestNames(report->tests, m_context);
            m_context.addCutsTo(*report);
        }
        return m_stop ? Result<Report>(*m_stop) : report;
    }

private:
    bool stopped()
    {
        if (const Result<void> going = m_task.proceed(); !going && !m_stop)
            m_stop = going.error();
        return m_stop.has_value();
    }

    void refuse(const QString &why)
    {
        if (!m_stop)
            m_stop = Error{Error::Kind::BadInput, why};
    }

    Bytes readInput()
    {
        if (stopped())
            return {};
        const qint64 size = m_input.read(m_buffer.data(), m_buffer.size());
        if (size < 0 && !m_input.isSequential())
            m_stop = Error{Error::Kind::Storage, Tr::tr("Reading failed: %1.").arg(m_input.errorString())};
        if (size <= 0)
            return {};
        if ((m_packed + size) / bytesBetweenReports != m_packed / bytesBetweenReports)
            m_task.report(Tr::tr("Reading results, in MiB"), (m_packed + size) / readlimits::mebibyte,
                          m_input.isSequential() ? 0 : m_input.size() / readlimits::mebibyte);
        m_packed += size;
        return {m_buffer.constData(), size_t(size)};
    }

    void checkUnpacked(qint64 declared)
    {
        if (declared > readlimits::unpackedBytes - m_unpacked) {
            refuse(
                Tr::tr(
                    "The archive unpacks to more than %1 GiB, which is the limit. Unpack it and open the files you need.")
                    .arg(readlimits::unpackedBytes / readlimits::mebibyte / 1024));
        } else if (m_unpacked > readlimits::unjudgedBytes && m_unpacked / readlimits::packingRatio > m_packed) {
            refuse(
                Tr::tr(
                    "The archive unpacks to more than %1 times its size, which is the limit. Unpack it and open the files you need.")
                    .arg(readlimits::packingRatio));
        }
    }

    Bytes readMember(ArchiveReader &archive)
    {
        const Bytes piece = stopped() ? Bytes() : archive.read();
        m_unpacked += qint64(piece.size());
        checkUnpacked(0);
        return piece;
    }

    Result<Report> readArchive(ByteStream &stream, int depth)
    {
        ArchiveReader archive(stream);
        ReportMerger merger;
        std::optional<Error> firstError;
        while (const std::optional<ArchiveReader::Member> member = archive.nextMember()) {
            checkUnpacked(member->declaredSize);
            if (depth + archive.layers() > readlimits::nesting)
                refuse(Tr::tr("Archives are nested more than %1 deep, which is the limit. Unpack the outer ones first.")
                           .arg(readlimits::nesting));
            if (++m_members > readlimits::members)
                refuse(
                    Tr::tr(
                        "The archive holds more than %1 files, which is the limit. Unpack it and open the files you need.")
                        .arg(readlimits::members));
            if (stopped())
                return *m_stop;

            ByteStream content([&] { return readMember(archive); });
            const Result<Report> report = readAny(content, depth + archive.layers());
            if (report)
                merger.add(*report, member->name);
            else if (!firstError)
                firstError = report.error();
            // What no reader wanted counts against the limits too.
            while (!content.next().empty()) {
            }
            if (stopped())
                return *m_stop;
        }
        if (!firstError && !archive.damage().isEmpty())
            firstError = Error{Error::Kind::BadInput,
                               Tr::tr("The archive is damaged (%1). Download it again.").arg(archive.damage())};
        Report report = merger.merged();
        if (firstError && report.format.isEmpty())
            return *firstError;
        report.partial |= firstError.has_value();
        return report;
    }

    Result<Report> readText(ByteStream &stream)
    {
        if (stream.peek(utf8Bom.size()) == utf8Bom)
            stream.skip(utf8Bom.size());
        const Bytes head = stream.peek(sniffedBytes);
        // Programs and images, which artifacts hold too, have a zero among their first bytes.
        if (head.substr(0, 16).find('\0') != Bytes::npos)
            return Report{};
        if (looksLikeXmlReport(head))
            return readXmlReport(stream, m_context);
        if (looksLikeJsonReport(head)) {
            Result<Report> report = readJsonReport(stream, m_context);
            if (!report || !report->format.isEmpty())
                return report;
        }
        return readLog(stream, m_context);
    }

    Result<Report> readAny(ByteStream &stream, int depth)
    {
        const Bytes head = stream.peek(sniffedBytes);
        if (head.empty())
            return Report{};
        if (looksLikeArchive(head))
            return readArchive(stream, depth);
        // No text has three zeros in a row, and most programs and images start with them.
        if (holds(head.substr(0, 16), Bytes("\0\0\0", 3)))
            return Report{};
        std::optional<ByteStream> recoded = recodedAsUtf8(stream);
        return readText(recoded ? *recoded : stream);
    }

    QIODevice &m_input;
    ReadContext m_context;
    const Task &m_task;
    QByteArray m_buffer;
    qint64 m_packed = 0;
    qint64 m_unpacked = 0;
    qint64 m_members = 0;
    std::optional<Error> m_stop; ///< ends every stream at once
};

} // namespace

Result<Report> readResults(QIODevice &input, const LogSettings &settings, const Task &task)
{
    return Reading(input, settings, task).run();
}

Result<Report> readResultFile(const QString &path, const LogSettings &settings, const Task &task)
{
    if (QFileInfo(path).isDir())
        return Error{Error::Kind::BadInput, Tr::tr("“%1” is a folder. Name the files in it.").arg(path)};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        return Error{file.exists() ? Error::Kind::Storage : Error::Kind::NotFound,
                     Tr::tr("Cannot open “%1”: %2.").arg(path, file.errorString())};
    }
    Result<Report> report = readResults(file, settings, task);
    if (!report && report.error().kind != Error::Kind::Cancelled)
        return Error{report.error().kind, Tr::tr("Cannot read “%1”. %2").arg(path, report.error().message)};
    return report;
}

} // namespace prdesk
