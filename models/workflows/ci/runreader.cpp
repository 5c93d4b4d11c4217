#include "workflows/ci/runreader.h"

#include "domain/profile/profile.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "github/actions.h"
#include "github/client.h"
#include "rules/ci/checks.h"
#include "workflows/ci/jobreading.h"
#include "workflows/workspace.h"

#include <QFile>

#include <algorithm>

namespace prdesk {

namespace {

/// What a failure to fetch or read a file says of the file for good; nothing if it may pass.
std::optional<Availability> lastingAvailability(const Error &error)
{
    switch (error.kind) {
    case Error::Kind::Gone:
        return Availability::Expired;
    case Error::Kind::NotFound:
        return Availability::Missing;
    case Error::Kind::Refused:
    case Error::Kind::BadInput:
        return Availability::Unreadable;
    default:
        return std::nullopt;
    }
}

/// GitHub may take some minutes to publish the log of a job that has just ended.
bool lacksLog(const JobResults &job)
{
    constexpr int publishingSeconds = 600;
    return job.log == Availability::NotCollected
           || (job.log == Availability::Missing && job.check.completedAt.isValid()
               && job.check.completedAt.secsTo(job.attemptedAt) < publishingSeconds);
}

/// Uploads come last in a job, and print the artifact's id.
QList<qint64> uploadsNamedIn(const QString &logFile)
{
    constexpr qint64 tailBytes = 256 * 1024;
    static const QRegularExpression upload(uR"(Artifact (?:ID is |download URL: \S+/artifacts/)(\d+))"_s);
    QFile file(logFile);
    QList<qint64> ids;
    if (!file.open(QIODevice::ReadOnly) || !file.seek(std::max<qint64>(0, file.size() - tailBytes)))
        return ids;
    for (const QRegularExpressionMatch &match : upload.globalMatch(QString::fromLatin1(file.readAll())))
        ids.append(match.captured(1).toLongLong());
    return ids;
}

/// Three attempts come at once, and then one after half an hour, an hour, and so on up to 16 hours.
bool isResting(const JobResults &job)
{
    constexpr int eagerAttempts = 3;
    constexpr int firstRestSeconds = 1800;
    return job.failedAttempts >= eagerAttempts
           && job.attemptedAt.secsTo(QDateTime::currentDateTimeUtc())
                  < firstRestSeconds << std::min(job.failedAttempts - eagerAttempts, 5);
}

} // namespace

RunReader::RunReader(Workspace &workspace, FailureLog &failures, Policy policy, const Task &task)
    : m_workspace(workspace),
      m_profile(workspace.profile()),
      m_store(workspace.cache()),
      m_downloads(workspace),
      m_failures(failures),
      m_policy(policy),
      m_task{task.stop, {}}
{}

bool RunReader::needsLog(const JobResults &job) const
{
    if (!wasReadOtherwise(job, m_profile))
        return lacksLog(job);
    const bool olderReader = job.reader < readerVersion;
    // An older reader may have excused a failure wrongly, which is worth a download.
    if (olderReader && stateOf(job.check) == CheckState::Failing)
        return true;
    return (olderReader || m_policy.adoptsProfile) && QFile::exists(m_downloads.keptLog(job.check.id));
}

bool RunReader::needsReading(const Check &job, const JobResults *stored, Parts parts) const
{
    if (!hasLog(job) || m_attempted.contains(job.id))
        return false;
    if (!stored)
        return true;
    if (m_policy.waitsAfterFailures && isResting(*stored))
        return false;
    return needsLog(*stored) || (parts == Parts::LogsAndArtifacts && !stored->artifactsDone);
}

Result<void> RunReader::read(const QString &commit, const QList<Check> &jobsOfRun, const QSet<qint64> &wanted,
                             Parts parts)
{
    Result<Run> run = load(commit, jobsOfRun, wanted, parts);
    PRDESK_TRY(run);
    if (run->pending.isEmpty())
        return {};
    if (const QDateTime until = m_workspace.github().shortOfRequestsUntil();
        m_policy.sparesRequests && until.isValid()) {
        return Error{
            Error::Kind::RateLimited,
            Tr::tr(
                "Collecting CI results is paused, to leave some of GitHub's hourly requests for other work. Try again in %1.")
                .arg(shortSpan(QDateTime::currentDateTimeUtc().secsTo(until) + 59)),
            until};
    }
    const Result<std::unique_ptr<QLockFile>> lock = m_downloads.lockRun(jobsOfRun.first().runId, m_task);
    PRDESK_TRY(lock);
    // Whoever held the lock may have done the work.
    run = load(commit, jobsOfRun, wanted, parts);
    PRDESK_TRY(run);
    if (parts == Parts::LogsAndArtifacts)
        m_attempted += run->pending;

    const QDateTime now = QDateTime::currentDateTimeUtc();
    QSet<qint64> failed;
    for (JobResults &job : run->jobs) {
        if (!run->pending.contains(job.check.id) || !needsLog(job))
            continue;
        Result<void> outcome;
        PRDESK_TRY(change(commit, job, [&](JobResults &whole) {
            whole.attemptedAt = now;
            outcome = readLog(whole);
        }));
        PRDESK_TRY(m_failures.note(outcome, u"log/%1"_s.arg(job.check.id), checkTitle(job.check)));
        if (!outcome)
            failed.insert(job.check.id);
    }
    // A log tells which artifacts are its job's, so they wait for it.
    m_attempted += failed;
    for (const JobResults &job : std::as_const(run->jobs)) {
        if (job.artifactsDone || failed.contains(job.check.id))
            run->pending.remove(job.check.id);
    }
    return run->pending.isEmpty() || parts == Parts::Logs ? Result<void>() : readArtifacts(*run);
}

Result<RunReader::Run> RunReader::load(const QString &commit, const QList<Check> &jobsOfRun, const QSet<qint64> &wanted,
                                       Parts parts) const
{
    const Result<QList<JobResults>> stored = m_store.jobsOn(commit);
    PRDESK_TRY(stored);
    Run run{.commit = commit};
    for (const Check &check : jobsOfRun) {
        const JobResults *known = findJob(*stored, check.id);
        if (wanted.contains(check.id) && needsReading(check, known, parts))
            run.pending.insert(check.id);
        run.jobs.append(known ? *known : JobResults());
        run.jobs.last().check = check;
    }
    return run;
}

Result<void> RunReader::readLog(JobResults &job)
{
    const Result<QString> file = m_downloads.fetchLog(job.check.id, m_task);
    const Result<Report> report = file ? readDownload(*file, m_profile.logs, m_task) : file.error();
    if (report) {
        if (job.artifacts == Availability::Read)
            job.problem.clear();
        job.uploads = uploadsNamedIn(*file);
        adoptLog(job, *report, m_profile);
    } else if (const std::optional<Availability> lasting = lastingAvailability(report.error())) {
        job.log = *lasting;
        job.problem = job.log == Availability::Unreadable ? report.error().message : QString();
    } else {
        if (FailureLog::mayConcernOneThing(report.error())) {
            job.problem = report.error().message;
            ++job.failedAttempts;
        }
        return report.error();
    }
    if (!file)
        return {};
    // Few people open the log of a job that passed, and it can be fetched again.
    if (stateOf(job.check) == CheckState::Failing)
        return m_downloads.keepLog(job.check.id);
    QFile::remove(*file);
    return {};
}

Result<void> RunReader::readArtifacts(Run &run)
{
    const Check first = run.jobs.first().check;
    const Result<QList<Artifact>> artifacts = fetchArtifacts(m_workspace.github(), first.runId, m_task);
    if (!artifacts && !lastingAvailability(artifacts.error())) {
        PRDESK_TRY(m_failures.note(artifacts.error(), u"artifacts/%1"_s.arg(first.runId), first.workflow));
        for (const qint64 id : std::as_const(run.pending))
            run.problems.insert(id, artifacts.error().message);
    }
    // Benchmarks that share a name are told apart by their order, which must be the same on every commit.
    QList<Artifact> byName = artifacts.value_or({});
    std::ranges::stable_sort(byName, {}, &Artifact::name);
    for (const Artifact &artifact : std::as_const(byName)) {
        PRDESK_TRY(m_task.proceed());
        PRDESK_TRY(readArtifact(run, artifact));
    }
    PRDESK_TRY(m_task.proceed());

    for (JobResults &job : run.jobs) {
        if (!run.pending.contains(job.check.id))
            continue;
        PRDESK_TRY(change(run.commit, job, [&](JobResults &whole) {
            if (run.problems.contains(job.check.id)) {
                whole.attemptedAt = QDateTime::currentDateTimeUtc();
                whole.problem = run.problems.value(job.check.id);
                ++whole.failedAttempts;
                return;
            }
            whole.artifactsDone = true;
            whole.failedAttempts = 0;
            if (whole.artifacts == Availability::Read && whole.log != Availability::Unreadable)
                whole.problem.clear();
        }));
    }
    return {};
}

Result<void> RunReader::readArtifact(Run &run, const Artifact &artifact)
{
    const CiSettings &settings = m_profile.ci;
    const bool promising = matchesAny(settings.resultArtifacts, artifact.name);
    const auto isPending = [&](const JobResults &job) { return run.pending.contains(job.check.id); };
    const auto hasReadIt = [&](const JobResults &job) { return job.readArtifacts.contains(artifact.id); };
    QList<JobResults> uploaders = likelyUploaders(run.jobs, artifact.id, artifact.name, artifact.createdAt);
    if ((!promising && artifact.size > settings.smallArtifactBytes) || std::ranges::any_of(run.jobs, hasReadIt)
        || std::ranges::none_of(uploaders, isPending))
        return {};

    const Result<Report> report = reportOf(artifact);
    const auto notRead = [&] {
        return Tr::tr("The artifact “%1” was not read. %2").arg(inertLine(artifact.name), report.error().message);
    };
    if (!report && !lastingAvailability(report.error())) {
        for (const JobResults &job : std::as_const(uploaders))
            run.problems.insert(job.check.id, notRead());
        return m_failures.note(Error{report.error().kind, notRead(), report.error().retryAt},
                               u"artifact/%1"_s.arg(artifact.id), checkTitle(uploaders.first().check));
    }
    if (report)
        uploaders = likelyUploaders(uploaders, *report, settings);
    const auto uploader = std::ranges::find_if(std::as_const(uploaders), isPending);
    if (uploader == uploaders.cend())
        return {};

    const auto job =
        std::ranges::find_if(run.jobs, [&](const JobResults &one) { return one.check.id == uploader->check.id; });
    return change(run.commit, *job, [&](JobResults &whole) {
        whole.readArtifacts.append(artifact.id);
        if (report) {
            addArtifact(whole, *report, artifact.name);
            whole.guessed |= uploaders.size() > 1 && !report->tests.isEmpty();
            if (report->partial && !report->format.isEmpty())
                whole.artifacts = std::max(whole.artifacts, Availability::Partial);
        } else if (promising) {
            whole.artifacts = std::max(whole.artifacts, *lastingAvailability(report.error()));
            whole.problem = notRead();
        }
    });
}

Result<Report> RunReader::reportOf(const Artifact &artifact)
{
    if (artifact.expired)
        return Error{Error::Kind::Gone, Tr::tr("GitHub no longer keeps it.")};
    const Result<QString> file = m_downloads.fetchArtifact(artifact, m_task);
    PRDESK_TRY(file);
    const Result<Report> report = readDownload(*file, m_profile.logs, m_task);
    if (report || report.error().kind != Error::Kind::Cancelled)
        QFile::remove(*file);
    return report;
}

/// Edits a job with all its tests, and stores it.
Result<void> RunReader::change(const QString &commit, JobResults &job, const std::function<void(JobResults &)> &edit)
{
    if (job.testCount > job.tests.size()) {
        const Result<QList<TestResult>> others = m_store.passedAndSkipped(job.check.id);
        PRDESK_TRY(others);
        job.tests += *others;
    }
    edit(job);
    PRDESK_TRY(m_store.putJob(commit, job));
    job.tests.removeIf([](const TestResult &test) { return !isFailedOrFlaky(test); });
    return {};
}

} // namespace prdesk
