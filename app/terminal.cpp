#include "terminal.h"

#include "domain/text.h"
#include "domain/tr.h"

#include <QElapsedTimer>
#include <QMutex>
#include <QTimer>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <numeric>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <sys/ioctl.h>
#include <unistd.h>
#endif

namespace prdesk {

namespace {

constexpr qsizetype narrowestCell = 16;

QMutex terminalMutex;
bool progressShown = false;
volatile std::sig_atomic_t interrupted = 0;

qsizetype terminalColumns()
{
#ifndef Q_OS_WIN
    if (winsize size{}; ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
        return size.ws_col;
#endif
    return 120;
}

void clearProgress()
{
    if (std::exchange(progressShown, false))
        std::fputs("\r\x1b[K", stderr);
}

QString fitted(QString text, qsizetype width)
{
    if (displayWidth(text) > width) {
        text.truncate(width);
        while (!text.isEmpty() && (displayWidth(text) >= width || text.back().isHighSurrogate()))
            text.chop(1);
        text += u'…';
    }
    return text + QString(width - displayWidth(text), u' ');
}

} // namespace

bool isTerminal(Stream stream)
{
    return isatty(int(stream)) != 0;
}

qsizetype displayWidth(const QString &text)
{
    const auto isWide = [](QChar character) {
        const char16_t code = character.unicode();
        return (code >= 0x2e80 && code <= 0xd7a3) || (code >= 0xf900 && code <= 0xfaff)
               || (code >= 0xff00 && code <= 0xff60);
    };
    return text.size() + std::count_if(text.begin(), text.end(), isWide);
}

void writeTo(Stream stream, const QByteArray &bytes)
{
    const QMutexLocker lock(&terminalMutex);
    clearProgress();
    std::FILE *file = stream == Stream::Out ? stdout : stderr;
    std::fwrite(bytes.constData(), 1, bytes.size(), file);
    std::fflush(file);
    // A reader that has seen enough, such as `head`, is no failure.
    if (std::ferror(file) != 0 && errno == EPIPE)
        std::clearerr(file);
}

bool flushOutput()
{
    writeTo(Stream::Out, {});
    return std::ferror(stdout) == 0;
}

void showProgress(const Progress &progress)
{
    static const bool visible = isTerminal(Stream::Err);
    static QElapsedTimer lastShown;
    const QMutexLocker lock(&terminalMutex);
    if (!visible || (progressShown && !lastShown.hasExpired(100) && progress.total > 0))
        return;
    lastShown.start();
    clearProgress();
    const QString count = progress.total > 0 ? u" %1/%2"_s.arg(progress.done).arg(progress.total) : u"…"_s;
    std::fputs((inertLine(progress.activity) + count).toUtf8().constData(), stderr);
    progressShown = true;
}

QString alignedTable(const QStringList &header, QList<QStringList> rows)
{
    rows.prepend(header);
    QList<qsizetype> widths(header.size());
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column < widths.size(); ++column)
            widths[column] = std::max(widths[column], displayWidth(row.value(column)));
    }
    for (qsizetype excess = std::accumulate(widths.begin(), widths.end(), 2 * widths.size()) - terminalColumns();
         excess > 0; --excess) {
        qsizetype &widest = *std::max_element(widths.begin(), widths.end());
        if (widest <= narrowestCell)
            break;
        --widest;
    }
    QString table;
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column < widths.size(); ++column)
            table += fitted(row.value(column), widths[column]) + u"  "_s;
        while (table.endsWith(u' '))
            table.chop(1);
        table += u'\n';
    }
    return table;
}

std::stop_token interruptToken()
{
    static std::stop_source source;
    std::signal(SIGINT, [](int) {
        interrupted = 1;
        std::signal(SIGINT, SIG_DFL);
    });
    // A signal handler may do next to nothing, so the event loop looks at its flag.
    auto *poll = new QTimer(QCoreApplication::instance());
    poll->callOnTimeout([] {
        if (interrupted != 0)
            source.request_stop();
    });
    poll->start(100);
    return source.get_token();
}

} // namespace prdesk
