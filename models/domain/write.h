#pragma once

#include "domain/names.h"
#include "domain/pullrequest.h"

namespace prdesk {

/// One change to make on GitHub.
struct Write
{
    enum class Kind {
        Reply,       ///< thread, text
        Resolve,     ///< thread
        Unresolve,   ///< thread
        Comment,     ///< text
        StartThread, ///< path, line, onOldSide, commit, text
        Review,      ///< verdict, commit, text
        AddLabels,   ///< labels; a name that the repository lacks is refused, never created
        RemoveLabel, ///< labels, holding one
        CreateLabel, ///< labels, holding one; no number
        EditBody,    ///< text, previousText; stands back unless the body still is `previousText`
        RerunFailed, ///< runId
    };

    Kind kind = Kind::Comment;
    int number = 0;
    QString thread;
    QString text;
    QString previousText;
    QString path;
    int line = 0;
    bool onOldSide = false;
    QString commit; ///< the head that the user saw
    ReviewState verdict = ReviewState::Commented;
    QStringList labels;
    qint64 runId = 0;
};
PRDESK_NAMES(Write::Kind, {Reply, "reply"}, {Resolve, "resolve"}, {Unresolve, "unresolve"}, {Comment, "comment"},
             {StartThread, "start-thread"}, {Review, "review"}, {AddLabels, "add-labels"},
             {RemoveLabel, "remove-label"}, {CreateLabel, "create-label"}, {EditBody, "edit-body"},
             {RerunFailed, "rerun-failed"})

struct OutboxEntry
{
    enum class State {
        Queued,
        Paused,
        Sending, ///< it may have reached GitHub, so the next attempt looks first
        Sent,
        Unneeded, ///< it was already so, and nothing was written
        Failed,
        Discarded,
    };

    qint64 id = 0;
    QString batch; ///< empty for a write on its own
    Write write;
    State state = State::Queued;
    QDateTime queuedAt;
    QString problem;           ///< why it failed or waits; on a sent reply, that a pending review swallowed it
    QStringList changedLabels; ///< those of `write.labels` that it really added or removed

    bool isWaiting() const { return state <= State::Sending; }
};
PRDESK_NAMES(OutboxEntry::State, {Queued, "queued"}, {Paused, "paused"}, {Sending, "sending"}, {Sent, "sent"},
             {Unneeded, "unneeded"}, {Failed, "failed"}, {Discarded, "discarded"})

} // namespace prdesk
