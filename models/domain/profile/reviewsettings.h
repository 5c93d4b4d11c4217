#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace prdesk {

/// What review talk sounds like. Each is a list of the profile joined into one pattern; common/review.toml says
/// what each list is for.
struct ReviewPhrases
{
    QRegularExpression clauseBreaks;
    QRegularExpression questions;
    QRegularExpression negations;
    QRegularExpression fillers;
    QRegularExpression requests;
    QRegularExpression pleasantries;
    QRegularExpression done;
    QRegularExpression notDone;
    QRegularExpression unfinished;
    QRegularExpression later;
    QRegularExpression notLater;
    QRegularExpression insisting;
    QRegularExpression reservations;
    QRegularExpression acknowledgements;
    QRegularExpression retractions;
    QRegularExpression reviewCalls;
    QRegularExpression callFillers;
    QRegularExpression helpRequests;
    QRegularExpression ciTrouble;
    QRegularExpression references;
    QRegularExpression faults;
    QRegularExpression reassurances;
    QRegularExpression praise;
    QRegularExpression pointers;
    QRegularExpression approvals;
    QRegularExpression commitApprovals;
    QRegularExpression conditions;
    QRegularExpression concessions;
    QRegularExpression backgrounds;
    QRegularExpression promises;
    QRegularExpression agreements;
    QRegularExpression yeses;
    QRegularExpression refusals;
    QRegularExpression reasons;
    QRegularExpression doubts;
    QRegularExpression holds;
    QRegularExpression goAheads;
    QRegularExpression ciSubjects;
};

struct ReviewSettings
{
    QStringList bots;           ///< logins that GitHub does not mark as bots
    QStringList reviewerBots;   ///< bots whose words count like a person's
    QStringList generatedFiles; ///< patterns as in .gitignore
    int ciStaleDays = 0;        ///< 0 when passing checks never go stale
    ReviewPhrases phrases;
};

} // namespace prdesk
