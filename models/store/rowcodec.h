#pragma once

#include "domain/summary.h"

#include <QHash>
#include <QSet>

namespace prdesk {

/// Rows are read by the ten thousand at each start, so they are kept in a plain binary form rather than as JSON.
QByteArray encodeRow(const PullSummary &row);

/// Rows that one reader has read share their equal strings and lists, such as logins, labels and paths.
class RowReader
{
public:
    /// Null if the bytes are no row.
    SummaryPtr read(const QByteArray &bytes);

private:
    template<typename T>
    void take(T &value);
    QByteArrayView takeBytes(qsizetype size);

    QByteArrayView m_rest;
    bool m_broken = false;
    QHash<QByteArray, QString> m_strings;
    QSet<QStringList> m_lists;
};

} // namespace prdesk
