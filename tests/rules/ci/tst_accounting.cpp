#include "domain/tr.h"
#include "results/readresults.h"
#include "rules/ci/authorreport.h"
#include "rules/ci/blame.h"
#include "rules/ci/checks.h"
#include "rules/ci/incidents.h"
#include "rules/ci/operatorgrid.h"
#include "support/profiles.h"
#include "support/registry.h"
#include "workflows/ci/jobreading.h"

#include <QBuffer>
#include <QRandomGenerator>

namespace prdesk {

/// The burden of proof: what counts, what is excused, and what is said of it.
class AccountingTest : public QObject
{
    Q_OBJECT

    static QByteArray failedStep(const QByteArray &output)
    {
        return "##[group]Run bash ci/step.sh\n##[endgroup]\n" + output
               + "##[error]Process completed with exit code 1.\n";
    }

    static bool excusedGiven(const JobResults &job, const JobResults &trunk)
    {
        const QSet<QString> known = failureKeys(trunk);
        const auto verdict = [&](const QString &key) {
            return known.contains(key) ? TestVerdict::Trunk : TestVerdict::New;
        };
        QList<JudgedTest> tests;
        for (const QString &key : keysOfFailed(job.tests))
            tests.append({.verdict = verdict(key)});
        QList<JudgedCause> causes;
        for (const Cause &cause : knownCauses(job))
            causes.append({cause, verdict(causeKey(cause))});
        return isUnrelatedFailure(job, tests, {}, causes);
    }

    static JobResults jobOf(const QByteArray &log)
    {
        QBuffer input;
        input.setData(log);
        input.open(QIODevice::ReadOnly);
        JobResults job{.check = {.outcome = u"FAILURE"_s}, .artifactsDone = true};
        adoptLog(job, readResults(input, paddleProfile().logs).value_or({}), paddleProfile());
        return job;
    }

    static QByteArray inventedWord(QRandomGenerator &random)
    {
        QByteArray word;
        for (int left = 4 + random.bounded(6); left > 0; --left)
            word += char('a' + random.bounded(26));
        return word;
    }

    /// What a runner that nobody has seen might print as it fails.
    static QByteArray inventedRunner(QRandomGenerator &random)
    {
        const QByteArrayList endings{"%w: 2 of 9 specs failed", "not ok 3 - %w", "FAIL %w",
                                     "%w ... mismatch",         "✗ %w",          "%w %w %w"};
        QByteArray output = inventedWord(random) + " runner 1.2\n";
        for (int left = random.bounded(30); left > 0; --left)
            output += "  " + inventedWord(random) + ' ' + inventedWord(random) + '\n';
        return output + QByteArray(endings.at(random.bounded(int(endings.size())))).replace("%w", inventedWord(random))
               + '\n';
    }

    static CiState sum(const QList<Check> &checks, const CiSettings &settings = paddleProfile().ci)
    {
        QList<JudgedCheck> all;
        for (const Check &check : newestChecks(checks) + unreportedChecks(checks, settings))
            all.append(judgeCheck(check, nullptr, settings));
        return sumUpChecks(all, settings);
    }

    static Check job(const QString &name, const QString &outcome, bool required = false, qint64 run = 1)
    {
        return {.id = 7, .runId = run, .workflow = u"pull"_s, .name = name, .outcome = outcome, .required = required};
    }

private slots:
    void anUnknownStepOrRunnerIsNeverExcused_data()
    {
        QTest::addColumn<QByteArray>("output");
        QTest::newRow("ctest") << QByteArray(
            "Test project /build\n    Start 1: test_a\n1/1 Test #1: test_a ....***Failed    0.10 sec\n\n"
            "0% tests passed, 1 tests failed out of 1\n\nThe following tests FAILED:\n\t  1 - test_a (Failed)\n"
            "Errors while running CTest\n");
        QTest::newRow("pytest") << QByteArray(
            "===== test session starts =====\ncollected 2 items\n\ntest_a.py .F [100%]\n\n"
            "===== short test summary info =====\nFAILED test_a.py::test_b - assert 1 == 2\n"
            "===== 1 failed, 1 passed in 0.10s =====\n");
        QTest::newRow("gtest") << QByteArray(
            "[==========] Running 1 test from 1 test suite.\n[ RUN      ] A.B\n[  FAILED  ] A.B (0 ms)\n"
            "[==========] 1 test from 1 test suite ran. (0 ms total)\n[  PASSED  ] 0 tests.\n"
            "[  FAILED  ] 1 test, listed below:\n[  FAILED  ] A.B\n\n 1 FAILED TEST\n");
        QTest::newRow("unittest") << QByteArray(
            "F\n======================================================================\nFAIL: test_b (test_a.A.test_b)\n"
            "----------------------------------------------------------------------\nAssertionError: 1 != 2\n\n"
            "----------------------------------------------------------------------\nRan 1 test in 0.001s\n\n"
            "FAILED (failures=1)\n");
    }

