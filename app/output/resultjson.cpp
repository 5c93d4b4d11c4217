#include "output/resultjson.h"

#include "domain/json.h"
#include "domain/names.h"
#include "domain/tr.h"

#include <QJsonArray>

#include <cmath>

namespace prdesk {
namespace {

QJsonValue knownFigure(std::optional<double> figure)
{
    return figure && std::isfinite(*figure) ? QJsonValue(*figure) : QJsonValue();
}

QJsonValue knownCount(qint64 count, bool known)
{
    return known ? QJsonValue(count) : QJsonValue();
}

QJsonValue mismatchJson(const std::optional<Mismatch> &mismatch)
{
    if (!mismatch)
        return {};
    const bool counted = mismatch->totalElements > 0;
    return QJsonObject{{u"rtol"_s, knownFigure(mismatch->rtol)},
                       {u"atol"_s, knownFigure(mismatch->atol)},
                       {u"maxAbsDiff"_s, knownFigure(mismatch->maxAbsDiff)},
                       {u"maxRelDiff"_s, knownFigure(mismatch->maxRelDiff)},
                       {u"gradientDiff"_s, knownFigure(mismatch->gradientDiff)},
                       {u"gradientLimit"_s, knownFigure(mismatch->gradientLimit)},
                       {u"wrongElements"_s, knownCount(mismatch->wrongElements, counted)},
                       {u"totalElements"_s, knownCount(mismatch->totalElements, counted)}};
}

} // namespace

QJsonValue causeJson(const std::optional<Cause> &cause)
{
    if (!cause)
        return {};
    return QJsonObject{{u"kind"_s, nameOf(cause->kind)},
                       {u"line"_s, knownCount(cause->line, cause->line > 0)},
                       {u"text"_s, cause->text}};
}

QJsonObject gapJson(const Gap &gap)
{
    return {{u"kind"_s, nameOf(gap.kind)},
            {u"line"_s, knownCount(gap.line, gap.line > 0)},
            {u"text"_s, textOrNull(gap.text)}};
}

QJsonObject judgedCheckJson(const JudgedCheck &judged)
{
    const auto stepJson = [](const JudgedCause &step) {
        QJsonObject json = causeJson(step.cause).toObject();
        json[u"verdict"] = nameOf(step.verdict);
        json[u"evidence"] = textOrNull(step.evidence);
        return json;
    };
    return {{u"workflow"_s, textOrNull(judged.check.workflow)},
            {u"name"_s, judged.check.name},
            {u"event"_s, textOrNull(judged.check.event)},
            {u"state"_s, nameOf(judged.state)},
            {u"outcome"_s, judged.check.outcome.toLower()},
            {u"required"_s, judged.check.required},
            {u"counts"_s, judged.counts},
            {u"url"_s, textOrNull(judged.check.url)},
            {u"backend"_s, textOrNull(judged.backend)},
            {u"results"_s, nameOf(judged.availability)},
            {u"problem"_s, textOrNull(judged.problem)},
            {u"bypassed"_s, judged.bypassed},
            {u"excused"_s, judged.unrelated},
            {u"cause"_s, causeJson(judged.cause)},
            {u"causes"_s, jsonArrayOf(judged.causes, stepJson)},
            {u"unexplained"_s, jsonArrayOf(judged.gaps, gapJson)}};
}

QJsonObject testJson(const JudgedTest &test)
{
    const TestResult &result = test.result;
    return {{u"name"_s, result.name},
            {u"suite"_s, textOrNull(result.suite)},
            {u"job"_s, textOrNull(test.job)},
            {u"status"_s, nameOf(result.status)},
            {u"verdict"_s, textOrNull(test.verdict ? nameOf(*test.verdict) : QString())},
            {u"operator"_s, textOrNull(test.operatorName)},
            {u"backend"_s, textOrNull(test.backend)},
            {u"dtype"_s, textOrNull(result.dtype)},
            {u"place"_s, textOrNull(result.place)},
            {u"message"_s, textOrNull(result.message)},
            {u"evidence"_s, textOrNull(test.evidence)},
            {u"seconds"_s, result.seconds},
            {u"line"_s, knownCount(result.line, result.line > 0)},
            {u"failedCases"_s, QJsonArray::fromStringList(result.failedCases)},
            {u"mismatch"_s, mismatchJson(result.mismatch)}};
}

QJsonObject benchmarkJson(const Comparison &comparison)
{
    const BenchmarkResult &head = comparison.head;
    return {{u"name"_s, head.name},
            {u"metric"_s, head.metric},
            {u"unit"_s, textOrNull(head.unit)},
            {u"value"_s, knownFigure(head.value)},
            {u"base"_s, knownFigure(comparison.base)},
            {u"changePct"_s, knownFigure(comparison.changePct)},
            {u"pValue"_s, knownFigure(comparison.pValue)},
            {u"verdict"_s, nameOf(comparison.verdict)},
            {u"evidence"_s, textOrNull(comparison.evidence)},
            {u"higherIsBetter"_s, head.higherIsBetter},
            {u"runs"_s, head.samples.size()},
            {u"baseRuns"_s, comparison.baseSamples.size()}};
}

QJsonObject gateJson(const Gate &gate)
{
    return {{u"kind"_s, nameOf(gate.kind)},
            {u"passed"_s, gate.passed},
            {u"detail"_s, textOrNull(gate.detail)},
            {u"approvers"_s, jsonArrayOf(gate.approvers, QJsonArray::fromStringList)},
            {u"line"_s, knownCount(gate.line, gate.line > 0)}};
}

QJsonObject incidentJson(const Incident &incident)
{
    const auto numbers = [](const QList<int> &pulls) { return jsonArrayOf(pulls, [](int number) { return number; }); };
    return {{u"job"_s, incident.job},
            {u"workflow"_s, textOrNull(incident.workflow)},
            {u"branch"_s, incident.branch},
            {u"tests"_s, QJsonArray::fromStringList(incident.tests)},
            {u"cause"_s, causeJson(incident.cause)},
            {u"since"_s, timeOrNull(incident.since)},
            {u"lastGood"_s, textOrNull(incident.lastGood)},
            {u"commits"_s, QJsonArray::fromStringList(incident.commits)},
            {u"suspects"_s, numbers(incident.suspects)},
            {u"pulls"_s, numbers(incident.pulls)},
            {u"fixed"_s, incident.fixed},
            {u"fixedAt"_s, textOrNull(incident.fixedAt)}};
}

} // namespace prdesk
