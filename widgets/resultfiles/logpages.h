#pragma once

#include "live/jobs.h"

#include <QCache>
#include <QSet>
#include <QStringList>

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

/// The lines of a log as they are shown, read in the background as they are asked for.
class LogPages : public QObject
{
    Q_OBJECT

public:
    LogPages(std::shared_ptr<const LogFile> log, Jobs &jobs, QObject *parent);

    qint64 lineCount() const;
    /// Nothing while its page is on the way; `pageArrived` follows.
    std::optional<QString> line(qint64 number);
    /// Puts a stretch on the clipboard. One that is too long for it is cut, and says so at its end.
    void copy(const LogPosition &from, const LogPosition &to);

signals:
    void pageArrived();

private:
    std::shared_ptr<const LogFile> m_log;
    Jobs &m_jobs;
    QCache<qsizetype, QStringList> m_pages;
    QSet<qsizetype> m_awaited;
};

} // namespace prdesk
