#include "rules/ci/account.h"

#include "domain/tr.h"
#include "rules/ci/checks.h"

#include <QRegularExpression>

#include <algorithm>

namespace prdesk {

namespace {

qsizetype stepsExplainedBy(const JobResults &job, FailedStep::Explanation explanation)
{
    return std::ranges::count(job.account.steps, explanation, &FailedStep::explanation);
}

/// A runner that prints nothing and uploads a report leaves one failed step, which that report explains.
bool isExplainedByArtifact(const JobResults &job)
{
    return !job.readArtifacts.isEmpty() && hasFailedTests(job)
           && stepsExplainedBy(job, FailedStep::Explanation::Tests) == 0
           && stepsExplainedBy(job, FailedStep::Explanation::None) == 1;
}

const Gate *firstFailedGate(const JobResults &job)
{
    const auto found = std::ranges::find(job.gates, false, &Gate::passed);
    return found == job.gates.end() ? nullptr : &*found;
}

} // namespace

std::optional<Cause> causeOf(const JobResults &job)
{
    if (isExplainedByArtifact(job)) {
        const QList<Cause> causes = knownCauses(job);
        return causes.isEmpty() ? std::nullopt : std::optional(causes.first());
    }
    // A job that runs out of time is stopped as a cancelled one is, so its log cannot tell them apart.
    const bool timedOut = job.check.outcome == u"TIMED_OUT";
    if (std::optional<Cause> cause = job.account.cause) {
        if (timedOut && cause->kind == Cause::Kind::Cancelled)
            cause->kind = Cause::Kind::Timeout;
        return cause;
    }
    if (timedOut)
        return Cause{Cause::Kind::Timeout, 0, Tr::tr("The job ran out of time.")};
    if (job.check.outcome == u"CANCELLED")
        return Cause{Cause::Kind::Cancelled, 0, Tr::tr("The job was cancelled.")};
    if (hasFailedTests(job))
        return std::nullopt;
    if (const Gate *gate = firstFailedGate(job))
        return Cause{gate->kind == Gate::Kind::Build ? Cause::Kind::Build : Cause::Kind::Other, gate->line,
                     gate->detail};
    if (job.log == Availability::Read)
        return Cause{Cause::Kind::Other, 0, Tr::tr("The log does not say why the job failed.")};
    return std::nullopt;
}

QList<Gap> gapsOf(const JobResults &job)
{
    QList<Gap> gaps = job.account.gaps;
    if (isExplainedByArtifact(job)) {
        gaps.removeIf([](const Gap &gap) { return gap.kind == Gap::Kind::UnexplainedStep; });
    } else if (failedByInfrastructure(job)) {
        // A lost machine explains why what it was running never ended.
        const qint64 end = job.account.steps.first().line;
        gaps.removeIf([&](const Gap &gap) { return gap.kind == Gap::Kind::UnfinishedRunner && gap.line <= end; });
    }
    const bool silent =
        job.account.steps.isEmpty() && !hasFailedTests(job) && !firstFailedGate(job) && job.benchmarks.isEmpty();
    if (silent && gaps.isEmpty() && job.log == Availability::Read && job.check.outcome == u"FAILURE")
        gaps.append(Gap{.kind = Gap::Kind::UnexplainedStep});
    return gaps;
}

QList<Cause> knownCauses(const JobResults &job)
{
    QList<Cause> causes;
    for (const FailedStep &step : job.account.steps) {
        if (step.explanation != FailedStep::Explanation::Cause || !step.cause)
            continue;
        // A second error must not hide behind a first that is known elsewhere.
        for (const QString &text : QStringList{step.cause->text} + step.causeLines) {
            if (std::ranges::count(causes, text, &Cause::text) == 0)
                causes.append({step.cause->kind, step.cause->line, text});
        }
    }
    return causes;
}

bool failedByInfrastructure(const JobResults &job)
{
    const QList<Cause> causes = knownCauses(job);
    const auto isInfrastructure = [](const Cause &cause) { return cause.kind == Cause::Kind::Infrastructure; };
    return job.account.steps.size() == 1 && !causes.isEmpty() && std::ranges::all_of(causes, isInfrastructure);
}

QString causeKey(const Cause &cause)
{
    // A linter's verdict reads the same whoever broke the rule, unless it names the file.
    static const QRegularExpression fileName(uR"(\w\.[A-Za-z]\w{0,4}\b)"_s);
    if (cause.kind == Cause::Kind::Cancelled || (cause.kind == Cause::Kind::Lint && !cause.text.contains(fileName)))
        return {};
    // Temporary and checkout folders, addresses, hashes, lines, pids and times differ from run to run.
    static const QRegularExpression folders(
        uR"((?<![\w.:/\\])(?:[A-Za-z]:)?[/\\](?:[\w.+-]+[/\\]+)+(?=[\w.+-]+[/\\]))"_s);
    static const QRegularExpression passing(
        uR"(/tmp/[\w.-]+|\b0x[0-9a-fA-F]+|\b(?=[a-f]*\d)[0-9a-f]{7,}\b|\b\d+(?:\.\d+)*(?:[mµ]?s|[KMG]i?B)?\b)"_s);
    const QString text = cause.text.simplified().replace(passing, u"#"_s).remove(folders);
    // No test's name starts so.
    return u'\n' + nameOf(cause.kind) + u' ' + text;
}

QSet<QString> failureKeys(const JobResults &job)
{
    QSet<QString> keys = keysOfFailed(job.tests);
    if (stateOf(job.check) == CheckState::Failing) {
        for (const Cause &cause : knownCauses(job))
            keys.insert(causeKey(cause));
    }
    keys.remove(QString());
    return keys;
}

RunOutcome outcomeOfRun(const QList<JobResults> &shards)
{
    RunOutcome outcome{.complete = !shards.isEmpty()};
    for (const JobResults &shard : shards) {
        outcome.failed += failureKeys(shard);
        const bool onlyTestsFailed = shard.log == Availability::Read && hasFailedTests(shard)
                                     && knownCauses(shard).isEmpty() && gapsOf(shard).isEmpty();
        outcome.complete &= shard.check.outcome == u"SUCCESS" ? !shard.bypassed : onlyTestsFailed;
    }
    return outcome;
}

} // namespace prdesk
