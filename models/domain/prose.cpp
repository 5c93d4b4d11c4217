#include "domain/prose.h"

#include "domain/tr.h"

namespace prdesk {
namespace {

/// A translation cannot be empty, so a separator is given as what stands between two placeholders.
QString joinAs(const QString &pair, QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(pair.arg(QString(), QString()));
}

} // namespace

QString joinNames(const QStringList &names)
{
    return joinAs(Tr::tr("%1, %2", "two names in a list"), names);
}

QString joinClauses(const QStringList &clauses)
{
    return joinAs(Tr::tr("%1, %2", "two parts of a sentence"), clauses);
}

QString joinSentences(const QStringList &sentences)
{
    return joinAs(Tr::tr("%1 %2", "two sentences"), sentences);
}

} // namespace prdesk
