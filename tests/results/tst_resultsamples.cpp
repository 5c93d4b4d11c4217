#include "domain/names.h"
#include "results/reading.h"
#include "rules/ci/comparison.h"
#include "rules/ci/operators.h"
#include "support/paths.h"
#include "support/profiles.h"
#include "support/registry.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <cmath>

namespace prdesk {

/// Readings that were made without prdesk: of the fixtures, and also of public samples where those are at hand.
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

    /// The files are named by their paths. There are no rows from an empty path.
    static void addRows(const QStringList &expectedPaths)
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QJsonObject>("expected");
        for (const QString &path : expectedPaths) {
            const QJsonObject all = path.isEmpty() ? QJsonObject() : jsonAt(path);
            const QDir folder = QFileInfo(path).dir();
            for (const QString &file : all.keys())
                QTest::newRow(qPrintable(folder.dirName() + u'/' + file))
                    << folder.filePath(file) << all[file].toObject();
        }
    }

    static QStringList namesWith(const Report &report, TestStatus status)
    {
        QStringList names;
        for (const TestResult &test : report.tests) {
            if (test.status == status)
                names << test.name;
        }
        return names;
    }

    static QVariantList choices(const QJsonValue &value)
    {
        return value.isArray() ? value.toArray().toVariantList() : QVariantList{value.toVariant()};
    }

    template<typename T>
    static const T *named(const QList<T> &list, const QJsonValue &entry)
    {
        const auto found = std::find_if(list.begin(), list.end(),
                                        [&](const T &item) { return item.name == entry[u"name"].toString(); });
        return found == list.end() ? nullptr : &*found;
    }

private slots:
    void paddleLogs_data() { addRows({testPath(u"fixtures/results/paddle-ci/expected.json"_s)}); }

    void paddleLogs()
    {
        QFETCH(QString, file);
        QFETCH(const QJsonObject, expected);
        const Result<Report> report = readResultBytes(readFile(file));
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

    void fieldLogs_data()
    {
        addRows(
            {testPath(u"fixtures/results/field/expected.json"_s), sharedPath(u"samples/field-logs/expected.json"_s)});
    }

    void fieldLogs()
    {
        QFETCH(QString, file);
        QFETCH(const QJsonObject, expected);
        static const QHash<QString, Profile> profiles{{u"paddle"_s, paddleProfile()},
                                                      {u"other"_s, generalProfile()},
                                                      {u"pytorch"_s, builtInProfile(u"pytorch"_s)}};
        const Profile profile = profiles.value(expected[u"profile"].toString());
        const Result<Report> report = readResultFile(file, profile.logs);
        VERIFY_OK(report);

        for (const TestStatus status : {TestStatus::Failed, TestStatus::Flaky}) {
            for (const QJsonValue part : expected[nameOf(status)].toArray())
                QVERIFY2(!namesWith(*report, status).filter(part.toString()).isEmpty(), qPrintable(part.toString()));
        }
        const qsizetype failed = namesWith(*report, TestStatus::Failed).size();
        QCOMPARE(failed, expected[u"failedCount"].toInteger(failed));

        const QString cause = report->account.cause.value_or(Cause{}).text;
        const auto isInCause = [&cause](const QVariant &part) { return cause.contains(part.toString()); };
        if (expected[u"cause"].isString() || expected[u"cause"].isArray())
            QVERIFY2(std::ranges::any_of(choices(expected[u"cause"]), isInCause), qPrintable(cause));
        else
            QCOMPARE(cause, QString());

        for (const QJsonValue spot : expected[u"benchmarks"].toArray()) {
            const auto isRight = [&spot](const BenchmarkResult &benchmark) {
                return benchmark.name.contains(spot[u"name"].toString())
                       && std::ranges::any_of(choices(spot[u"value"]), [&](const QVariant &value) {
                              return agrees(benchmark.value, value.toDouble(), 1, 0.005 * value.toDouble());
                          });
            };
            QVERIFY2(std::ranges::any_of(report->benchmarks, isRight), qPrintable(spot[u"name"].toString()));
        }

        const QList<JudgedTest> tests = describeTests(report->tests, profile.ci);
        const QJsonObject operators = expected[u"operators"].toObject();
        for (const QString &part : operators.keys()) {
            const auto test =
                std::ranges::find_if(tests, [&part](const JudgedTest &one) { return one.result.name.contains(part); });
            QVERIFY(test != tests.end());
            QCOMPARE(test->operatorName, operators[part][0].toString(test->operatorName));
            QCOMPARE(test->backend, operators[part][1].toString(test->backend));
        }
    }

    void reports_data() { addRows({testPath(u"fixtures/results/expected.json"_s), publicSample(u"expected.json"_s)}); }

    void reports()
    {
        QFETCH(QString, file);
        QFETCH(const QJsonObject, expected);
        const Result<Report> report = readResultFile(file, generalProfile().logs);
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
        // The public readings take a missing program for a skip, though CTest's console lists it as failed.
        if (report->format == u"ctest-log" && failed.contains(u"missing_binary")) {
            --counts[u"failed"_s];
            ++counts[u"skipped"_s];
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

    void comparisons_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("own") << testPath(u"fixtures/results/compare/expected.json"_s);
        if (const QString file = publicSample(u"compare.expected.json"_s); !file.isEmpty())
            QTest::newRow("public") << file;
    }

    void comparisons()
    {
        QFETCH(QString, file);
        const QDir folder = QFileInfo(file).dir();
        const QJsonArray pairs = jsonAt(file)[u"pairs"].toArray();
        QVERIFY(!pairs.isEmpty());
        for (const QJsonValue pair : pairs) {
            const QList<Comparison> comparisons =
                compareReports(*readResultFile(folder.filePath(pair[u"base"].toString()), {}),
                               *readResultFile(folder.filePath(pair[u"head"].toString()), {}), 5);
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
