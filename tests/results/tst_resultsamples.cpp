#include "domain/names.h"
#include "results/reading.h"
#include "rules/ci/comparison.h"
#include "support/paths.h"
#include "support/profiles.h"
#include "support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <cmath>

namespace prdesk {

/// Readings that were made without prdesk: of the logs in the fixtures, and of public samples where those are at hand.
class ResultSamplesTest : public QObject
{
    Q_OBJECT

    static QString publicSample(const QString &name) { return sharedPath(u"samples/ci-results/"_s + name); }
    static QJsonObject jsonAt(const QString &path) { return QJsonDocument::fromJson(readFile(path)).object(); }

    static bool agrees(std::optional<double> actual, const QJsonValue &expected, double scale = 1, double slack = 0)
    {
        if (!expected.isDouble() || !actual)
            return !expected.isDouble() && !actual;
        const double wanted = expected.toDouble() * scale;
        return std::abs(*actual - wanted) <= slack + 1e-9 * std::abs(wanted);
    }

    static void addRows(const QString &expectedPath)
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QJsonObject>("expected");
        const QJsonObject all = jsonAt(expectedPath);
        for (const QString &file : all.keys())
            QTest::newRow(qPrintable(file)) << file << all[file].toObject();
    }

    template<typename T>
    static const T *named(const QList<T> &list, const QJsonValue &entry)
    {
        const auto found = std::find_if(list.begin(), list.end(),
                                        [&](const T &item) { return item.name == entry[u"name"].toString(); });
        return found == list.end() ? nullptr : &*found;
    }

private slots:
    void paddleLogs_data() { addRows(testPath(u"fixtures/results/paddle-ci/expected.json"_s)); }

    void paddleLogs()
    {
        QFETCH(QString, file);
        QFETCH(const QJsonObject, expected);
        const Result<Report> report = readResultBytes(resultFixture(u"paddle-ci/"_s + file));
        VERIFY_OK(report);
        QVERIFY(!report->partial);

        QCOMPARE(report->tests.size(), expected[u"tests"].toArray().size());
        for (const QJsonValue entry : expected[u"tests"].toArray()) {
            const TestResult *test = named(report->tests, entry);
            QVERIFY(test);
            QCOMPARE(test->name + nameOf(test->status), test->name + entry[u"status"].toString());
            QCOMPARE(test->operatorName, entry[u"operator"].toString());
            QCOMPARE(test->place, entry[u"place"].toString());
            QVERIFY(agrees(test->mismatch.value_or(Mismatch{}).maxAbsDiff, entry[u"max_abs_diff"]));
        }

        QCOMPARE(report->benchmarks.size(), expected[u"benchmarks"].toArray().size());
        for (const QJsonValue entry : expected[u"benchmarks"].toArray()) {
            const BenchmarkResult *benchmark = named(report->benchmarks, entry);
            QVERIFY(benchmark);
            const Comparison comparison = compareBenchmark(*benchmark, nullptr, {}, 5);
            const double scale = benchmark->unit == u"ns" ? 1e6 : 1; // printed in ms
            QCOMPARE(benchmark->metric, entry[u"metric"].toString());
            QVERIFY(agrees(comparison.base, entry[u"base"], scale));
            QVERIFY(agrees(benchmark->value, entry[u"head"], scale));
            QVERIFY(agrees(comparison.changePct, entry[u"change_pct"], 1, 0.005));
            QCOMPARE(nameOf(comparison.verdict), entry[u"verdict"].toString());
        }

        QJsonArray gates;
        for (const Gate &gate : report->gates)
            gates.append(QJsonObject{{u"kind"_s, nameOf(gate.kind)}, {u"passed"_s, gate.passed}});
        QCOMPARE(gates, expected[u"gates"].toArray());
    }

    void publicSamples_data()
    {
        if (publicSample(u"expected.json"_s).isEmpty())
            QSKIP("The public samples are not at hand.");
        addRows(publicSample(u"expected.json"_s));
    }

    void publicSamples()
    {
        QFETCH(QString, file);
        QFETCH(const QJsonObject, expected);
        const Result<Report> report = readResultFile(publicSample(file), generalProfile().logs);
        VERIFY_OK(report);
        QCOMPARE(report->format, expected[u"format"].toString());
        QVERIFY(!report->partial);
        QVERIFY(report->gates.isEmpty());

        QHash<QString, int> counts;
        QStringList failed;
        for (const TestResult &test : report->tests) {
            ++counts[nameOf(test.status)];
            if (test.status == TestStatus::Failed)
                failed << test.name;
        }
        for (const QString &status : namesOf(TestStatus{}))
            QCOMPARE(counts.value(status), expected[u"tests"][status].toInt());
        for (const QJsonValue name : expected[u"failed_names"].toArray())
            QVERIFY2(!failed.filter(name.toString()).isEmpty(), qPrintable(name.toString()));

        const QJsonArray aggregates = expected[u"aggregate_only"].toArray();
        QCOMPARE(report->benchmarks.size(), expected[u"benchmarks"].toInt() + aggregates.size());
        for (const QJsonArray &spots : {expected[u"spot"].toArray(), aggregates}) {
            for (const QJsonValue spot : spots) {
                const BenchmarkResult *benchmark = named(report->benchmarks, spot);
                QVERIFY2(benchmark && agrees(benchmark->value, spot[u"value"]), qPrintable(spot[u"name"].toString()));
                QCOMPARE(benchmark->unit, spot[u"unit"].toString());
            }
        }
    }

    void publicComparisons()
    {
        if (publicSample(u"compare.expected.json"_s).isEmpty())
            QSKIP("The public samples are not at hand.");
        const QJsonArray pairs = jsonAt(publicSample(u"compare.expected.json"_s))[u"pairs"].toArray();
        QVERIFY(!pairs.isEmpty());
        for (const QJsonValue pair : pairs) {
            const QList<Comparison> comparisons =
                compareReports(*readResultFile(publicSample(pair[u"base"].toString()), {}),
                               *readResultFile(publicSample(pair[u"head"].toString()), {}), 5);
            QCOMPARE(comparisons.size(), pair[u"benchmarks"].toArray().size());
            for (qsizetype i = 0; i < comparisons.size(); ++i) {
                const QJsonValue entry = pair[u"benchmarks"][i];
                QCOMPARE(comparisons[i].head.name, entry[u"name"].toString());
                QVERIFY(agrees(comparisons[i].base, entry[u"base_median_ns"]));
                QVERIFY(agrees(comparisons[i].head.value, entry[u"head_median_ns"]));
                QVERIFY(agrees(comparisons[i].changePct, entry[u"relative_change"], 100, 1e-8));
                QVERIFY(agrees(comparisons[i].pValue, entry[u"p_value"]));
            }
        }
    }
};

PRDESK_TEST(ResultSamplesTest)

} // namespace prdesk

#include "tst_resultsamples.moc"
