#include "review/discussionlook.h"

#include "domain/tr.h"
#include "rules/review/answers.h"
#include "rules/review/discussions.h"

namespace prdesk {

Pill statePill(DiscussionState state)
{
    const auto pill = [state](Tone tone, const QString &icon) {
        return Pill{.text = discussionStateText(state), .tone = tone, .icon = icon};
    };
    switch (state) {
    case DiscussionState::FollowUp:
        return pill(Tone::Merged, u"follow-up"_s);
    case DiscussionState::Resolved:
        return pill(Tone::Neutral, u"check-circle"_s);
    case DiscussionState::Settled:
        return pill(Tone::Neutral, u"check"_s);
    case DiscussionState::AwaitingAuthor:
        return pill(Tone::Warning, u"hourglass"_s);
    case DiscussionState::ClaimedDone:
        return pill(Tone::Good, u"commit"_s);
    case DiscussionState::AwaitingReviewer:
        return pill(Tone::Accent, u"reply"_s);
    default:
        return pill(Tone::Neutral, u"comment"_s);
    }
}

Pill statePill(const PullRequest &pull, const Discussion &discussion)
{
    if (isDoneWithoutChange(pull, discussion))
        return {.text = Tr::tr("Done, lines unchanged"), .tone = Tone::Bad, .icon = u"warning"_s};
    Pill pill = statePill(discussion.state);
    if (discussion.state == DiscussionState::ClaimedDone && discussion.codeChanged)
        pill.text = Tr::tr("Done, lines changed");
    else if (discussion.state == DiscussionState::ClaimedDone)
        pill.tone = Tone::Accent;
    if (discussion.tickedOff) {
        pill.text = Tr::tr("Followed up");
        pill.tone = Tone::Neutral;
    }
    return pill;
}

Pill outboxPill(const OutboxEntry &entry)
{
    switch (entry.state) {
    case OutboxEntry::State::Failed:
        return {.text = Tr::tr("Not sent"), .tone = Tone::Bad, .icon = u"x-circle"_s};
    case OutboxEntry::State::Held:
        return {.text = Tr::tr("Held"), .tone = Tone::Warning, .icon = u"warning"_s};
    case OutboxEntry::State::Unknown:
    case OutboxEntry::State::Paused:
        return {.text = Tr::tr("Paused"), .icon = u"minus"_s};
    case OutboxEntry::State::Queued:
    case OutboxEntry::State::Sending:
        return {.text = Tr::tr("Pending"), .tone = Tone::Accent, .icon = u"clock"_s};
    default:
        return entry.problem.isEmpty()
                   ? Pill{.text = Tr::tr("Sent"), .icon = u"check"_s}
                   : Pill{.text = Tr::tr("Not visible"), .tone = Tone::Warning, .icon = u"warning"_s};
    }
}

QString placeOf(const Discussion &discussion)
{
    if (discussion.kind != DiscussionKind::Inline)
        return discussion.kind == DiscussionKind::Review ? Tr::tr("Review") : Tr::tr("Comment");
    const QString file = discussion.path.section(u'/', -1);
    return discussion.line > 0 ? file + u':' + QString::number(discussion.line) : file;
}

} // namespace prdesk
