#pragma once

#include "domain/followup.h"
#include "domain/profile/taxonomy.h"
#include "domain/repository.h"
#include "rules/ci/incidents.h"
#include "rules/notes/edits.h"
#include "rules/stats/statistics.h"

namespace prdesk {

/// What happened in a span that ends now, and what is left waiting.
struct Digest
{
    struct Category
    {
        ClassValue value; ///< unnamed for those with none
        QList<SummaryPtr> pulls;
    };
    struct Regression
    {
        SummaryPtr pull;
        QList<Comparison> benchmarks;
    };

    RepoId repo;
    TimeSpan span;
    QDateTime syncedAt; ///< invalid if it never was
    bool historyComplete = false;
    QDateTime historySince; ///< or else, from when it is; invalid if none of it was synced

    int opened = 0;
    int open = 0;
    QList<Category> merged; ///< each pull request once, under its first category
    DurationTrend review;
    DurationTrend merge;
    TimeDivision division;
    QList<SummaryPtr> waitsOnProject; ///< on a reviewer, a maintainer or CI; the longest first
    QList<SummaryPtr> waitsOnAuthors;
    Newcomers newcomers;

    QList<Incident> incidents;
    QList<Regression> regressions;
    QList<FollowUp> followUps;
    QList<int> withoutResults;       ///< open pull requests whose failed jobs or benchmarks have not been read
    QList<int> mergedWithoutResults; ///< likewise; no sync mends these, since it reads only open ones

    bool hasHistoryOf(const TimeSpan &some) const
    {
        return historyComplete || (historySince.isValid() && historySince <= some.from);
    }
    /// Nothing has been synced, so its zeros mean nothing.
    bool knowsNothing() const { return !syncedAt.isValid() && open == 0; }
    int mergedCount() const;
};

/// Fills in what the rows tell. The digest has its span, and knows how much history there is.
void digestRows(Digest &digest, const QList<SummaryPtr> &pulls, const Taxonomy &taxonomy);

/// Something that the digest could not know.
struct DigestGap
{
    QString kind; ///< for scripts
    QString sentence;
};
QList<DigestGap> gapsOf(const Digest &digest);

QString digestMarkdown(const Digest &digest, NotesLanguage language);

} // namespace prdesk
