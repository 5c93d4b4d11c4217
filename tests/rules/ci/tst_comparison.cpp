#include "domain/names.h"
#include "domain/tr.h"
#include "rules/ci/comparison.h"
#include "rules/ci/samplestatistics.h"
#include "support/registry.h"

#include <cmath>

namespace prdesk {

class ComparisonTest : public QObject
{
    Q_OBJECT

    using Values = QList<double>;

    static BenchmarkResult timed(const Values &samples, const QString &name = u"a"_s)
    {
        return {
            .name = name, .metric = u"time"_s, .unit = u"ns"_s, .samples = samples, .value = medianOfSamples(samples)};
    }

private slots:
    void verdicts_data()
    {
        QTest::addColumn<Values>("base");
        QTest::addColumn<Values>("head");
        QTest::addColumn<Values>("trunk");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("evidence");
        const Values steady{98, 99, 100, 101, 102};
        QTest::newRow("on the band") << Values{0.2} << Values{0.21} << Values{} << u"unchanged"_s
                                     << u"within the 5 % band"_s;
        QTest::newRow("slower") << Values{100} << Values{106} << Values{} << u"regressed"_s << u"6.0 % slower"_s;
        QTest::newRow("faster") << steady << Values{48, 49, 50, 51, 52} << Values{} << u"improved"_s << u"p = 0.0079"_s;
        QTest::newRow("noisy") << steady << Values{60, 90, 120, 130, 140} << Values{} << u"doubtful"_s << u"overlap"_s;
        QTest::newRow("too few to doubt")
            << steady << Values{60, 120, 130, 140} << Values{} << u"regressed"_s << u"too few"_s;
        QTest::newRow("trunk swings") << Values{100} << Values{110} << Values{100, 112, 100} << u"doubtful"_s
                                      << u"swing by 12.0 %"_s;
        QTest::newRow("trunk is steady") << Values{100} << Values{110} << steady << u"regressed"_s << u"slower"_s;
        QTest::newRow("zero base") << Values{0} << Values{1} << Values{} << u"regressed"_s << u"base is zero"_s;
        QTest::newRow("zero still") << Values{0} << Values{0} << Values{} << u"unchanged"_s << u"The same"_s;
        QTest::newRow("no base") << Values{} << Values{1} << Values{} << u"unknown"_s << u"no base"_s;
    }

    void verdicts()
    {
        QFETCH(Values, base);
        QFETCH(Values, head);
        QFETCH(Values, trunk);
        QFETCH(QString, verdict);
        QFETCH(QString, evidence);
        const BenchmarkResult before = timed(base);
        const Comparison comparison = compareBenchmark(timed(head), &before, trunk, 5);
        QCOMPARE(nameOf(comparison.verdict), verdict);
        QVERIFY2(comparison.evidence.contains(evidence), qPrintable(comparison.evidence));
    }

    void theLogsOwnWordWins()
    {
        const BenchmarkResult baseline = timed({200});
        BenchmarkResult head = timed({120});
        head.base = 100;
        QCOMPARE(compareBenchmark(head, &baseline, {}, 5).changePct, 20.0);
        head.grade = BenchmarkVerdict::Unchanged;
        QCOMPARE(compareBenchmark(head, &baseline, {}, 5).verdict, BenchmarkVerdict::Unchanged);
        // But not when two files are compared.
        QCOMPARE(compareReports({.benchmarks = {baseline}}, {.benchmarks = {head}}, 5).first().changePct, -40.0);
    }

    void otherUnitsAreNotCompared()
    {
        BenchmarkResult base = timed({1});
        base.unit = u"MB"_s;
        QCOMPARE(compareBenchmark(timed({2}), &base, {}, 5).verdict, BenchmarkVerdict::Unknown);
    }

    void benchmarksOfOneSideAreListed()
    {
        const QList<Comparison> all =
            compareReports({.benchmarks = {timed({1}, u"gone"_s)}}, {.benchmarks = {timed({2}, u"new"_s)}}, 5);
        QCOMPARE(all.size(), 2);
        QVERIFY(all[0].head.value && !all[0].base);
        QVERIFY(!all[1].head.value && all[1].base);
    }

    void mannWhitney()
    {
        // 2 of the 20 orderings are as extreme.
        QCOMPARE(mannWhitneyP({1, 2, 3}, {4, 5, 6}), 0.1);
        // U = 1 of 16, three values tied: z = 6.5 / sqrt(16 / 12 * (9 - 24 / 56)).
        QVERIFY(std::abs(mannWhitneyP({1, 2, 3, 3}, {3, 4, 5, 6}) - 0.05451) < 1e-4);
        QCOMPARE(mannWhitneyP({5, 5}, {5, 5}), 1.0);
    }
};

PRDESK_TEST(ComparisonTest)

} // namespace prdesk

#include "tst_comparison.moc"
