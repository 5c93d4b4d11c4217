#pragma once

#include "domain/discussion.h"
#include "domain/task.h"

namespace prdesk {

class Workspace;

struct Answered
{
    int number = 0;
    bool onGitHub = true; ///< false when only this computer knows
};

// These wait until GitHub has the write. After a transient error it stays in the outbox, and the same call again
// sends that one instead of a second.
Result<Answered> replyToDiscussion(Workspace &workspace, const QString &id, const QString &text, const Task &task);
/// GitHub resolves only review threads, so any other discussion is overruled as settled.
Result<Answered> resolveDiscussion(Workspace &workspace, const QString &id, const Task &task);

/// Those whose login or name matches, among the people whom a comment here can mention.
Result<QStringList> mentionableLogins(Workspace &workspace, const QString &query, const Task &task);
/// The latest issues, and those with this word in their titles, each as its `numberedTitle`.
Result<QStringList> mentionableIssues(Workspace &workspace, const QString &word, const Task &task);

/// With no state, goes back to what the conversation says.
Result<void> overruleDiscussion(Workspace &workspace, int number, const Discussion &discussion,
                                std::optional<DiscussionState> state);

} // namespace prdesk
