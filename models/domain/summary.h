#pragma once

#include "domain/classes.h"
#include "domain/pullrequest.h"
#include "domain/turn.h"

#include <array>
#include <memory>

namespace prdesk {

/// How long a pull request waited, and on whom. docs/dashboard.md gives the rules.
struct Timing
{
    QDateTime readyAt;          ///< for review; invalid if it is not timed
    QDateTime reviewedAt;       ///< first; invalid until it is
    std::array<int, 5> spent{}; ///< the seconds until its merge, by Turn::Who; None has what is not known

    bool isUnanswered() const { return readyAt.isValid() && !reviewedAt.isValid(); }
};

/// One row of a list: every verdict on a pull request, worked out once and kept in the cache.
/// It holds no sentences, so it serves every language.
struct PullSummary
{
    int number = 0;
    QString title;
    QString author;
    bool byBot = false;
    PullState state = PullState::Open;
    bool draft = false;
    bool conflict = false;
    bool listedOnly = false; ///< threads, checks and files have not arrived yet
    bool byNewcomer = false;
    QString base;
    QDateTime createdAt;
    QDateTime updatedAt;
    QDateTime closedAt;
    Timing timing;
    QStringList labels;
    QStringList files;
    QStringList reviewers; ///< who has reviewed
    QStringList requested; ///< logins and teams
    QStringList approvers; ///< the writers who have approved it at any time
    QStringList assignees;
    QStringList mentioned;  ///< logins and teams, in the description or by a person in a comment
    QStringList commenters; ///< the people other than the author who have written
    QString problem;        ///< why a part of it was set aside, in GitHub's words

    Classes classes;
    QStringList errorRules; ///< one entry a violation
    QStringList warningRules;

    Turn turn;
    bool myTurn = false;
    InboxSection inbox = InboxSection::None; ///< None unless it is `myTurn`
    bool unread = false;
    bool snoozed = false;
    int openThreads = 0;
    int totalThreads = 0;
    int followUps = 0; ///< not yet ticked off

    CiState ci = CiState::None;
    QStringList operators; ///< touched, failing or regressed
    int newFailures = 0;
    int otherFailures = 0;
    int benchmarks = 0;
    int regressions = 0;
    int improvements = 0;
};

/// Rows are shared between threads and never changed; a new verdict is a new row.
using SummaryPtr = std::shared_ptr<const PullSummary>;

} // namespace prdesk
