#include "review/discussionlook.h"

#include "domain/prose.h"
#include "domain/tr.h"
#include "rules/review/answers.h"
#include "rules/review/approvals.h"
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
    case DiscussionState::Unclear:
        return pill(Tone::Accent, u"eye"_s);
    }
    return {};
}

Pill statePill(const PullRequest &pull, const Discussion &discussion)
{
    if (discussion.nit)
        return {.text = Tr::tr("Nit"),
                .icon = u"comment"_s,
                .toolTip = Tr::tr("An approval came after it, so it holds nothing up.")};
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

QString waitsOnText(const Discussion &discussion, const QString &viewer)
{
    if (discussion.nit || discussion.waitsOn.isEmpty())
        return {};
    QStringList names = discussion.waitsOn;
    if (names.removeIf([&viewer](const QString &name) { return isSamePerson(name, viewer); }) > 0)
        names.prepend(Tr::tr("you"));
    return Tr::tr("Waits on %1").arg(joinNames(names));
}

QString nameOrYou(const QString &login, const QString &viewer)
{
    return isSamePerson(login, viewer) ? Tr::tr("You") : login;
}

std::optional<Pill> verdictPill(const Review &review, const ReviewSettings &settings)
{
    if (review.state == ReviewState::Dismissed)
        return Pill{.text = Tr::tr("Dismissed")};
    const bool approves = review.state == ReviewState::Approved;
    if (!approves && review.state != ReviewState::ChangesRequested)
        return std::nullopt;
    const QString text = approves ? Tr::tr("Approved") : Tr::tr("Requested changes");
    const QString icon = approves ? u"check-circle"_s : u"x-circle"_s;
    if (countsAsVerdict(review, settings))
        return Pill{.text = text, .tone = approves ? Tone::Good : Tone::Bad, .icon = icon};
    return Pill{.text = Tr::tr("%1, but does not count").arg(text),
                .icon = icon,
                .toolTip = Tr::tr("Only the verdict of a person with write access counts.")};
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
