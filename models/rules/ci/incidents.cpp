#include "rules/ci/incidents.h"

#include "domain/prose.h"
#include "domain/tr.h"
#include "rules/ci/blame.h"
#include "rules/ci/checks.h"

#include <QHash>

#include <algorithm>
#include <tuple>

namespace prdesk {

namespace {

template<typename T>
void appendOnce(QList<T> &list, const T &value)
{
    if (!list.contains(value))
        list.append(value);
}

Incident &noteTrouble(TroubledJob &job, const QString &key, const PullFindings &pull, const Check &check,
                      TestVerdict verdict, bool canRerun)
{
    SharedTrouble &trouble = job.troubles[key];
    Incident &incident = trouble.incident;
    appendOnce(job.bases, pull.baseOid);
    appendOnce(incident.pulls, pull.number);
    if (canRerun)
        appendOnce(incident.reruns, Rerun{pull.number, check.runId});
    if (!incident.since.isValid() || check.completedAt < incident.since)
        incident.since = check.completedAt;
    trouble.lastSeen = std::max(trouble.lastSeen, check.completedAt);
    trouble.atBaseline |= verdict == TestVerdict::Trunk;
    return incident;
}

/// Fills in the newest stretch of the branch's history in which it fails.
void placeOnBranch(Incident &incident, const QString &key, const SharedTrouble &trouble,
                   const QList<BranchStep> &history)
{
    const BranchStep *mended = nullptr;
    qsizetype firstBad = -1;
    qsizetype lastGood = -1;
    for (qsizetype index = 0; index < history.size() && lastGood < 0; ++index) {
        const RunOutcome &outcome = history.at(index).outcome;
        if (outcome.failed.contains(key))
            firstBad = index;
        else if (outcome.complete && firstBad < 0)
            mended = &history.at(index);
        else if (outcome.complete)
            lastGood = index;
    }
    const bool overBeforeItBegan = mended && !trouble.atBaseline && mended->at < incident.since;
    if (firstBad < 0 || overBeforeItBegan)
        return;

    incident.since = history.at(firstBad).at;
    incident.lastGood = lastGood < 0 ? QString() : history.at(lastGood).commit;
    incident.fixed = mended != nullptr;
    incident.fixedAt = mended ? mended->commit : QString();
    for (qsizetype index = std::max(lastGood - 1, firstBad); index >= firstBad; --index) {
        incident.commits.append(history.at(index).commit);
        if (history.at(index).pull > 0)
            appendOnce(incident.suspects, history.at(index).pull);
    }
}

bool beganTogether(const Incident &one, const Incident &other)
{
    if (one.fixed != other.fixed || one.commits.isEmpty() != other.commits.isEmpty())
        return false;
    if (!one.commits.isEmpty())
        return one.commits.last() == other.commits.last();
    // With no commit to go by, the same pull requests must mostly be hit.
    const qsizetype both = std::ranges::count_if(one.pulls, [&](int number) { return other.pulls.contains(number); });
    return 2 * both > std::max(one.pulls.size(), other.pulls.size()) && !(one.cause && other.cause);
}

void joinIncidents(Incident &incident, const Incident &more)
{
    incident.tests += more.tests;
    if (more.cause && (!incident.cause || more.cause->line < incident.cause->line))
        incident.cause = more.cause;
    incident.since = std::min(incident.since, more.since);
    for (const int number : more.pulls)
        appendOnce(incident.pulls, number);
    for (const Rerun &rerun : more.reruns)
        appendOnce(incident.reruns, rerun);
    std::ranges::sort(incident.pulls);
}

QString originSentence(const Incident &incident)
{
    if (incident.commits.isEmpty())
        return Tr::tr("It fails for several authors, and has not been seen on %1.").arg(incident.branch);
    const QString firstBad = shortCommit(incident.commits.last());
    if (incident.lastGood.isEmpty())
        return Tr::tr("It began on %1 at %2 or earlier.").arg(incident.branch, firstBad);
    if (incident.commits.size() == 1)
        return Tr::tr("It began on %1 with %2.").arg(incident.branch, firstBad);
    return Tr::tr("It began on %1 after %2, and by %3.").arg(incident.branch, shortCommit(incident.lastGood), firstBad);
}

} // namespace

QList<TroubledJob> troubledJobs(const QList<PullFindings> &pulls, const CiSettings &settings)
{
    QMap<std::pair<QString, QString>, TroubledJob> jobs;
    for (const PullFindings &pull : pulls) {
        const QList<qint64> rerunnable = rerunnableRuns(pull.findings.checks);
        QHash<qint64, QList<const JudgedTest *>> excused;
        for (const JudgedTest &test : pull.findings.tests) {
            if (isExcused(test))
                excused[test.jobId].append(&test);
        }
        for (const JudgedCheck &judged : pull.findings.checks) {
            const Check &check = judged.check;
            TroubledJob &job = jobs[{pull.branch, jobFamily(check, settings)}];
            job.job = {.workflow = check.workflow, .name = unshardedName(check, settings)};
            job.branch = pull.branch;
            if (judged.state != CheckState::Failing)
                continue;
            const bool canRerun = rerunnable.contains(check.runId);
            for (const JudgedTest *test : excused.value(check.id)) {
                noteTrouble(job, testKey(test->result), pull, check, *test->verdict, canRerun).tests =
                    QStringList{testTitle(test->result)};
            }
            for (const JudgedCause &cause : judged.causes) {
                if (isSharedFailure(cause.verdict))
                    noteTrouble(job, causeKey(cause.cause), pull, check, cause.verdict, canRerun).cause = cause.cause;
            }
        }
    }
    // Only a job that failed the test and then passed shows a recovery; others may never have had the trouble.
    for (const PullFindings &pull : pulls) {
        for (const JudgedTest &test : pull.findings.tests) {
            if (test.result.status != TestStatus::Flaky)
                continue;
            for (const JudgedCheck &judged : pull.findings.checks) {
                if (judged.check.id != test.jobId || judged.state != CheckState::Passing)
                    continue;
                TroubledJob &job = jobs[{pull.branch, jobFamily(judged.check, settings)}];
                if (job.troubles.contains(testKey(test.result)))
                    job.lastRecovery = std::max(job.lastRecovery, judged.check.startedAt);
            }
        }
    }
    QList<TroubledJob> troubled = jobs.values();
    troubled.removeIf([](const TroubledJob &job) { return job.troubles.isEmpty(); });
    return troubled;
}

QList<Incident> incidentsOf(const TroubledJob &job, const QList<BranchStep> &history)
{
    QList<Incident> incidents;
    for (auto trouble = job.troubles.begin(); trouble != job.troubles.end(); ++trouble) {
        Incident incident = trouble->incident;
        incident.workflow = job.job.workflow;
        incident.job = job.job.name;
        incident.branch = job.branch;
        std::ranges::sort(incident.pulls);
        placeOnBranch(incident, trouble.key(), *trouble, history);
        if (incident.commits.isEmpty())
            incident.fixed = !trouble->atBaseline && !incident.cause && job.lastRecovery > trouble->lastSeen;
        const auto known =
            std::ranges::find_if(incidents, [&](const Incident &other) { return beganTogether(other, incident); });
        if (known == incidents.end())
            incidents.append(incident);
        else
            joinIncidents(*known, incident);
    }
    return incidents;
}

void sortIncidents(QList<Incident> &incidents)
{
    std::ranges::stable_sort(incidents, {}, [](const Incident &incident) {
        return std::tuple(incident.fixed, -incident.pulls.size(), incident.since);
    });
}

QString incidentTitle(const Incident &incident)
{
    if (incident.tests.isEmpty())
        return incident.cause ? incident.cause->text : QString();
    if (incident.tests.size() == 1)
        return incident.tests.first();
    return Tr::tr("%1 and %Ln more tests", nullptr, int(incident.tests.size() - 1)).arg(incident.tests.first());
}

QString incidentSentence(const Incident &incident)
{
    QString state = Tr::tr("It has not been seen to pass since.");
    if (incident.fixed) {
        state = incident.fixedAt.isEmpty() ? Tr::tr("The job has passed since.")
                                           : Tr::tr("It passes again at %1.").arg(shortCommit(incident.fixedAt));
    }
    return joinSentences({originSentence(incident), state});
}

} // namespace prdesk
