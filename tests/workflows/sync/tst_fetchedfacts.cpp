#include "github/client.h"
#include "store/database.h"
#include "support/registry.h"
#include "workflows/sync/syncfixture.h"
#include "workflows/sync/syncstate.h"

#include <algorithm>

namespace prdesk {

class FetchedFactsTest : public QObject
{
    Q_OBJECT

    static QStringList namesWhere(const PullRequest &pull, bool (Check::*test)() const)
    {
        QStringList names;
        for (const Check &check : pull.checks) {
            if ((check.*test)())
                names << check.name;
        }
        return names;
    }

    static constexpr auto noRestBudget = R"([{"kind": "rate-limit", "seconds": 1800, "match": "^GET"}])";

private slots:
    void whatTheCheckListLeavesOutGetsRows()
    {
        const SyncFixture fixture(SyncFixture::world(u"readiness.json"_s));
        // Protection alone, as on a server that has no rulesets.
        fixture.github.setFaults(R"([{"kind": "reply", "status": 404, "match": "/rules/", "times": 9}])");
        VERIFY_OK(fixture.sync());
        for (const int number : {1, 2})
            QCOMPARE(namesWhere(fixture.pull(number), &Check::isHeldRun), QStringList{u"CI"_s});
        QVERIFY(fixture.pull(2).checks.last().runId > 0);
        QCOMPARE(namesWhere(fixture.pull(3), &Check::isExpected),
                 (QStringList{u"Linux-CPU / Build and test"_s, u"Coverage test"_s}));
        QCOMPARE(fixture.pull(8).checks.size(), 3);
        QCOMPARE(fixture.pull(8).reviews.first().access, WriteAccess::Yes);
        QCOMPARE(fixture.pull(5).reviews.first().access, WriteAccess::No);
    }

    void theSweepFindsARunThatIsHeldLater()
    {
        const SyncFixture fixture(SyncFixture::world(u"readiness.json"_s));
        fixture.patchQuietly(2, {{u"checks"_s, QJsonArray()}});
        VERIFY_OK(fixture.sync());
        const QJsonObject held{{u"name"_s, u"Docs"_s}, {u"workflow"_s, u"Docs"_s}, {u"held"_s, true}};
        for (const int number : {2, 8}) {
            QCOMPARE(namesWhere(fixture.pull(number), &Check::isHeldRun), QStringList());
            fixture.patchQuietly(number,
                                 {{u"checks"_s, fixture.github.pull(number).value(u"checks").toArray() << held}});
        }
        VERIFY_OK(fixture.sync());
        for (const int number : {2, 8})
            QCOMPARE(namesWhere(fixture.pull(number), &Check::isHeldRun), QStringList{u"Docs"_s});
    }

