#include "support/paths.h"
#include "support/registry.h"
#include "worlds/fieldworld.h"

namespace prdesk {

class ReadinessTest : public QObject
{
    Q_OBJECT

private slots:
    void everyExpectationHolds_data()
    {
        QTest::addColumn<QStringList>("options");
        for (const char *world : {"readiness.json", "two-events.mjs", "deleted-accounts.json"})
            QTest::newRow(world) << QStringList();
        for (const char *world : {"landed-by-closing.json", "landings.mjs"})
            QTest::newRow(world) << QStringList{u"-R"_s, u"pytorch/pytorch"_s};
    }

    void everyExpectationHolds()
    {
        QFETCH(QStringList, options);
        const QString world = testPath(u"fixtures/sync/"_s + QString::fromLatin1(QTest::currentDataTag()));
        const QStringList unmet = unmetExpectations(world, options);
        QVERIFY2(unmet.isEmpty(), qPrintable(unmet.join(u'\n')));
    }

    void theSyncTellsWhatIsSetAsideAndWhatIsLeft()
    {
        const StandIn github({u"--world"_s, testPath(u"fixtures/sync/readiness.json"_s)});
        const Sandbox sandbox;
        const QJsonObject poison{{u"field"_s, u"commits"_s}, {u"type"_s, u"INTERNAL"_s}, {u"message"_s, u"No tree"_s}};
        github.patchPull(8, {{u"poison"_s, poison}, {u"touch"_s, false}});
        for (int round = 0; round < 2; ++round) {
            const Outcome outcome = sandbox.run({u"sync"_s, u"--all"_s, u"--json"_s});
            QVERIFY2(outcome.exitCode == 0 && outcome.err.contains("#8") && outcome.err.contains("No tree"),
                     outcome.err);
            QCOMPARE(outcome.json()[u"setAside"][0][u"number"].toInt(), 8);
            QCOMPARE(outcome.json()[u"budget"][u"graphql"][u"limit"].toInt(), 5000);
        }
        QVERIFY(sandbox.run({u"list"_s, u"--json"_s}).json()[0][u"problem"].toString().contains(u"No tree"));

        // It is not yet due, but the command always tries.
        github.patchPull(8, {{u"poison"_s, QJsonValue()}, {u"touch"_s, false}});
        const Outcome outcome = sandbox.run({u"sync"_s});
        QVERIFY2(outcome.out.contains("GraphQL points are left") && !outcome.out.contains("set aside"), outcome.out);
        QVERIFY(sandbox.run({u"list"_s, u"--json"_s}).json()[0][u"problem"].isNull());
    }

    void withNoRestRequestsLeftThePullRequestsStillArrive()
    {
        const StandIn github({u"--world"_s, testPath(u"fixtures/sync/two-events.mjs"_s)});
        const Sandbox sandbox;
        github.setFaults(R"([{"kind": "rate-limit", "seconds": 1800, "match": "^GET"}])");
        const Outcome outcome = sandbox.run({u"sync"_s, u"--json"_s});
        QVERIFY2(outcome.exitCode == 2 && outcome.err.contains("Try again in"), outcome.err);
        QCOMPARE(outcome.json()[u"open"].toInt(), 3);
        QCOMPARE(outcome.json()[u"budget"][u"rest"][u"left"].toInt(-1), 0);
    }
};

PRDESK_TEST(ReadinessTest)

} // namespace prdesk

#include "tst_readiness.moc"
