#include "rules/ci/checks.h"

#include "domain/tr.h"
#include "rules/ci/operators.h"

#include <algorithm>

namespace prdesk {

namespace {

Availability availabilityOf(const Check &check, const JobResults *results)
{
    if (check.source != Check::Source::Actions)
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

} // namespace

QString checkTitle(const Check &check)
{
    return check.workflow.isEmpty() ? check.name : check.workflow + u" / "_s + check.name;
}

bool matchesAny(const QList<QRegularExpression> &patterns, const QString &text)
{
    return std::ranges::any_of(patterns,
                               [&](const QRegularExpression &pattern) { return pattern.match(text).hasMatch(); });
}

bool isSameCheck(const Check &one, const Check &other)
{
    return one.name == other.name && one.workflow == other.workflow;
}

QList<Check> newestChecks(const QList<Check> &checks)
{
    // Ids rise with time, and a queued run has no start. A commit status has only its time.
    const auto isNewer = [](const Check &one, const Check &other) {
        return one.id != other.id ? one.id > other.id : one.startedAt >= other.startedAt;
    };
    QList<Check> newest;
    QHash<std::pair<QString, QString>, qsizetype> places;
    for (const Check &check : checks) {
        const qsizetype place = places.value({check.workflow, check.name}, newest.size());
        if (place == newest.size()) {
            places.insert({check.workflow, check.name}, place);
            newest.append(check);
        } else if (isNewer(check, newest.at(place))) {
            newest[place] = check;
        }
    }
    return newest;
}

QString jobFamily(const Check &check, const CiSettings &settings)
{
    Check unsharded = check;
    for (const QRegularExpression &mark : settings.shardMarks)
        unsharded.name.remove(mark);
    return checkTitle(unsharded);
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
    }
    if (check.outcome == u"FAILURE")
        judgeApproval(judged, results, settings);
    return judged;
}

CiState sumUpChecks(QList<JudgedCheck> &checks)
{
    const bool anyRequired = std::ranges::any_of(checks, [](const JudgedCheck &one) { return one.check.required; });
    CiState state = CiState::None;
    for (JudgedCheck &judged : checks) {
        judged.counts = judged.check.required || !anyRequired;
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
