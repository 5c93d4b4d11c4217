#pragma once

#include "domain/result.h"
#include "domain/summary.h"

#include <QSet>

namespace prdesk {

struct Taxonomy;

/// What a query needs to know beyond the rows.
struct QueryContext
{
    QString viewer;
    QStringList viewerTeams;
    QDateTime now;
    QSet<int> suggested; ///< `has:suggestion`
    QSet<int> doubted;   ///< `has:doubt`
    /// For each of Query::words(), the pull requests whose body holds it. A word left out matches no body.
    QHash<QString, QSet<int>> bodyMatches;
    QStringList repoNames; ///< OWNER/REPO as connected and as renamed; a link to another repository matches nothing
};

/// A parsed search. Immutable, cheap to copy, and safe to share between threads.
class Query
{
public:
    /// Matches every open pull request.
    Query();
    static Result<Query> parse(const QString &text, const Taxonomy &taxonomy);

    /// The free words and quoted phrases, which are also looked for in bodies.
    QStringList words() const;
    /// Whether only open pull requests can match, so that history need not be read.
    bool onlyOpen() const;
    /// Whether a term lifted the default of open pull requests, as `is:open`, `merged:` and `#123` do.
    bool namesState() const;

    bool matches(const PullSummary &pull, const QueryContext &context) const;
    QList<bool> matchEach(const QList<SummaryPtr> &pulls, const QueryContext &context) const;
    /// Keeps the order.
    QList<SummaryPtr> filter(const QList<SummaryPtr> &pulls, const QueryContext &context) const;

private:
    struct Terms;
    std::shared_ptr<const Terms> m_terms;
};

/// `qualifier:value`, quoted so that any value parses back to itself.
QString queryTerm(const QString &qualifier, const QString &value);

} // namespace prdesk
