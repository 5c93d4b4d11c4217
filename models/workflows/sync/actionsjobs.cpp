#include "workflows/sync/actionsjobs.h"

#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "github/actions.h"
#include "rules/ci/checks.h"
#include "rules/missingchecks.h"
#include "store/records.h"
#include "workflows/sync/restcalls.h"
#include "workflows/workspace.h"

#include <algorithm>

namespace prdesk {

namespace {

/// The names of a workflow's jobs, as of the last run of it that passed and was listed.
const auto jobNamesKind = u"workflow-jobs"_s;

Result<QList<Check>> listRuns(Client &client, const QString &commit, const Task &task)
{
    const Result<QList<WorkflowRun>> runs = fetchRuns(client, commit, task);
    PRDESK_TRY(runs);
    QList<Check> rows;
    for (const WorkflowRun &run : *runs) {
        rows.append({.runId = run.id,
                     .name = run.workflow,
                     .event = run.event,
                     .outcome = run.outcome,
                     .finished = run.finished,
                     .url = run.url,
                     .attempt = run.attempt});
    }
    return rows;
}

QList<Check> unchangedJobsOf(const Check &run, QList<Check> jobs)
{
    jobs.removeIf([&run](const Check &job) { return job.runId != run.runId || job.id == 0; });
    const bool fails =
        std::ranges::any_of(newestChecks(jobs), [](const Check &job) { return stateOf(job) == CheckState::Failing; });
    const auto isCurrent = [&run](const Check &job) { return job.finished && job.attempt == run.attempt; };
    const bool same =
        run.finished && fails == (stateOf(run) == CheckState::Failing) && std::ranges::all_of(jobs, isCurrent);
    return same ? jobs : QList<Check>();
}

/// Whether something is read from one of these jobs even when it passes.
bool anyIsWatched(const QString &workflow, const QStringList &names, const CiSettings &settings)
{
    return std::ranges::any_of(names, [&](const QString &name) {
        const QString title = checkTitle(Check{.workflow = workflow, .name = name});
        return matchesAny(settings.benchmarkChecks, title) || matchesAny(settings.templateChecks, title);
    });
}

Check rowForAllJobs(Check run, bool required)
{
    run.workflow = std::exchange(run.name, u"*"_s);
    run.required = required;
    return run;
}

Result<void> listJobs(Workspace &workspace, RestCalls &rest, const Check &run, QList<Check> &checks, const Task &task)
{
    Result<QList<Check>> jobs = rest.make([&] {
        return fetchJobs(workspace.github(), {.id = run.runId, .workflow = run.name, .event = run.event}, task);
    });
    if (!jobs) {
        checks << rowForAllJobs(run, stateOf(run) != CheckState::Passing);
        return jobs.error();
    }
    QStringList names;
    for (Check &job : *jobs) {
        job.attempt = run.attempt;
        names << job.name;
    }
    checks << *jobs;
    return run.outcome == u"SUCCESS" ? Records(workspace.cache()).put(jobNamesKind, run.name, names) : Result<void>();
}

} // namespace

Result<void> addActionsJobs(Workspace &workspace, RestCalls &rest, FetchedPull &fetched, const QList<Check> &cached,
                            QStringList &required, Pace pace, const Task &task)
{
    QList<Check> &checks = fetched.pull.checks;
    if (fetched.runs.isEmpty()) {
        const Result<QList<Check>> runs =
            rest.make([&] { return listRuns(workspace.github(), fetched.pull.headOid, task); });
        if (!runs) {
            std::ranges::copy_if(cached, std::back_inserter(checks),
                                 [](const Check &check) { return check.runId != 0; });
            return runs.error();
        }
        fetched.runs = *runs;
    }

    Result<void> outcome;
    const auto list = [&](const Check &run) {
        if (const Result<void> listed = listJobs(workspace, rest, run, checks, task); !listed)
            outcome = listed;
    };
    QList<std::pair<Check, QStringList>> unlisted;
    QStringList unvouched = required;
    for (const Check &run : std::as_const(fetched.runs)) {
        const Result<QStringList> names = Records(workspace.cache()).get<QStringList>(jobNamesKind, run.name);
        PRDESK_TRY(names);
        if (const QList<Check> jobs = unchangedJobsOf(run, cached); !jobs.isEmpty()) {
            checks << jobs;
        } else if (pace == Pace::Background && run.outcome == u"SUCCESS" && run.attempt <= 1 && !names->isEmpty()
                   && !anyIsWatched(run.name, *names, workspace.profile().ci)) {
            unlisted.append({run, *names});
            unvouched.removeIf([&names](const QString &name) { return names->contains(name); });
        } else if (run.outcome != u"ACTION_REQUIRED" && run.outcome != u"SKIPPED") {
            list(run);
        }
    }

    // A required job that is missing although all has passed may be one that its workflow has gained.
    const bool allPassed = std::ranges::all_of(fetched.runs, [](const Check &run) {
        return stateOf(run) == CheckState::Passing || stateOf(run) == CheckState::Skipped;
    });
    const bool lookCloser = allPassed && !expectedChecks(unvouched, checks).isEmpty();
    for (const auto &[run, names] : std::as_const(unlisted)) {
        const QStringList &vouched = names;
        if (lookCloser)
            list(run);
        else
            checks << rowForAllJobs(run,
                                    required.removeIf([&](const QString &name) { return vouched.contains(name); }) > 0);
    }
    return outcome;
}

} // namespace prdesk
