#pragma once

#include "github/actions.h"
#include "rules/ci/jobresults.h"
#include "store/formats/pullformat.h"

namespace prdesk {

// How CI results are cached; see store/codec.h.

void describe(Mismatch &mismatch, auto &&field)
{
    field("rtol", mismatch.rtol);
    field("atol", mismatch.atol);
    field("maxAbsDiff", mismatch.maxAbsDiff);
    field("maxRelDiff", mismatch.maxRelDiff);
    field("gradientDiff", mismatch.gradientDiff);
    field("gradientLimit", mismatch.gradientLimit);
    field("wrongElements", mismatch.wrongElements);
    field("totalElements", mismatch.totalElements);
}

void describe(TestResult &test, auto &&field)
{
    field("name", test.name);
    field("suite", test.suite);
    field("status", test.status);
    field("seconds", test.seconds);
    field("message", test.message);
    field("excerpt", test.excerpt);
    field("line", test.line);
    field("failedCases", test.failedCases);
    field("operator", test.operatorName);
    field("place", test.place);
    field("dtype", test.dtype);
    field("command", test.command);
    field("mismatch", test.mismatch);
}

void describe(BenchmarkResult &benchmark, auto &&field)
{
    field("name", benchmark.name);
    field("metric", benchmark.metric);
    field("unit", benchmark.unit);
    field("samples", benchmark.samples);
    field("value", benchmark.value);
    field("higherIsBetter", benchmark.higherIsBetter);
    field("base", benchmark.base);
    field("changePct", benchmark.changePct);
    field("grade", benchmark.grade);
}

void describe(Gate &gate, auto &&field)
{
    field("kind", gate.kind);
    field("passed", gate.passed);
    field("detail", gate.detail);
    field("approvers", gate.approvers);
    field("line", gate.line);
}

void describe(Cause &cause, auto &&field)
{
    field("kind", cause.kind);
    field("line", cause.line);
    field("text", cause.text);
}

void describe(FailedStep &step, auto &&field)
{
    field("name", step.name);
    field("line", step.line);
    field("explanation", step.explanation);
    field("cause", step.cause);
    field("causeLines", step.causeLines);
}

void describe(Gap &gap, auto &&field)
{
    field("kind", gap.kind);
    field("line", gap.line);
    field("text", gap.text);
}

void describe(FailureAccount &account, auto &&field)
{
    field("cause", account.cause);
    field("steps", account.steps);
    field("gaps", account.gaps);
}

void describe(JobResults &job, auto &&field)
{
    field("check", job.check);
    field("log", job.log);
    field("artifacts", job.artifacts);
    field("artifactsDone", job.artifactsDone);
    field("problem", job.problem);
    field("bypassed", job.bypassed);
    field("guessed", job.guessed);
    field("uploads", job.uploads);
    field("readArtifacts", job.readArtifacts);
    field("attemptedAt", job.attemptedAt);
    field("failedAttempts", job.failedAttempts);
    field("testCount", job.testCount);
    field("tests", job.tests);
    field("benchmarks", job.benchmarks);
    field("gates", job.gates);
    field("account", job.account);
    field("reader", job.reader);
    field("profile", job.profile);
}

void describe(WorkflowRun &run, auto &&field)
{
    field("id", run.id);
    field("workflow", run.workflow);
    field("event", run.event);
}

} // namespace prdesk
