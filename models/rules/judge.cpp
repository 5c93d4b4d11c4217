#include "rules/judge.h"

#include "rules/review/approvals.h"
#include "rules/review/discussions.h"
#include "rules/review/remark.h"
#include "rules/review/turns.h"
#include "rules/stats/timing.h"

#include <algorithm>

namespace prdesk {

namespace {

PullSummary factsOf(const PullRequest &pull)
{
    PullSummary row{.number = pull.number,
                    .title = pull.title,
                    .author = pull.author,
                    .byBot = pull.byBot,
                    .state = pull.state,
                    .draft = pull.draft,
                    .conflict = pull.state == PullState::Open && pull.mergeable == Mergeable::Conflicting,
                    .listedOnly = pull.depth == PullRequest::Depth::Listed,
                    .base = pull.base,
                    .createdAt = pull.createdAt,
                    .updatedAt = pull.updatedAt,
                    .closedAt = pull.closedAt,
                    .labels = pull.labels,
                    .files = pull.files};
    for (const Review &review : pull.reviews) {
        if (review.state != ReviewState::Pending && review.post.author != pull.author)
            row.reviewers << review.post.author;
    }
    row.reviewers.removeDuplicates();
    for (const ReviewRequest &request : pull.requests)
        row.requested << request.name;
    row.assignees = pull.assignees;
    row.problem = pull.setAside ? pull.setAside->message : QString();
    return row;
}

void notePeople(PullSummary &row, const PullRequest &pull, const ReviewSettings &settings)
{
    const auto noteMentions = [&row](const QString &text) {
        if (text.contains(u'@'))
            row.mentioned += ownWordsOf(text).mentions;
    };
    const auto note = [&](const Comment &comment) {
        if (comment.pending || isBotNoise(comment, settings))
            return;
        noteMentions(comment.body);
        if (comment.author != pull.author)
            row.commenters << comment.author;
    };
    noteMentions(pull.body);
    std::ranges::for_each(pull.comments, note);
    for (const Review &review : pull.reviews) {
        if (review.state != ReviewState::Pending)
            note(review.post);
        if (review.state == ReviewState::Approved && countsAsVerdict(review, settings))
            row.approvers << review.post.author;
    }
    for (const ReviewThread &thread : pull.threads)
        std::ranges::for_each(thread.comments, note);
    row.approvers.removeDuplicates();
    row.mentioned.removeDuplicates();
    row.commenters.removeDuplicates();
}

void noteViewer(QList<Turn> &turns, const QString &viewer)
{
    for (Turn &turn : turns) {
        const auto isViewer = [&viewer](const QString &login) { return isSamePerson(login, viewer); };
        if (const auto found = std::ranges::find_if(turn.logins, isViewer); found != turn.logins.end())
            turn.viewer = *found;
    }
}

void countDiscussions(PullSummary &row, const QList<Discussion> &discussions)
{
    row.totalThreads = int(discussions.size());
    row.openThreads = int(std::ranges::count_if(discussions, &Discussion::isOpen));
    // What was promised on an abandoned pull request is owed by nobody.
    if (row.state != PullState::Closed)
        row.followUps = int(std::ranges::count_if(discussions, &Discussion::isDueFollowUp));
}

void countFindings(PullSummary &row, const CiFindings &findings)
{
    row.ci = findings.state;
    const auto setAside = std::ranges::find_if(findings.checks, &JudgedCheck::setAside);
    if (row.problem.isEmpty() && setAside != findings.checks.end())
        row.problem = setAside->problem;
    row.operators = findings.touchedOperators;
    for (const JudgedTest &test : findings.tests) {
        if (test.result.status != TestStatus::Failed)
            continue;
        ++(test.verdict == TestVerdict::New ? row.newFailures : row.otherFailures);
        row.operators << test.operatorName;
    }
    row.benchmarks = int(findings.benchmarks.size());
    for (const JudgedBenchmark &benchmark : findings.benchmarks) {
        if (benchmark.comparison.verdict == BenchmarkVerdict::Improved)
            ++row.improvements;
        if (benchmark.comparison.verdict == BenchmarkVerdict::Regressed) {
            ++row.regressions;
            row.operators << benchmark.operatorName;
        }
    }
    row.operators.removeDuplicates();
    row.operators.removeAll(QString());
}

bool isSnoozed(const PullDetail &detail, const QDateTime &activity, const QDateTime &now)
{
    const std::optional<Snooze> &snooze = detail.marks.snooze;
    if (!snooze || detail.pull.state != PullState::Open)
        return false;
    return snooze->until.isValid() ? now < snooze->until : !activity.isValid() || activity <= snooze->pullUpdatedAt;
}

TurnFacts turnFactsOf(const PullDetail &detail, const QDateTime &now)
{
    return {detail.pull, detail.discussions, detail.violations, detail.findings, now};
}

} // namespace

void judge(PullDetail &detail, const std::optional<Classes> &original, const Standards &standards)
{
    const PullRequest &pull = detail.pull;
    const ReviewSettings &settings = standards.profile.review;
    detail.violations = standards.templates.check(pull);
    detail.discussions = readDiscussions(pull, detail.marks, settings, detail.findings.state);
    detail.turns = findTurns(turnFactsOf(detail, standards.now), settings);
    noteViewer(detail.turns, standards.repository.viewer);

    PullSummary &row = detail.summary = factsOf(pull);
    row.classes = standards.templates.classify(pull, detail.marks.assignment, original);
    for (const Violation &violation : std::as_const(detail.violations))
        (violation.severity == Severity::Error ? row.errorRules : row.warningRules) << violation.rule;
    row.byNewcomer = pull.byNewcomer && !isListedBot(pull.author, settings);
    row.timing = timingOf(pull, settings);
    notePeople(row, pull, settings);
    countDiscussions(row, detail.discussions);
    countFindings(row, detail.findings);
    row.turn = detail.turns.first();
    row.myTurn = isMyTurn(row, standards.repository, standards.scope);
    row.inbox = inboxSectionOf(row, detail.turns, standards.repository);

    const QDateTime activity = lastActivity(pull, standards.repository.viewer, settings);
    row.unread = pull.state == PullState::Open && activity.isValid()
                 && (!detail.marks.seenAt.isValid() || activity > detail.marks.seenAt);
    row.snoozed = isSnoozed(detail, activity, standards.now);
}

QDateTime expiryOf(const PullDetail &detail, const Standards &standards)
{
    const QDateTime turn = turnExpiry(turnFactsOf(detail, standards.now), standards.profile.review);
    const QDateTime snooze = detail.summary.snoozed ? detail.marks.snooze->until : QDateTime();
    return turn.isValid() && (!snooze.isValid() || turn < snooze) ? turn : snooze;
}

} // namespace prdesk
