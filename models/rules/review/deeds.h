#pragma once

#include "rules/review/remark.h"

#include <vector>

namespace prdesk {

/// Every comment that takes part, read once. Conversations point into it.
struct Transcript
{
    Transcript(const PullRequest &pull, const ReviewSettings &settings);

    const PullRequest &pull;
    const ReviewSettings &settings;
    QList<Remark> topLevel;
    std::vector<std::vector<Remark>> threads; ///< in the order of the pull request's
};

/// What people wrote outside review threads, in comments and the bodies of reviews; oldest first.
QList<Remark> topLevelRemarks(const PullRequest &pull, const ReviewSettings &settings);

/// The first push after this time; invalid if there was none.
QDateTime firstPushAfter(const PullRequest &pull, const QDateTime &time, bool countMerges = true);

/// When the author first turned to the reviewers at or after this time, by a ping, a review request or leaving draft.
QDateTime firstPingSince(const Transcript &transcript, const QDateTime &time);

/// When this person last approved in words; invalid if never.
QDateTime lastApprovalInWords(const Transcript &transcript, const QString &login);
/// When a member of the project last approved a commit in words; invalid if none has.
QDateTime lastCommitApprovalByMember(const Transcript &transcript);

/// Whether the person who was called has written since. Anyone's word answers for a team, whose members are not known.
bool hasAnswered(const PullRequest &pull, const QString &name, const Comment &call, const ReviewSettings &settings);

/// Whether a comment of the author's, written while checks fail, asks for help with them.
bool isPleaAboutCi(const Remark &remark, const PullRequest &pull);

} // namespace prdesk
