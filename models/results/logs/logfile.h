#pragma once

#include "domain/task.h"
#include "results/core/bytestream.h"

#include <QFile>
#include <QStringList>

#include <memory>
#include <mutex>
#include <vector>

namespace prdesk {

/// A log on disk, indexed so that any page of it can be read at once. Lines count from 1, and come without
/// timestamps and colours. Calls that read may come from any thread.
class LogFile
{
public:
    /// The rest of a longer line is neither shown nor searched.
    static constexpr size_t shownLineBytes = 8000;
    static constexpr qsizetype mostFoundLines = 1'000'000;

    /// A log that is compressed, or not in UTF-8, is first written out plainly to a temporary file.
    static Result<std::shared_ptr<const LogFile>> open(const QString &path, const Task &task);

    qint64 lineCount() const { return m_lineCount; }
    qsizetype pageOf(qint64 line) const;
    qint64 firstLineOf(qsizetype page) const { return m_pages[page].firstLine; }
    QStringList readPage(qsizetype page) const;

    /// The lines that hold the text, whatever the case of its ASCII letters.
    Result<QList<qint64>> findText(const QString &text, const Task &task) const;
    Result<QList<qint64>> findErrors(const Task &task) const;

private:
    struct Page
    {
        qint64 firstLine;
        qint64 offset;
    };

    Result<void> index(const Task &task);
    ByteStream range(qint64 from, qint64 to) const;
    Result<QList<qint64>> findLines(const std::function<bool(Bytes)> &matches, const Task &task) const;

    std::unique_ptr<QFile> m_file;
    mutable std::mutex m_reading;
    std::vector<Page> m_pages;
    qint64 m_size = 0;
    qint64 m_lineCount = 0;
};

} // namespace prdesk
