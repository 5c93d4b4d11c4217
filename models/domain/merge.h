#pragma once

#include "domain/names.h"

#include <QStringList>

#include <optional>

namespace prdesk {

enum class MergeMethod { Merge, Squash, Rebase };
PRDESK_NAMES(MergeMethod, {Merge, "merge"}, {Squash, "squash"}, {Rebase, "rebase"})

/// What GitHub says about merging one pull request.
struct MergeRules
{
    QList<MergeMethod> methods; ///< those allowed, the usual one first
    bool mayPush = false;
    bool autoMerge = false;
    bool hasQueue = false;
    bool stacked = false;
    QString state; ///< its `mergeStateStatus`
};

struct MergeBlocker
{
    enum class Kind {
        Final,
        Overridable,
        Awaited, ///< overridable too; and an automatic merge waits for it
    };

    QString reason;
    QString text;
    Kind kind = Kind::Overridable;

    bool operator==(const MergeBlocker &) const = default;
};

/// How a pull request can be merged now, and what stands in the way.
struct MergeOffer
{
    enum class Way { Direct, Queue, Comment };

    int number = 0;
    QString title;
    QString head;
    QString base;
    bool merged = false;
    Way way = Way::Direct;
    QList<MergeMethod> methods; ///< empty unless the way is direct
    QString comment;            ///< that asks a bot to land it
    bool mayWait = false;       ///< it can be merged automatically, once what is awaited is met
    QList<MergeBlocker> blockers;
    QStringList notes; ///< what bears on the decision without blocking it
};
PRDESK_NAMES(MergeOffer::Way, {Direct, "direct"}, {Queue, "queue"}, {Comment, "comment"})

struct MergeChoice
{
    std::optional<MergeMethod> method;
    bool automatic = false;
    bool overriding = false;
    QString headline; ///< empty for GitHub's own
    QString body;     ///< likewise
};

struct MergeResult
{
    enum class Outcome { Blocked, Merged, AutoMerge, Queued, Asked };

    MergeOffer offer;
    Outcome outcome = Outcome::Blocked;
};
PRDESK_NAMES(MergeResult::Outcome, {Blocked, "blocked"}, {Merged, "merged"}, {AutoMerge, "auto-merge"},
             {Queued, "queued"}, {Asked, "asked"})

} // namespace prdesk
