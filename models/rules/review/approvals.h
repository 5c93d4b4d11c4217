#pragma once

#include "domain/profile/reviewsettings.h"
#include "domain/pullrequest.h"

namespace prdesk {

enum class ReviewerRole { Writer, PasserBy, Bot };

/// A bot is one even where its comments count like a reviewer's.
ReviewerRole roleOf(const Review &review, const ReviewSettings &settings);
/// The same, by this person's reviews. Someone who has written none is taken for a writer.
ReviewerRole roleOf(const PullRequest &pull, const QString &login, const ReviewSettings &settings);

/// Only a person with write access can approve.
bool countsAsVerdict(const Review &review, const ReviewSettings &settings);

/// Each reviewer's newest review that approved, requested changes or was dismissed, whatever their role.
QList<const Review *> latestVerdicts(const PullRequest &pull);

/// When this reviewer last approved, unless they have since requested changes. An approval that a push dismissed is
/// included, since it still tells what the reviewer thought.
QDateTime lastApprovalBy(const PullRequest &pull, const QString &reviewer);
/// The same, of all writers.
QDateTime lastApprovalByWriter(const PullRequest &pull, const ReviewSettings &settings);

bool isApprovalDismissedByPush(const TimelineEvent &event);
/// GitHub gives a dismissed review no other state; only the timeline tells what it had been.
bool isDismissedRequest(const PullRequest &pull, const Review &review);
bool standsAgainst(const PullRequest &pull, const QString &reviewer);

} // namespace prdesk
