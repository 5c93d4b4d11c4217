#include "rules/stats/timing.h"

#include "rules/review/approvals.h"
#include "rules/review/remark.h"

#include <algorithm>

namespace prdesk {
namespace {

using Who = Turn::Who;

struct Move
{
    enum class Kind { Ready, Push, Reply, Remark, Objection, Approval };

    QDateTime at;
    Kind kind = Kind::Ready;

    bool isReview() const { return kind >= Kind::Remark; }
};

bool isPersonsWord(const Comment &comment, const ReviewSettings &settings)
{
    // Only what begins like a command to a bot is worth reading.
    const bool mayCommand = comment.body.startsWith(u'/') || comment.body.startsWith(u'@');
    return !comment.pending && !comment.byBot && !isListedBot(comment.author, settings)
           && (!mayCommand || remarkOf(comment, settings));
}

/// In order, up to the closing.
QList<Move> movesOf(const PullRequest &pull, const ReviewSettings &settings)
{
    using enum Move::Kind;
    QList<Move> moves;
    const auto addWord = [&](const Comment &comment, Move::Kind kind = Remark) {
        if (isPersonsWord(comment, settings))
            moves.append({comment.at, comment.author == pull.author ? Reply : kind});
    };
    for (const TimelineEvent &event : pull.events) {
        if (event.kind == TimelineEvent::Kind::Ready || event.kind == TimelineEvent::Kind::ForcePushed)
            moves.append({event.at, event.kind == TimelineEvent::Kind::Ready ? Ready : Push});
    }
    for (const Commit &commit : pull.commits)
        moves.append({commit.at, Push});
    std::ranges::for_each(pull.comments, addWord);
    for (const ReviewThread &thread : pull.threads)
        std::ranges::for_each(thread.comments, addWord);
    for (const Review &review : pull.reviews) {
        const bool approves = review.state == ReviewState::Approved && countsAsVerdict(review, settings);
        addWord(review.post, approves ? Approval : review.state == ReviewState::ChangesRequested ? Objection : Remark);
    }
    moves.removeIf([&pull](const Move &move) { return pull.state != PullState::Open && move.at > pull.closedAt; });
    std::ranges::stable_sort(moves, {}, &Move::at);
    return moves;
}

/// When the last check before the merge ended; invalid if that is not known.
QDateTime checksEndedAt(const PullRequest &pull)
{
    if (pull.rollup == CiState::None)
        return pull.createdAt;
    QDateTime ended = pull.checkedAt;
    for (const Check &check : pull.checks) {
        if (check.completedAt.isValid() && check.completedAt <= pull.closedAt)
            ended = std::max(ended, check.completedAt);
    }
    return ended;
}

/// Replays the moves, and gives each stretch between two of them to whoever was awaited.
void divideTime(Timing &timing, const PullRequest &pull, const QList<Move> &moves)
{
    QDateTime since = timing.readyAt;
    const auto give = [&](Who who, const QDateTime &until) {
        timing.spent[size_t(who)] += int(std::max<qint64>(0, since.secsTo(until)));
        since = std::max(since, until);
    };
    bool approved = false;
    bool authorsTurn = false;
    bool pushedSinceReview = true;
    for (const Move &move : moves) {
        using enum Move::Kind;
        // Talk after an approval, such as "please merge", moves nothing.
        if (approved && (move.kind == Remark || move.kind == Reply))
            continue;
        // "Will do" is no hand-over: the push that follows it shows that the author was still at work.
        const bool wasAtWork = move.kind == Ready || (move.kind == Push && (approved || !pushedSinceReview));
        give(wasAtWork || (authorsTurn && move.kind != Approval) ? Who::Author : Who::Reviewer, move.at);
        approved = move.kind == Approval || (approved && move.kind != Objection);
        authorsTurn = move.isReview() && !approved;
        pushedSinceReview = move.kind == Push || (pushedSinceReview && !move.isReview());
    }
    const QDateTime checked = checksEndedAt(pull);
    if (checked.isValid())
        give(Who::Ci, checked);
    give(!checked.isValid() ? Who::None : approved ? Who::Maintainer : Who::Reviewer, pull.closedAt);
}

} // namespace

Timing timingOf(const PullRequest &pull, const ReviewSettings &settings)
{
    if (pull.draft || pull.byBot || isListedBot(pull.author, settings) || pull.depth == PullRequest::Depth::Listed)
        return {};
    QList<Move> moves = movesOf(pull, settings);
    // The clock starts when it last left the draft state before its first review.
    Timing timing{.readyAt = pull.createdAt};
    const auto firstReady = std::ranges::find(moves, Move::Kind::Ready, &Move::kind);
    for (auto move = firstReady == moves.end() ? moves.begin() : firstReady; move != moves.end(); ++move) {
        if (move->kind == Move::Kind::Ready)
            timing.readyAt = move->at;
        if (move->isReview()) {
            timing.reviewedAt = std::max(move->at, timing.readyAt);
            break;
        }
    }
    if (pull.state == PullState::Merged) {
        moves.removeIf([&timing](const Move &move) { return move.at < timing.readyAt; });
        divideTime(timing, pull, moves);
    }
    return timing;
}

} // namespace prdesk
