#pragma once

#include <QList>
#include <QString>

namespace prdesk {

struct QueryValue
{
    QString text;
    qsizetype start = 0; ///< with its quotes
    qsizetype end = 0;
    bool quoted = false;
};

/// One term as it was typed.
struct QueryToken
{
    qsizetype start = 0; ///< after the minus
    bool negated = false;
    QString qualifier;        ///< in lower case; empty for free text
    QList<QueryValue> values; ///< at least one, which may be empty
};

/// Never fails, so that half-typed text can be completed: an open quote runs to the end.
QList<QueryToken> tokenizeQuery(const QString &text);

/// Quotes a value if it would not otherwise be read back whole.
QString quotedQueryValue(const QString &value);

} // namespace prdesk
