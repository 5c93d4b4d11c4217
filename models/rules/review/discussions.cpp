#include "rules/review/discussions.h"

#include "domain/tr.h"
#include "rules/review/codechanges.h"
#include "rules/review/statereader.h"

#include <algorithm>

namespace prdesk {
namespace {

Discussion describeConversation(const PullRequest &pull, const Conversation &conversation)
{
    Discussion discussion{.id = conversation.id, .kind = conversation.kind};
    if (const ReviewThread *thread = conversation.thread) {
        discussion.path = thread->path;
        discussion.line = thread->line > 0 ? thread->line : thread->originalLine;
        discussion.codeChanged = changeOfLines(pull, *thread).changed;
        discussion.comments = thread->comments;
    } else {
        for (const Remark *remark : conversation.remarks)
            discussion.comments << remark->comment();
    }
    return discussion;
}

QStringList awaitedPeople(const PullRequest &pull, const Conversation &conversation, const StateReading &reading)
{
    QStringList names = reading.asked;
    if (reading.state == DiscussionState::AwaitingAuthor) {
        names << pull.author;
    } else if (names.isEmpty()
               && (reading.state == DiscussionState::ClaimedDone
                   || reading.state == DiscussionState::AwaitingReviewer)) {
        for (const Remark *remark : conversation.remarks) {
            if (!remark->isBy(pull.author))
                names << remark->comment().author;
        }
    }
    names.removeDuplicates();
    names.removeIf(isDeletedAccount);
    return names;
}

} // namespace

QList<Discussion> readDiscussions(const PullRequest &pull, const PullMarks &marks, const ReviewSettings &settings,
                                  CiState ci)
{
    const Transcript transcript(pull, settings);
    QList<Discussion> discussions;
    for (const Conversation &conversation : gatherConversations(transcript, ci)) {
        Discussion discussion = describeConversation(pull, conversation);
        const Comment &last = discussion.comments.constLast();
        const auto overrule = marks.overrules.constFind(discussion.id);
        discussion.overruled = overrule != marks.overrules.cend() && overrule->lastCommentId == last.id;
        const StateReading reading =
            discussion.overruled
                ? StateReading{overrule->state, Tr::tr("You set this state. It holds until someone writes again."),
                               last.at}
                : StateReader(transcript, conversation).read();
        discussion.state = reading.state;
        discussion.why = reading.why;
        discussion.waitsOn = awaitedPeople(pull, conversation, reading);
        discussion.since = reading.since;
        discussion.asked = !reading.asked.isEmpty();
        discussion.nit = reading.nit;
        discussion.tickedOff = discussion.state == DiscussionState::FollowUp && marks.ticks.contains(discussion.id);
        discussions << std::move(discussion);
    }
    return discussions;
}

QStringList commitsToRead(const PullRequest &pull, const ReviewSettings &settings)
{
    if (pull.threads.isEmpty() || pull.commits.size() < 2)
        return {};
    const Transcript transcript(pull, settings);
    QStringList oids;
    for (const Conversation &conversation : gatherConversations(transcript, pull.rollup)) {
        if (!conversation.thread)
            continue;
        StateReader reader(transcript, conversation);
        if (reader.read().state == DiscussionState::ClaimedDone)
            oids += changeOfLines(pull, *conversation.thread).unread;
        oids += reader.unreadCommits();
    }
    oids.removeDuplicates();
    return oids;
}

QString discussionStateText(DiscussionState state)
{
    switch (state) {
    case DiscussionState::FollowUp:
        return Tr::tr("Follow-up");
    case DiscussionState::Resolved:
        return Tr::tr("Resolved");
    case DiscussionState::Settled:
        return Tr::tr("Settled");
    case DiscussionState::AwaitingAuthor:
        return Tr::tr("Awaiting author");
    case DiscussionState::ClaimedDone:
        return Tr::tr("Claimed done");
    case DiscussionState::AwaitingReviewer:
        return Tr::tr("Awaiting reviewer");
    case DiscussionState::Unclear:
        return Tr::tr("To read");
    }
    return {};
}

QDateTime lastActivity(const PullRequest &pull, const QString &viewer, const ReviewSettings &settings)
{
    QDateTime newest;
    const auto note = [&](const Comment &comment) {
        if (comment.at > newest && !comment.pending && !isSamePerson(comment.author, viewer)
            && !isBotNoise(comment, settings))
            newest = comment.at;
    };
    if (!isSamePerson(pull.author, viewer)) {
        newest = pull.createdAt;
        for (const Commit &commit : pull.commits)
            newest = std::max(newest, commit.at);
    }
    for (const TimelineEvent &event : pull.events) {
        if (event.kind == TimelineEvent::Kind::ReviewRequested && isSamePerson(event.subject, viewer)
            && event.actor != viewer)
            newest = std::max(newest, event.at);
    }
    std::ranges::for_each(pull.comments, note);
    std::ranges::for_each(pull.reviews, note, &Review::post);
    for (const ReviewThread &thread : pull.threads)
        std::ranges::for_each(thread.comments, note);
    return newest;
}

} // namespace prdesk
