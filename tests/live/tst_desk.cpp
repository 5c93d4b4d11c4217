#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "live/desk.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "support/standin.h"
#include "workflows/marks.h"
#include "workflows/sync/sync.h"
#include "workflows/workspace.h"

#include <QSemaphore>

namespace prdesk {

class DeskTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 120'000;

private slots:
    void goingOnlineFillsEverything()
    {
        const StandIn github;
        const Sandbox sandbox;
        Desk desk(sandbox.openWorkspace());
        desk.goOnline();
        QTRY_VERIFY_WITH_TIMEOUT(desk.syncStatus().historyComplete && !desk.syncStatus().running, patience);
        QVERIFY(!desk.syncStatus().error);
        QTRY_COMPARE_WITH_TIMEOUT(desk.pulls().size(), desk.repository().pullCount, patience);
        QCOMPARE(desk.openPulls().size(), desk.repository().openCount);
        QVERIFY(std::ranges::is_sorted(desk.pulls(), std::greater(), &PullSummary::number));
        QTRY_COMPARE_WITH_TIMEOUT(desk.pull(142)->newFailures, 1, patience);

        desk.focus(123);
        QTRY_VERIFY_WITH_TIMEOUT(desk.detail(), patience);
        desk.submit({ResolveThread{.number = 123, .thread = desk.detail()->discussions.first().id}});
        QTRY_COMPARE_WITH_TIMEOUT(desk.detail()->discussions.first().state, DiscussionState::Resolved, patience);
        QTRY_VERIFY_WITH_TIMEOUT(desk.outbox().isEmpty(), patience);
    }

    void itOpensFromTheCacheWithNoNetwork()
    {
        const Sandbox sandbox;
        {
            const StandIn github;
            VERIFY_OK(syncRecent(*sandbox.openWorkspace(), {}));
        }
        qputenv("GH_TOKEN", "test-token");
        Desk desk(sandbox.openWorkspace());
        desk.goOnline();
        QTRY_VERIFY_WITH_TIMEOUT(desk.syncStatus().error && desk.isLoaded(), patience);
        QCOMPARE(desk.syncStatus().error->kind, Error::Kind::Offline);
        QVERIFY(desk.syncStatus().syncedAt.isValid());
        QCOMPARE(desk.openPulls().size(), desk.repository().openCount);
    }

    void itFollowsAnotherWriterAndThePassingOfTime()
    {
        const StandIn github;
        const Sandbox sandbox;
        const auto other = sandbox.openWorkspace();
        VERIFY_OK(syncRecent(*other, {}));
        Desk desk(sandbox.openWorkspace());
        QTRY_VERIFY_WITH_TIMEOUT(desk.isLoaded(), patience);

        github.patchPull(101, {{u"title"_s, u"Renamed"_s}});
        github.control("DELETE", u"pulls/102"_s);
        VERIFY_OK(syncRecent(*other, {}));
        QTRY_VERIFY_WITH_TIMEOUT(desk.pull(101)->title == u"Renamed" && !desk.pull(102), patience);

        desk.change([](Workspace &workspace) {
            return editMarks(workspace, {103}, [](int, PullMarks &marks) {
                marks.snooze = Snooze{QDateTime::currentDateTimeUtc().addSecs(4)};
            });
        });
        QTRY_VERIFY_WITH_TIMEOUT(desk.pull(103)->snoozed, patience);
        QTRY_VERIFY_WITH_TIMEOUT(!desk.pull(103)->snoozed, patience);
    }

    void aCancelledJobDeliversNothing()
    {
        Jobs jobs;
        QList<int> delivered;
        QSemaphore go;
        const auto waitThenGive = [&go](int value) {
            return [&go, value](const Task &) {
                go.acquire();
                return value;
            };
        };
        const auto deliver = [&delivered](int value) { delivered << value; };
        auto context = std::make_unique<QObject>();
        jobs.run(Jobs::Lane::Ordered, this, waitThenGive(1), deliver).cancel();
        jobs.run(Jobs::Lane::Ordered, context.get(), waitThenGive(2), deliver);
        jobs.run(Jobs::Lane::Ordered, this, waitThenGive(3), deliver);
        context.reset();
        go.release(3);
        QTRY_COMPARE(delivered, QList{3});
        QVERIFY2(go.available() == 0, "changes to the user's data run to their end all the same");
    }
};

PRDESK_TEST(DeskTest)

} // namespace prdesk

#include "tst_desk.moc"
