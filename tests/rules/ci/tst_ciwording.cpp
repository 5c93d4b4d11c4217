#include "domain/tr.h"
#include "rules/ci/benchmarktable.h"
#include "rules/ci/checks.h"
#include "rules/ci/operatorgrid.h"
#include "rules/ci/wording.h"
#include "support/profiles.h"
#include "support/registry.h"

namespace prdesk {

class CiWordingTest : public QObject
{
    Q_OBJECT

    static JudgedTest failure(TestVerdict verdict, const QString &name = {}, const QString &backend = {})
    {
        return {.result = {.status = TestStatus::Failed},
                .jobId = 1,
                .operatorName = name,
                .backend = backend,
                .verdict = verdict};
    }

    static JudgedCheck check(qint64 id, CheckState state)
    {
        return {.check = {.id = id}, .state = state, .counts = true, .availability = Availability::Read};
    }

    static JudgedBenchmark benchmark(const QString &name, BenchmarkVerdict verdict, double change,
                                     bool higherIsBetter = false)
    {
        return {.comparison = {.head = {.name = name, .unit = u"ns"_s, .value = 1250, .higherIsBetter = higherIsBetter},
                               .base = 1000,
                               .changePct = change,
                               .verdict = verdict}};
    }

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void headlines()
    {
        const auto headline = [](const QList<JudgedCheck> &checks, const QList<JudgedTest> &tests) {
            return testsHeadline({.checks = checks, .tests = tests}, u"develop"_s);
        };
        const JudgedCheck red = check(1, CheckState::Failing);
        const JudgedTest trunk = failure(TestVerdict::Trunk);
        QCOMPARE(headline({red}, {trunk, failure(TestVerdict::New), trunk}),
                 u"1 new failure, 2 also fail on develop"_s);
        QCOMPARE(headline({red, check(2, CheckState::Failing)}, {trunk}),
                 u"1 failed test also fails on develop, 1 other check failed"_s);
        QCOMPARE(headline({red}, {{}}), u"1 check failed"_s);
        QCOMPARE(headline({check(1, CheckState::Pending)}, {{}}), u"1 check has not finished"_s);
        QCOMPARE(headline({check(1, CheckState::Passing)}, {{}, {}, {.result = {.status = TestStatus::Flaky}}}),
                 u"2 tests passed, 1 flaky test"_s);
        QCOMPARE(headline({}, {}), u"No checks have run"_s);
    }

    void gridPutsTouchedOperatorsFirst()
    {
        CiFindings findings{.checks = {check(1, CheckState::Failing)},
                            .tests = {{.operatorName = u"abs"_s, .backend = u"CPU"_s},
                                      {.operatorName = u"pool2d"_s, .backend = u"CPU"_s},
                                      {.operatorName = u"tile"_s, .backend = u"XPU"_s},
                                      failure(TestVerdict::Trunk, u"tile"_s, u"XPU"_s),
                                      failure(TestVerdict::New, u"tile"_s, u"XPU"_s)},
                            .touchedOperators = {u"pool"_s, u"rms_norm"_s}};
        const OperatorGrid grid = operatorGrid(findings, paddleProfile().ci);
        QStringList names;
        for (const GridRow &row : grid.rows)
            names.append(row.name + (row.isUntested() ? u"?"_s : QString()));
        QCOMPARE(names.join(u' '), u"pool rms_norm? tile abs pool2d"_s);
        QCOMPARE(grid.backends, (QStringList{u"CPU"_s, u"XPU"_s}));
        const GridCell cell = grid.rows[2].cells[1];
        QCOMPARE(cell.worst, TestMark::NewFailure);
        QCOMPARE(cell.worstCount, 1);
        QCOMPARE(cell.tests, 3);
        QVERIFY(grid.complete);

        findings.checks[0].availability = Availability::Expired;
        QVERIFY(!operatorGrid(findings, paddleProfile().ci).complete);
    }

    void worstBenchmarksComeFirst()
    {
        QStringList names;
        for (const JudgedBenchmark &one :
             worstFirst({benchmark(u"same"_s, BenchmarkVerdict::Unchanged, 1),
                         benchmark(u"slower"_s, BenchmarkVerdict::Regressed, 10),
                         benchmark(u"noisy"_s, BenchmarkVerdict::Doubtful, 50),
                         benchmark(u"throughput"_s, BenchmarkVerdict::Regressed, -30, true)}))
            names.append(one.comparison.head.name);
        QCOMPARE(names.join(u' '), u"throughput slower noisy same"_s);
    }

    void markdownKeepsNamesAsText()
    {
        QCOMPARE(
            benchmarksMarkdown({benchmark(u"求和|`@all`\n<b>"_s, BenchmarkVerdict::Regressed, 25)}).section(u'\n', 2),
            u"| `求和\\|'@all' <b>` |  | 1.00 µs | 1.25 µs | +25.0 % | Regressed |\n"_s);
    }

    void valuesSuitTheirSize()
    {
        QCOMPARE(benchmarkValueText(0.296, u"ns"_s), u"0.296 ns"_s);
        QCOMPARE(benchmarkValueText(2'005'124'843, u"ns"_s), u"2.01 s"_s);
        QCOMPARE(benchmarkValueText(1500, u"req/s"_s), u"1500 req/s"_s);
        QCOMPARE(benchmarkValueText(std::nullopt, u"ns"_s), u"–"_s);
        QCOMPARE(changeText(-0.01), u"0.0 %"_s);
    }

    void onlyEndedRunsCanBeRerun()
    {
        const auto job = [](qint64 run, const QString &outcome) {
            return JudgedCheck{.check = {.runId = run, .outcome = outcome, .finished = outcome != u"QUEUED"}};
        };
        QCOMPARE(rerunnableRuns({job(1, u"FAILURE"_s), job(1, u"TIMED_OUT"_s), job(2, u"FAILURE"_s),
                                 job(2, u"QUEUED"_s), job(3, u"SUCCESS"_s)}),
                 QList<qint64>{1});
    }
};

PRDESK_TEST(CiWordingTest)

} // namespace prdesk

#include "tst_ciwording.moc"
