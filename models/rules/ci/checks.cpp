#include "rules/ci/checks.h"

#include "domain/tr.h"
#include "rules/ci/account.h"
#include "rules/ci/operators.h"

#include <QHash>

#include <algorithm>

namespace prdesk {

namespace {

Availability availabilityOf(const Check &check, const JobResults *results)
{
    if (check.source != Check::Source::Actions && !check.isExpected())
        return Availability::External;
    if (stateOf(check) == CheckState::Pending)
        return Availability::Unfinished;
    if (!hasLog(check))
        return Availability::Missing;
    return results ? results->availability() : Availability::NotCollected;
}

void judgeApproval(JudgedCheck &judged, const JobResults *results, const CiSettings &settings)
{
    const JobResults nothing;
    const JobResults &job = results ? *results : nothing;
    if (hasFailedTests(job))
        return;
    const Gate *approval = nullptr;
    for (const Gate &gate : job.gates) {
        if (!gate.passed && gate.kind != Gate::Kind::Approval)
            return;
        if (!gate.passed)
            approval = &gate;
    }
    const QString title = checkTitle(judged.check);
    const bool named = matchesAny(settings.approvalChecks, title)
                       || (job.log != Availability::Read && matchesAny(settings.likelyApprovalChecks, title));
    if (!approval && !named)
        return;
    judged.state = CheckState::Pending;
    judged.awaitsApproval = true;
    if (approval)
        judged.approvers = approval->approvers;
}

bool countsByRule(const Check &check, bool anyRequired, const CiSettings &settings)
{
    if (check.required || check.isExpected())
        return true;
    const QString title = checkTitle(check);
    // A held run has no jobs yet, so nothing says that they are optional.
    return !matchesAny(settings.ignoredChecks, title)
           && (!anyRequired || check.isHeldRun() || matchesAny(settings.countedChecks, title));
}

/// GitHub does not say what a job waited for. One whose needs failed is skipped, or never gets a row.
bool keepsOthersFromStarting(const Check &failed, const QList<JudgedCheck> &checks)
{
    const auto skippedAfterIt = [&](const JudgedCheck &other) {
        const Check &check = other.check;
        return check.required && check.outcome == u"SKIPPED" && check.runId == failed.runId
               && (!check.completedAt.isValid() || check.completedAt >= failed.completedAt);
    };
    const auto mayStartMore = [](const JudgedCheck &other) {
        return other.check.source == Check::Source::Actions && stateOf(other.check) == CheckState::Pending;
    };
    const auto neverReported = [](const JudgedCheck &other) { return other.check.isExpected(); };
    return std::ranges::any_of(checks, skippedAfterIt)
           || (std::ranges::any_of(checks, neverReported) && std::ranges::none_of(checks, mayStartMore));
}

void markTwins(QList<JudgedCheck> &checks)
{
    QHash<QString, int> namesakes;
    for (const JudgedCheck &judged : std::as_const(checks))
        ++namesakes[checkTitle(judged.check)];
    for (JudgedCheck &judged : checks)
        judged.hasTwin = namesakes.value(checkTitle(judged.check)) > 1 && !judged.check.event.isEmpty();
}

} // namespace

QString checkTitle(const Check &check)
{
    return check.workflow.isEmpty() ? check.name : check.workflow + u" / "_s + check.name;
}

QString checkTitle(const JudgedCheck &judged)
{
    const QString title = checkTitle(judged.check);
    return judged.hasTwin ? u"%1 (%2)"_s.arg(title, judged.check.event) : title;
}

bool matchesAny(const QList<QRegularExpression> &patterns, const QString &text)
{
    return std::ranges::any_of(patterns,
                               [&](const QRegularExpression &pattern) { return pattern.match(text).hasMatch(); });
}

bool isSameCheck(const Check &one, const Check &other)
{
    return one.name == other.name && one.workflow == other.workflow && one.event == other.event;
}

QList<Check> newestChecks(const QList<Check> &checks)
{
    // Ids rise with time, and a queued run has no start. A commit status has only its time.
    const auto isNewer = [](const Check &one, const Check &other) {
        return one.id != other.id ? one.id > other.id : one.startedAt >= other.startedAt;
    };
    QList<Check> newest;
    QHash<QStringList, qsizetype> places;
    for (const Check &check : checks) {
        const QStringList identity{check.workflow, check.name, check.event};
        const qsizetype place = places.value(identity, newest.size());
        if (place == newest.size()) {
            places.insert(identity, place);
            newest.append(check);
        } else if (isNewer(check, newest.at(place))) {
            newest[place] = check;
        }
    }
    return newest;
}

QList<Check> unreportedChecks(const QList<Check> &checks, const CiSettings &settings)
{
    QList<Check> unreported;
    for (const ExpectedCheck &expected : settings.expectedChecks) {
        const auto isIt = [&](const Check &check) {
            return check.name == expected.name || expected.checks.match(checkTitle(check)).hasMatch();
        };
        if (std::ranges::none_of(checks, isIt))
            unreported.append({.source = Check::Source::Status, .name = expected.name, .outcome = u"EXPECTED"_s});
    }
    return unreported;
}

QString unshardedName(const Check &check, const CiSettings &settings)
{
    QString name = check.name;
    for (const QRegularExpression &mark : settings.shardMarks)
        name.remove(mark);
    return name;
}

QString jobFamily(const Check &check, const CiSettings &settings)
{
    return checkTitle(Check{.workflow = check.workflow, .name = unshardedName(check, settings)});
}

CheckState stateOf(const Check &check)
{
    static const QHash<QString, CheckState> states = {
        {u"SUCCESS"_s, CheckState::Passing},   {u"FAILURE"_s, CheckState::Failing},
        {u"ERROR"_s, CheckState::Failing},     {u"CANCELLED"_s, CheckState::Failing},
        {u"TIMED_OUT"_s, CheckState::Failing}, {u"STARTUP_FAILURE"_s, CheckState::Failing},
        {u"SKIPPED"_s, CheckState::Skipped},   {u"NEUTRAL"_s, CheckState::Skipped},
    };
    return states.value(check.outcome, CheckState::Pending);
}

bool hasLog(const Check &check)
{
    const CheckState state = stateOf(check);
    return check.source == Check::Source::Actions && check.id > 0
           && (state == CheckState::Passing || state == CheckState::Failing);
}

JudgedCheck judgeCheck(const Check &check, const JobResults *results, const CiSettings &settings)
{
    JudgedCheck judged;
    judged.check = check;
    judged.state = stateOf(check);
    judged.backend = backendOfCheck(check, settings);
    judged.awaitsPermission = check.outcome == u"ACTION_REQUIRED" || check.outcome == u"WAITING";
    judged.templateCheck = matchesAny(settings.templateChecks, checkTitle(check));
    judged.availability = availabilityOf(check, results);
    if (results) {
        judged.bypassed = results->bypassed;
        judged.problem = results->problem;
        judged.setAside = results->isSetAside();
    }
    if (check.outcome == u"FAILURE")
        judgeApproval(judged, results, settings);
    if (judged.state == CheckState::Failing) {
        JobResults job = results ? *results : JobResults();
        job.check = check;
        judged.cause = causeOf(job);
        judged.gaps = gapsOf(job);
    }
    return judged;
}

CiState sumUpChecks(QList<JudgedCheck> &checks, const CiSettings &settings)
{
    markTwins(checks);
    const bool anyRequired = std::ranges::any_of(checks, [](const JudgedCheck &one) { return one.check.required; });
    CiState state = CiState::None;
    for (JudgedCheck &judged : checks) {
        const Check &check = judged.check;
        judged.counts = countsByRule(check, anyRequired, settings);
        judged.blocksRequired =
            !judged.counts && check.source == Check::Source::Actions && stateOf(check) == CheckState::Failing
            && !matchesAny(settings.ignoredChecks, checkTitle(check)) && keepsOthersFromStarting(check, checks);
        judged.counts |= judged.blocksRequired;
        if (judged.counts) {
            state = std::max(state, judged.state == CheckState::Failing   ? CiState::Failing
                                    : judged.state == CheckState::Pending ? CiState::Pending
                                                                          : CiState::Passing);
        }
    }
    return state;
}

QList<qint64> rerunnableRuns(const QList<JudgedCheck> &checks)
{
    QList<qint64> runs;
    for (const JudgedCheck &judged : checks) {
        const Check &check = judged.check;
        if (check.source == Check::Source::Actions && stateOf(check) == CheckState::Failing
            && !runs.contains(check.runId))
            runs.append(check.runId);
    }
    for (const JudgedCheck &judged : checks) {
        if (!judged.check.finished)
            runs.removeAll(judged.check.runId);
    }
    return runs;
}

} // namespace prdesk