    void aNewRulesetReachesUnchangedPullRequests()
    {
        const SyncFixture fixture(SyncFixture::world(u"readiness.json"_s));
        VERIFY_OK(fixture.sync());
        fixture.github.setFaults(R"([{"kind": "reply", "status": 200, "match": "/rules/", "body": [{"type": "deletion"},
            {"type": "required_status_checks", "parameters": {"required_status_checks": [{"context": "Scan"}]}}]}])");
        VERIFY_OK(fixture.workspace->cache().execute(
            u"UPDATE records SET json = json_set(CAST(json AS TEXT), '$.readAt', 1) WHERE kind = 'rulesets'"_s));
        VERIFY_OK(fixture.sync());
        QCOMPARE(namesWhere(fixture.pull(8), &Check::isExpected), QStringList{u"Scan"_s});
    }

    void unknownRulesetsKeepOnlyTheApprovedFromReady()
    {
        const SyncFixture fixture(SyncFixture::world(u"readiness.json"_s));
        fixture.github.setFaults(R"([{"kind": "reply", "status": 500, "match": "/rules/", "times": 99}])");
        VERIFY_OK(fixture.sync());
        QVERIFY(fixture.setAside().contains(8) && !fixture.setAside().contains(2));
        fixture.github.setFaults("[]");
        VERIFY_OK(fixture.sync());
        QCOMPARE(fixture.setAside(), QList<int>());
    }

    void aLandingNamesItsCommit()
    {
        const StandIn github(SyncFixture::world(u"landings.mjs"_s));
        const Sandbox sandbox;
        const auto workspace =
            Workspace::open({.repo = *RepoId::parse(u"pytorch/pytorch"_s), .folders = sandbox.folders()});
        VERIFY_OK(workspace);
        VERIFY_OK(syncHistory(**workspace, {}, {}));
        QList<int> merged;
        for (const SummaryPtr &row : findPulls(**workspace, u"is:merged"_s).value_or({}))
            merged << row->number;
        QCOMPARE(merged, (QList{10, 5, 3, 2, 1}));
        QVERIFY(cachedPull(**workspace, 1)->landedByClosing);
        QVERIFY(cachedPull(**workspace, 1)->mergeOid.endsWith(u"c10"));
        QVERIFY(cachedPull(**workspace, 5)->mergeOid.endsWith(u"c51"));
        QCOMPARE(cachedPull(**workspace, 3)->mergeOid, QString());
    }

    void aFineGrainedTokenCostsFewCalls()
    {
        const SyncFixture fixture(SyncFixture::world(u"manyworkflows.mjs"_s));
        VERIFY_OK(fixture.sync());
        QCOMPARE_LE(fixture.count("restCalls"), 40);
        QCOMPARE(findPulls(*fixture.workspace, u"ci:failing"_s)->size(), 5);
        QCOMPARE(findPulls(*fixture.workspace, u"ci:passing"_s)->size(), 45);
        QCOMPARE(fixture.workspace->repository().knownTeams, QStringList{u"PaddlePaddle/docs"_s});

        // Opening one lists all its jobs, once.
        VERIFY_OK(refreshPulls(*fixture.workspace, {7}, {}));
        QCOMPARE(std::ranges::count(fixture.pull(7).checks, 0, &Check::id), 0);
        fixture.github.resetStats();
        VERIFY_OK(refreshPulls(*fixture.workspace, {7}, {}));
        QCOMPARE(fixture.count("restCalls"), 0);
    }

    void anEmptyRestBudgetDoesNotStopGraphQl()
    {
        const SyncFixture fixture(SyncFixture::world(u"manyworkflows.mjs"_s));
        VERIFY_OK(fixture.sync());
        fixture.github.setFaults(noRestBudget);
        const QJsonArray failing{QJsonObject{{u"name"_s, u"job 3"_s}, {u"conclusion"_s, u"FAILURE"_s}}};
        for (const int number : {1, 2, 3})
            fixture.github.patchPull(number, {{u"title"_s, u"Changed"_s}, {u"checks"_s, failing}});
        fixture.github.patchPull(4, {{u"title"_s, u"Changed"_s}});
        VERIFY_OK(fixture.syncAll());
        QCOMPARE(findPulls(*fixture.workspace, u"Changed"_s)->size(), 4);
        QCOMPARE(fixture.row(1).ci, CiState::Failing);
        QVERIFY(fixture.row(1).problem.contains(u"rate limit"));
        QCOMPARE_LE(fixture.count("limited"), 2);
        QCOMPARE(fixture.workspace->github().budgets().rest->left, 0);
    }

    void whatAnOlderVersionFetchedIsFetchedAgain()
    {
        const SyncFixture fixture;
        VERIFY_OK(fixture.syncAll());
        VERIFY_OK(refreshPulls(*fixture.workspace, {22}, {}));
        const QList<int> numbers{101, 9, 22};
        for (const int number : numbers)
            fixture.patchQuietly(number, {{u"assignees"_s, QJsonArray{u"reviewer-b"_s}}});
        VERIFY_OK(fixture.syncAll());
        QCOMPARE(fixture.pull(101).assignees + fixture.pull(9).assignees, QStringList());

        // As the migration leaves a cache of version 1.
        VERIFY_OK(fixture.workspace->cache().execute(u"UPDATE pulls SET version = '1'"_s));
        VERIFY_OK(editSyncState(*fixture.workspace, [](SyncState &state) { state.historyVersion.clear(); }));
        VERIFY_OK(fixture.syncAll());
        for (const int number : numbers)
            QCOMPARE(fixture.pull(number).assignees, QStringList{u"reviewer-b"_s});
        QCOMPARE(fixture.pull(22).depth, PullRequest::Depth::Full);
    }
};

PRDESK_TEST(FetchedFactsTest)

} // namespace prdesk

#include "tst_fetchedfacts.moc"