    void anUnknownStepOrRunnerIsNeverExcused()
    {
        QFETCH(QByteArray, output);
        const JobResults trunk = jobOf(failedStep(output));
        QVERIFY(excusedGiven(trunk, trunk));
        QRandomGenerator random(1);
        for (int round = 0; round < 15; ++round) {
            const QByteArray unknown = inventedRunner(random);
            for (const QByteArray &log :
                 {failedStep(output) + failedStep(unknown), failedStep(unknown) + failedStep(output),
                  failedStep(output + unknown), failedStep(output) + failedStep({})})
                QVERIFY2(!excusedGiven(jobOf(log), trunk), log);
        }
    }

    void infrastructureExcusesOnlyItself()
    {
        const Cause lost{Cause::Kind::Infrastructure, 5, u"The runner lost communication"_s};
        JobResults job{.check = {.outcome = u"FAILURE"_s}, .log = Availability::Read, .artifactsDone = true};
        job.account = {lost,
                       {{.line = 6, .explanation = FailedStep::Explanation::Cause, .cause = lost}},
                       {{Gap::Kind::UnfinishedRunner, 2}}};
        QVERIFY(isUnrelatedFailure(job, {}, {}, {{lost}}));
        QVERIFY(!isUnrelatedFailure(job, {{.verdict = TestVerdict::New}}, {}, {{lost}}));
        job.account.gaps = {{Gap::Kind::UnnamedFailures, 2}};
        QVERIFY(!isUnrelatedFailure(job, {}, {}, {{lost}}));
    }

    void aCauseIsKnownOnAnotherMachine()
    {
        const auto key = [](const char *text, Cause::Kind kind = Cause::Kind::Build) {
            return causeKey({kind, 1, QString::fromUtf8(text)});
        };
        QCOMPARE(key("/runner/_work/a1/phi/x.cc:10:3: error: no 'y'"), key("/home/ci/phi/x.cc:14:9: error: no 'y'"));
        QCOMPARE(key("==412==ERROR: SEGV on 0x7ffe in /tmp/ccA1b.o"), key("==9==ERROR: SEGV on 0x10 in /tmp/ccZ9k.o"));
        QVERIFY(key("/w/gpu/x.cc:1: error: no 'y'") != key("/w/cpu/x.cc:1: error: no 'y'"));
        QVERIFY(key("undefined reference to `conv2d'") != key("undefined reference to `conv3d'"));
        QVERIFY(key("ruff.......Failed", Cause::Kind::Lint).isEmpty());
        QVERIFY(!key("a.py:3:1: F401 unused", Cause::Kind::Lint).isEmpty());
        QCOMPARE(pathBehindCause({.text = u"/w/phi/x.cc:1: error"_s}, {u"phi/max.cc"_s, u"phi/x.cc"_s}), u"phi/x.cc"_s);
    }

    void whatNeverRanIsNotGreen()
    {
        const Check cla = job(u"cla"_s, u"SUCCESS"_s, true);
        const Check expected{
            .source = Check::Source::Status, .name = u"tests"_s, .outcome = u"EXPECTED"_s, .required = true};
        const Check clone = job(u"clone"_s, u"FAILURE"_s);
        QCOMPARE(sum({cla, {.name = u"CI"_s, .outcome = u"ACTION_REQUIRED"_s}}), CiState::Pending);
        QCOMPARE(sum({cla, expected}), CiState::Pending);
        QCOMPARE(sum({cla, clone}), CiState::Passing);
        QCOMPARE(sum({cla, clone, expected}), CiState::Failing);
        QCOMPARE(sum({cla, clone, expected, job(u"build"_s, u"IN_PROGRESS"_s)}), CiState::Pending);
        QCOMPARE(sum({clone, job(u"tests"_s, u"SKIPPED"_s, true)}), CiState::Failing);
        QCOMPARE(sum({clone, job(u"tests"_s, u"SKIPPED"_s, true, 2)}), CiState::Passing);
    }

