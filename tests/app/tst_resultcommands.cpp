#include "results/reading.h"
#include "support/paths.h"
#include "support/registry.h"
#include "support/sandbox.h"

#include <QJsonArray>
#include <QJsonObject>

namespace prdesk {

class ResultCommandsTest : public QObject
{
    Q_OBJECT

    static QString fixture(const QString &name) { return testPath(u"fixtures/results/"_s + name); }

private slots:
    void resultsGivesJson()
    {
        const Outcome outcome =
            Sandbox().run({u"results"_s, u"--json"_s, fixture(u"paddle-ci/ctest-retry-failed.log"_s),
                           fixture(u"paddle-ci/api-benchmark.log"_s), fixture(u"paddle-ci/approval.log"_s)});
        QCOMPARE(outcome.exitCode, 0);
        const QJsonValue files = outcome.json();
        const QJsonValue test = files[0][u"tests"][1];
        QCOMPARE(files[0][u"format"].toString(), u"ctest-log");
        QCOMPARE(test[u"status"].toString(), u"failed");
        QCOMPARE(test[u"operator"].toString(), u"cumsum");
        QCOMPARE(test[u"backend"].toString(), u"CUDA");
        QCOMPARE(test[u"mismatch"][u"maxAbsDiff"].toDouble(), 0.002);
        QVERIFY(test[u"verdict"].isNull());
        QCOMPARE(files[1][u"benchmarks"][0][u"verdict"].toString(), u"regressed");
        QVERIFY(files[1][u"benchmarks"][0][u"value"].isNull());
        QCOMPARE(files[2][u"gates"][0][u"approvers"].toArray().size(), 3);
    }

    void resultsGivesTheCause()
    {
        const QString log = fixture(u"field/nvlink-undefined.log"_s);
        const QJsonValue files = Sandbox().run({u"results"_s, u"--json"_s, log, fixture(u"gtest.log"_s)}).json();
        QCOMPARE(files[0][u"cause"][u"kind"].toString(), u"link");
        QCOMPARE(files[0][u"cause"][u"line"].toInt(), 6);
        QVERIFY(files[0][u"cause"][u"text"].toString().startsWith(u"nvlink error"));
        QVERIFY(files[1][u"cause"].isNull());
        QVERIFY(Sandbox().run({u"results"_s, log}).out.contains("Cause: link\n  Line 6: nvlink error"));
    }

    void badFilesAreNamedAndTheRestPrinted()
    {
        const Sandbox sandbox;
        writeFile(sandbox.path(u"prose.txt"_s), "Dear reader\n");
        writeFile(sandbox.path(u"cut.xml"_s), "<testsuite><testcase name='a'/><test");
        const Outcome outcome =
            sandbox.run({u"results"_s, u"--json"_s, sandbox.path(u"absent.log"_s), sandbox.path(u"prose.txt"_s),
                         sandbox.path(u"cut.xml"_s), fixture(u"gtest.log"_s)});
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY(outcome.err.contains("absent.log") && outcome.err.contains("prose.txt")
                && outcome.err.contains("cut.xml"));
        QCOMPARE(outcome.json().toArray().size(), 2);
        QVERIFY(outcome.json()[0][u"partial"].toBool());
    }

    void resultsReadsTheStandardInput()
    {
        const Outcome outcome = Sandbox().run({u"results"_s, u"-"_s}, resultFixture(u"gtest.log"_s));
        QCOMPARE(outcome.exitCode, 0);
        QVERIFY(outcome.out.contains("6 tests: 2 failed, 2 skipped, 2 passed"));
        QVERIFY(outcome.out.contains("failed\tGemm.Near"));
    }

    void compareFollowsEachDirection()
    {
        const Sandbox sandbox;
        writeFile(sandbox.path(u"head.json"_s),
                  resultFixture(u"custom.json"_s).replace("1200", "1500").replace("1.5}", "3}"));
        const Outcome outcome =
            sandbox.run({u"compare"_s, u"--json"_s, fixture(u"custom.json"_s), sandbox.path(u"head.json"_s)});
        QCOMPARE(outcome.exitCode, 0);
        QStringList verdicts;
        for (const QJsonValue benchmark : outcome.json().toArray())
            verdicts << benchmark[u"verdict"].toString() + u' ' + QString::number(benchmark[u"changePct"].toDouble());
        QCOMPARE(verdicts.join(u", "), u"improved 25, unchanged 0, regressed 100");

        const Outcome refused = sandbox.run({u"compare"_s, fixture(u"custom.json"_s), fixture(u"gtest.log"_s)});
        QCOMPARE(refused.exitCode, 2);
        QVERIFY(refused.err.contains("holds no benchmarks"));
    }
};

PRDESK_TEST(ResultCommandsTest)

} // namespace prdesk

#include "tst_resultcommands.moc"
