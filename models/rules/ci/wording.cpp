#include "rules/ci/wording.h"

#include "domain/prose.h"
#include "domain/tr.h"

#include <QSet>

#include <algorithm>
#include <cmath>

namespace prdesk {

namespace {

/// A sentence made of counts, which leaves out those that are zero.
class Tally
{
public:
    void add(qsizetype count, const QString &one, const QString &many, const QString &other = {})
    {
        const QString &form = count == 1 ? one : many;
        const QString number = QLocale().toString(count);
        if (count > 0)
            m_parts.append(form.contains(u"%2") ? form.arg(number, other) : form.arg(number));
    }
    bool isEmpty() const { return m_parts.isEmpty(); }
    QString text() const { return joinClauses(m_parts); }

private:
    QStringList m_parts;
};

void tallyFailures(Tally &tally, const CiFindings &findings, const QString &branch)
{
    const auto count = [&](TestVerdict verdict) {
        return std::ranges::count_if(findings.tests, [&](const JudgedTest &test) { return test.verdict == verdict; });
    };
    tally.add(count(TestVerdict::New), Tr::tr("%1 new failure"), Tr::tr("%1 new failures"));
    tally.add(count(TestVerdict::Unknown), Tr::tr("%1 failure of unknown origin"),
              Tr::tr("%1 failures of unknown origin"));
    if (tally.isEmpty())
        tally.add(count(TestVerdict::Trunk), Tr::tr("%1 failed test also fails on %2"),
                  Tr::tr("%1 failed tests also fail on %2"), branch);
    else
        tally.add(count(TestVerdict::Trunk), Tr::tr("%1 also fails on %2"), Tr::tr("%1 also fail on %2"), branch);
    if (tally.isEmpty()) {
        tally.add(count(TestVerdict::Widespread), Tr::tr("%1 failed test also fails in other pull requests"),
                  Tr::tr("%1 failed tests also fail in other pull requests"));
    } else {
        tally.add(count(TestVerdict::Widespread), Tr::tr("%1 also fails in other pull requests"),
                  Tr::tr("%1 also fail in other pull requests"));
    }
}

void tallyChecks(Tally &tally, const CiFindings &findings)
{
    QSet<qint64> explained;
    for (const JudgedTest &test : findings.tests) {
        if (test.verdict)
            explained.insert(test.jobId);
    }
    const auto count = [&](auto matches) { return std::ranges::count_if(findings.checks, matches); };
    const auto failed = [&](bool counts) {
        return count([&](const JudgedCheck &one) {
            const bool onlyTests = explained.contains(one.check.id) && one.causes.isEmpty();
            return one.state == CheckState::Failing && one.counts == counts && !onlyTests;
        });
    };
    const auto awaits = [](const JudgedCheck &one) { return one.awaitsApproval || one.awaitsPermission; };
    if (tally.isEmpty())
        tally.add(failed(true), Tr::tr("%1 check failed"), Tr::tr("%1 checks failed"));
    else
        tally.add(failed(true), Tr::tr("%1 other check failed"), Tr::tr("%1 other checks failed"));
    tally.add(failed(false), Tr::tr("%1 optional check failed"), Tr::tr("%1 optional checks failed"));
    tally.add(count(awaits), Tr::tr("%1 check awaits approval"), Tr::tr("%1 checks await approval"));
    const auto unreported = [](const JudgedCheck &one) { return one.check.isExpected(); };
    tally.add(count([&](const JudgedCheck &one) {
                  return one.state == CheckState::Pending && !awaits(one) && !unreported(one);
              }),
              Tr::tr("%1 check has not finished"), Tr::tr("%1 checks have not finished"));
    tally.add(count(unreported), Tr::tr("%1 required check has not started"),
              Tr::tr("%1 required checks have not started"));
    tally.add(count([&](const JudgedCheck &one) { return !one.gaps.isEmpty() && explained.contains(one.check.id); }),
              Tr::tr("%1 job is not fully explained"), Tr::tr("%1 jobs are not fully explained"));
}

QString outcomeSentence(const JudgedCheck &judged)
{
    const QString &outcome = judged.check.outcome;
    if (judged.awaitsApproval)
        return Tr::tr("Waits for a reviewer’s approval, and then a re-run.");
    if (judged.awaitsPermission)
        return Tr::tr("Waits for a maintainer to allow it.");
    if (judged.bypassed)
        return Tr::tr("Bypassed, so it shows nothing about the tests.");
    if (judged.check.isExpected())
        return Tr::tr("Required, but it has not started.");
    if (judged.unrelated && judged.causes.isEmpty())
        return Tr::tr("Failed, but only in tests that fail elsewhere too.");
    if (judged.unrelated)
        return Tr::tr("Failed, but not because of this pull request.");
    if (judged.blocksRequired)
        return Tr::tr("Failed, and required checks did not run.");
    switch (judged.state) {
    case CheckState::Passing:
        return Tr::tr("Passed.");
    case CheckState::Skipped:
        return Tr::tr("Skipped.");
    case CheckState::Pending:
        return outcome == u"IN_PROGRESS" ? Tr::tr("Running.") : Tr::tr("Not finished.");
    case CheckState::Failing:
        break;
    }
    return outcome == u"CANCELLED"   ? Tr::tr("Cancelled.")
           : outcome == u"TIMED_OUT" ? Tr::tr("Timed out.")
                                     : Tr::tr("Failed.");
}

} // namespace

QString testsHeadline(const CiFindings &findings, const QString &branch)
{
    const auto count = [&](TestStatus status) {
        return std::ranges::count_if(findings.tests,
                                     [&](const JudgedTest &test) { return test.result.status == status; });
    };
    Tally tally;
    tallyFailures(tally, findings, branch);
    tallyChecks(tally, findings);
    if (tally.isEmpty() && count(TestStatus::Passed) > 0) {
        tally.add(count(TestStatus::Passed), Tr::tr("%1 test passed"), Tr::tr("%1 tests passed"));
    } else if (tally.isEmpty()) {
        tally.add(std::ranges::count(findings.checks, CheckState::Passing, &JudgedCheck::state),
                  Tr::tr("%1 check passed"), Tr::tr("%1 checks passed"));
    }
    tally.add(count(TestStatus::Flaky), Tr::tr("%1 flaky test"), Tr::tr("%1 flaky tests"));
    return tally.isEmpty() ? Tr::tr("No checks have run") : tally.text();
}

QString benchmarksHeadline(const QList<JudgedBenchmark> &benchmarks)
{
    Tally tally;
    const auto add = [&](BenchmarkVerdict verdict, const QString &form) {
        const auto has = [&](const JudgedBenchmark &one) { return one.comparison.verdict == verdict; };
        tally.add(std::ranges::count_if(benchmarks, has), form, form);
    };
    add(BenchmarkVerdict::Regressed, Tr::tr("%1 regressed"));
    add(BenchmarkVerdict::Doubtful, Tr::tr("%1 doubtful"));
    add(BenchmarkVerdict::Improved, Tr::tr("%1 improved"));
    add(BenchmarkVerdict::Unchanged, Tr::tr("%1 unchanged"));
    add(BenchmarkVerdict::Unknown, Tr::tr("%1 not compared"));
    return tally.text();
}

QString failureLabel(const JudgedTest &test, const QString &branch)
{
    if (!test.verdict)
        return test.result.status == TestStatus::Flaky ? Tr::tr("Flaky") : Tr::tr("Failed");
    return verdictLabel(*test.verdict, branch);
}

QString verdictLabel(TestVerdict verdict, const QString &branch)
{
    switch (verdict) {
    case TestVerdict::New:
        return Tr::tr("New");
    case TestVerdict::Trunk:
        return Tr::tr("Also on %1").arg(branch);
    case TestVerdict::Widespread:
        return Tr::tr("Widespread");
    case TestVerdict::Unknown:
        break;
    }
    return Tr::tr("Unknown origin");
}

QString benchmarkVerdictLabel(BenchmarkVerdict verdict)
{
    switch (verdict) {
    case BenchmarkVerdict::Regressed:
        return Tr::tr("Regressed");
    case BenchmarkVerdict::Doubtful:
        return Tr::tr("Doubtful");
    case BenchmarkVerdict::Improved:
        return Tr::tr("Improved");
    case BenchmarkVerdict::Unchanged:
        return Tr::tr("Unchanged");
    case BenchmarkVerdict::Unknown:
        break;
    }
    return Tr::tr("Not compared");
}

QString gateTitle(const Gate &gate)
{
    switch (gate.kind) {
    case Gate::Kind::Approval:
        return gate.passed ? Tr::tr("It has the approvals that it needs") : Tr::tr("It needs more approvals");
    case Gate::Kind::Coverage:
        return gate.passed ? Tr::tr("Coverage is high enough") : Tr::tr("Tests cover too little of the change");
    case Gate::Kind::Template:
        return gate.passed ? Tr::tr("The description follows the template")
                           : Tr::tr("The description does not follow the template");
    case Gate::Kind::ModelBenchmark:
        return gate.passed ? Tr::tr("The model benchmark passed") : Tr::tr("The model benchmark failed");
    case Gate::Kind::Build:
        break;
    }
    return gate.passed ? Tr::tr("The build passed") : Tr::tr("The build failed");
}

QString gateSentence(const Gate &gate)
{
    QStringList lines;
    for (const QStringList &logins : gate.approvers) {
        lines.append((logins.size() == 1 ? Tr::tr("%1 must approve.") : Tr::tr("One of these must approve: %1."))
                         .arg(joinNames(logins)));
    }
    if (!gate.detail.isEmpty())
        lines.append(gate.detail);
    return lines.join(u'\n');
}

QString checkSentence(const JudgedCheck &check)
{
    const bool selfEvident = check.availability == Availability::Unfinished || check.state == CheckState::Skipped;
    return selfEvident ? outcomeSentence(check) : joinSentences({outcomeSentence(check), availabilitySentence(check)});
}

QString availabilitySentence(const JudgedCheck &check)
{
    if (check.setAside)
        return joinSentences({Tr::tr("Its results are set aside, and will be tried again."), check.problem});
    const auto withProblem = [&](const QString &sentence) { return joinSentences({sentence, check.problem}); };
    switch (check.availability) {
    case Availability::NotCollected:
        return withProblem(Tr::tr("Its results have not been collected yet."));
    case Availability::Partial:
        return withProblem(Tr::tr("Only part of its results could be read."));
    case Availability::Unfinished:
        return Tr::tr("It has no log until it finishes.");
    case Availability::Expired:
        return check.problem.isEmpty() ? Tr::tr("Its log has expired.") : check.problem;
    case Availability::Missing:
        return check.problem.isEmpty() ? Tr::tr("GitHub has no log for it.") : check.problem;
    case Availability::Unreadable:
        return withProblem(Tr::tr("Its results could not be read."));
    case Availability::External:
        return Tr::tr("It ran outside GitHub Actions, so its log is at its link.");
    case Availability::Read:
        break;
    }
    return {};
}

QString benchmarkValueText(std::optional<double> value, const QString &unit)
{
    if (!value)
        return u"–"_s;
    double figure = *value;
    QString shownUnit = unit;
    if (unit == u"ns") {
        for (const QString &larger : {u"µs"_s, u"ms"_s, u"s"_s}) {
            if (std::abs(figure) < 1000)
                break;
            figure /= 1000;
            shownUnit = larger;
        }
    }
    const double size = std::abs(figure);
    const QString digits = size < 1 || size >= 1e9 ? QLocale().toString(figure, 'g', 3).toLower()
                                                   : QLocale().toString(figure, 'f',
                                                                        size < 10     ? 2
                                                                        : size < 1000 ? 1
                                                                                      : 0);
    return shownUnit.isEmpty() ? digits : digits + u' ' + shownUnit;
}

QString changeText(std::optional<double> percent)
{
    if (!percent)
        return u"–"_s;
    const QString sign = std::abs(*percent) < 0.05 ? QString() : *percent > 0 ? u"+"_s : u"−"_s;
    return sign + QLocale().toString(std::abs(*percent), 'f', std::abs(*percent) < 1000 ? 1 : 0) + u" %"_s;
}

} // namespace prdesk