    void theProfileSaysWhatCounts()
    {
        const CiSettings settings = builtInProfile(u"pytorch"_s).ci;
        const Check cla{
            .source = Check::Source::Status, .name = u"EasyCLA"_s, .outcome = u"SUCCESS"_s, .required = true};
        const Check passed = job(u"linux / build"_s, u"SUCCESS"_s);
        QCOMPARE(sum({cla}, settings), CiState::Pending);
        QCOMPARE(sum({cla, passed}, settings), CiState::Passing);
        QCOMPARE(sum({cla, passed, job(u"linux / test (default, 1, 2)"_s, u"FAILURE"_s)}, settings), CiState::Failing);
        QCOMPARE(sum({cla, passed, job(u"linux / test (xla, 1, 1, unstable)"_s, u"FAILURE"_s)}, settings),
                 CiState::Passing);
    }

    void anIncidentIsTheNewestStretchOfFailures()
    {
        // Newest first: F fails, P passes, and a dot did not run.
        const auto incident = [](const QString &runs) {
            QList<BranchStep> history;
            for (const QChar run : runs) {
                const int age = int(history.size());
                history.append({QString::number(age),
                                QDateTime::fromSecsSinceEpoch(100 - age),
                                50 - age,
                                {run == u'F' ? QSet{u"a"_s} : QSet<QString>(), run != u'.'}});
            }
            return incidentsOf({.troubles = {{u"a"_s, {.atBaseline = true}}}}, history).value(0);
        };
        QCOMPARE(incident(u"F.F..PF"_s).suspects, (QList{46, 47, 48}));
        QVERIFY(!incident(u".F.P"_s).fixed);
        QCOMPARE(incident(u"PP.FP"_s).fixedAt, u"1"_s);
        QVERIFY(incident(u"FF."_s).lastGood.isEmpty());
    }

    void onlyAPassOfTheSameTestMendsASharedFailure()
    {
        const auto pull = [](int number, CheckState state, const QList<JudgedTest> &tests) {
            const QDateTime at = QDateTime::fromSecsSinceEpoch(number);
            const JudgedCheck check{.check = {.name = u"XPU"_s, .startedAt = at, .completedAt = at}, .state = state};
            return PullFindings{.number = number, .findings = {.checks = {check}, .tests = tests}};
        };
        const JudgedTest shared{.result = {.name = u"a"_s, .status = TestStatus::Failed},
                                .verdict = TestVerdict::Widespread};
        const auto isMendedBy = [&](const QList<JudgedTest> &later) {
            const QList<PullFindings> pulls{pull(1, CheckState::Failing, {shared}),
                                            pull(2, CheckState::Passing, later)};
            return incidentsOf(troubledJobs(pulls, {}).value(0), {}).value(0).fixed;
        };
        QVERIFY(!isMendedBy({}));
        QVERIFY(isMendedBy({{.result = {.name = u"a"_s, .status = TestStatus::Flaky}}}));
    }

    void theGridHasDtypesWhereTestsDo()
    {
        const auto test = [](const QString &dtype, TestStatus status) {
            return JudgedTest{
                .result = {.status = status, .dtype = dtype}, .operatorName = u"add"_s, .backend = u"CUDA"_s};
        };
        const GridRow row =
            operatorGrid({.tests = {test(u"bfloat16"_s, TestStatus::Passed), test({}, TestStatus::Passed),
                                    test(u"float16"_s, TestStatus::Failed)}},
                         {})
                .rows.value(0);
        QCOMPARE(row.cells.value(0).tests, 3);
        QCOMPARE(row.dtypes.size(), 2);
        QCOMPARE(row.dtypes.first().name, u"float16"_s);
        QCOMPARE(row.dtypes.last().cells.value(0).worst, TestMark::Passed);
    }

    void aReportKeepsTextAsTextAndSaysWhatItLeavesOut()
    {
        const JudgedTest test{
            .result = {.name = u"a`@all`"_s, .status = TestStatus::Failed, .excerpt = u"```\n@team\n"_s.repeated(5000)},
            .verdict = TestVerdict::New,
            .evidence = u"It changes @org/[x](http://y)<b>."_s};
        const JudgedCheck expired{
            .check = {.name = u"XPU"_s}, .state = CheckState::Failing, .availability = Availability::Expired};
        const QString text =
            authorReport({.findings = {.checks = {expired}, .tests = QList<JudgedTest>(25, test)}}, {});
        QVERIFY2(text.contains(u"`a'@all'`, in ``. It changes @&#8203;org/\\[x\\](http:&#8203;//y)\\<b\\>."),
                 qPrintable(text));
        QVERIFY(text.contains(u"  ````text\n  ```\n"));
        QVERIFY(text.contains(u"And 15 more."));
        QVERIFY(text.contains(u"`XPU`: Failed. Its log has expired."));
        QCOMPARE_LT(text.size(), 3000);
    }
};

PRDESK_TEST(AccountingTest)

} // namespace prdesk

#include "tst_accounting.moc"
