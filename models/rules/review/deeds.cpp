#include "rules/review/deeds.h"

#include "rules/review/approvals.h"

#include <algorithm>

namespace prdesk {
namespace {

void keepEarliest(QDateTime &earliest, const QDateTime &time)
{
    if (!earliest.isValid() || time < earliest)
        earliest = time;
}

bool isPing(const Remark &remark)
{
    if (remark.callsForReview())
        return !remark.asksForHelp();
    // With a quote, "Done" answers that one point.
    return (!remark.addressees().isEmpty() || remark.saysDone() || remark.givesGoAhead())
           && remark.words().quotes.isEmpty() && !remark.promises() && !remark.asksToWait() && !remark.asksForHelp();
}

bool isPing(const TimelineEvent &event, const PullRequest &pull)
{
    if (event.kind != TimelineEvent::Kind::ReviewRequested)
        return event.kind == TimelineEvent::Kind::Ready;
    const auto hasReviewed = [&event](const Review &review) {
        return review.post.at < event.at && isSamePerson(review.post.author, event.subject);
    };
    // GitHub asks a code owner by itself, in the name of whoever pushed.
    const auto isOwner = [&event](const ReviewRequest &request) {
        return request.codeOwner && request.name == event.subject;
    };
    return std::ranges::any_of(pull.reviews, hasReviewed)
           || (isSamePerson(event.actor, pull.author) && std::ranges::none_of(pull.requests, isOwner));
}

} // namespace

Transcript::Transcript(const PullRequest &pull, const ReviewSettings &settings)
    : pull(pull), settings(settings), topLevel(topLevelRemarks(pull, settings))
{
    for (const ReviewThread &thread : pull.threads) {
        std::vector<Remark> &remarks = threads.emplace_back();
        for (const Comment &comment : thread.comments) {
            if (std::optional<Remark> remark = remarkOf(comment, settings))
                remarks.push_back(std::move(*remark));
        }
    }
}

QList<Remark> topLevelRemarks(const PullRequest &pull, const ReviewSettings &settings)
{
    QList<Remark> remarks;
    const auto add = [&](const Comment &comment) {
        if (std::optional<Remark> remark = remarkOf(comment, settings); remark && !comment.minimized)
            remarks << std::move(*remark);
    };
    for (const Review &review : pull.reviews) {
        if (review.state != ReviewState::Pending)
            add(review.post);
    }
    for (const Comment &comment : pull.comments)
        add(comment);
    std::ranges::stable_sort(remarks, {}, &Remark::at);
    return remarks;
}

QDateTime firstPushAfter(const PullRequest &pull, const QDateTime &time, bool countMerges)
{
    QDateTime first;
    for (const Commit &commit : pull.commits) {
        if (commit.at > time && (countMerges || !commit.merge))
            keepEarliest(first, commit.at);
    }
    for (const TimelineEvent &event : pull.events) {
        if (event.kind == TimelineEvent::Kind::ForcePushed && event.at > time)
            keepEarliest(first, event.at);
    }
    return first;
}

QDateTime firstPingSince(const Transcript &transcript, const QDateTime &time)
{
    const PullRequest &pull = transcript.pull;
    QDateTime first;
    for (const Remark &remark : transcript.topLevel) {
        if (remark.at() >= time && remark.isBy(pull.author) && isPing(remark))
            keepEarliest(first, remark.at());
    }
    for (const std::vector<Remark> &thread : transcript.threads) {
        for (const Remark &remark : thread) {
            if (remark.at() >= time && remark.isBy(pull.author) && remark.isBareCall())
                keepEarliest(first, remark.at());
        }
    }
    for (const TimelineEvent &event : pull.events) {
        if (event.at >= time && isPing(event, pull))
            keepEarliest(first, event.at);
    }
    return first;
}

QDateTime lastApprovalInWords(const Transcript &transcript, const QString &login)
{
    const QList<Remark> &remarks = transcript.topLevel;
    const auto last = std::find_if(remarks.rbegin(), remarks.rend(), [&login](const Remark &remark) {
        return remark.isBy(login) && remark.approvesInWords();
    });
    return last == remarks.rend() ? QDateTime() : last->at();
}

QDateTime lastCommitApprovalByMember(const Transcript &transcript)
{
    const QList<Remark> &remarks = transcript.topLevel;
    const auto last = std::find_if(remarks.rbegin(), remarks.rend(), [&transcript](const Remark &remark) {
        const Comment &comment = remark.comment();
        return comment.byMember && !remark.isBy(transcript.pull.author) && remark.approvesCommit()
               && roleOf(transcript.pull, comment.author, transcript.settings) == ReviewerRole::Writer;
    });
    return last == remarks.rend() ? QDateTime() : last->at();
}

bool hasAnswered(const PullRequest &pull, const QString &name, const Comment &call, const ReviewSettings &settings)
{
    const auto answers = [&](const Comment &comment) {
        if (comment.at <= call.at || comment.pending || isBotNoise(comment, settings))
            return false;
        return name.contains(u'/') ? comment.author != call.author && comment.author != pull.author
                                   : isSamePerson(comment.author, name);
    };
    const auto reviews = [&](const Review &review) {
        return review.state != ReviewState::Pending && answers(review.post);
    };
    const auto replies = [&](const ReviewThread &thread) { return std::ranges::any_of(thread.comments, answers); };
    return std::ranges::any_of(pull.comments, answers) || std::ranges::any_of(pull.reviews, reviews)
           || std::ranges::any_of(pull.threads, replies);
}

bool isPleaAboutCi(const Remark &remark, const PullRequest &pull)
{
    if (remark.asksForHelp())
        return true;
    if (remark.isBareCall() || remark.saysDone() || remark.promises() || remark.asksToWait())
        return false;
    const QString &body = remark.comment().body;
    const auto isNamed = [&body](const Check &check) {
        constexpr qsizetype shortestTellingName = 6;
        return (check.name.size() >= shortestTellingName && body.contains(check.name, Qt::CaseInsensitive))
               || (!check.url.isEmpty() && body.contains(check.url));
    };
    return (remark.speaksOfCi() || std::ranges::any_of(pull.checks, isNamed))
           && (remark.hasQuestion() || remark.callsForReview()
               || (!remark.addressees().isEmpty() && !remark.onlyPraises()));
}

} // namespace prdesk
