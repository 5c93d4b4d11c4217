#pragma once

#include "live/jobs.h"

#include <QCache>
#include <QSet>
#include <QStringList>

#include <functional>
#include <memory>
#include <optional>

namespace prdesk {

class LogFile;

/// A place between two characters of a log. Lines count from 1.
struct LogPosition
{
    qint64 line = 0;
    int column = 0;

    bool operator==(const LogPosition &) const = default;
    bool operator<(const LogPosition &other) const
    {
        return std::pair(line, column) < std::pair(other.line, other.column);
    }
};

/// A log on disk: its lines as they are shown, and searches of it, read in the background as they are asked for.
class LogPages : public QObject
{
    Q_OBJECT

public:
    using OnLines = std::function<void(const QList<qint64> &lines)>;

    LogPages(std::shared_ptr<WorkerThreads> threads, QObject *parent);

    /// The rest may be called only once this has succeeded.
    void open(const QString &path, const std::function<void(const Result<void> &)> &done,
              const Jobs::OnProgress &onProgress);
    bool isOpen() const { return m_log != nullptr; }

    qint64 lineCount() const;
    /// Nothing while its page is on the way; `pageArrived` follows.
    std::optional<QString> line(qint64 number);
    /// Gives the text of a stretch. One that is too long to copy is cut, and says so at its end.
    void readStretch(const LogPosition &from, const LogPosition &to, const std::function<void(const QString &)> &done);

    void findErrors(const OnLines &done);
    Job findText(const QString &text, const OnLines &done, const Jobs::OnProgress &onProgress);
    /// Whether a search stopped before the end of the log.
    static bool isCutShort(const QList<qint64> &found);

signals:
    void pageArrived();

private:
    std::shared_ptr<const LogFile> m_log;
    Jobs m_jobs;
    QCache<qsizetype, QStringList> m_pages;
    QSet<qsizetype> m_awaited;
};

} // namespace prdesk
