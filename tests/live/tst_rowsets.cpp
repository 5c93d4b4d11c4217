#include "domain/tr.h"
#include "live/desk.h"
#include "store/database.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "support/standin.h"
#include "workflows/judging.h"
#include "workflows/marks.h"
#include "workflows/pulls.h"
#include "workflows/sync/sync.h"
#include "workflows/workspace.h"

namespace prdesk {

class RowSetsTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 120'000;

    static std::shared_ptr<Workspace> underAnotherProfile(const Sandbox &sandbox)
    {
        return *Workspace::open({.repo = Sandbox::repo(), .folders = sandbox.folders()});
    }

private slots:
    void readingWithAnotherProfileLeavesTheRowsAlone()
    {
        const StandIn github;
        const Sandbox sandbox;
        const auto own = sandbox.openWorkspace();
        VERIFY_OK(syncRecent(*own, {}));
        const SummaryStore rows = summariesOf(*own);
        const qint64 serial = *rows.serial();
        const qsizetype count = rows.all(true)->size();

        const auto other = underAnotherProfile(sandbox);
        QVERIFY(count > 0 && summariesOf(*other).stamp() != rows.stamp());
        QCOMPARE(findPulls(*other, {})->size(), count);
        QCOMPARE(rows.all(true)->size(), count);
        QCOMPARE(*rows.serial(), serial);
        QVERIFY(rows.stale(true)->isEmpty() && rows.expired(QDateTime::fromSecsSinceEpoch(1))->isEmpty());
    }

    void aWindowFollowsChangesMadeUnderAnotherProfile()
    {
        const StandIn github;
        const Sandbox sandbox;
        VERIFY_OK(syncRecent(*sandbox.openWorkspace(), {}));
        Desk desk(sandbox.openWorkspace());
        QTRY_VERIFY_WITH_TIMEOUT(desk.isHistoryLoaded(), patience);

        github.patchPull(101, {{u"title"_s, u"Renamed"_s}});
        github.control("DELETE", u"pulls/102"_s);
        github.control("POST", u"pulls"_s, R"({"number": 9000, "title": "New", "author": "author-a"})");
        const auto other = underAnotherProfile(sandbox);
        VERIFY_OK(syncRecent(*other, {}));
        VERIFY_OK(editMarks(*other, {103}, [](int, PullMarks &marks) {
            marks.snooze = Snooze{QDateTime::currentDateTimeUtc().addDays(1)};
        }));
        QTRY_COMPARE_WITH_TIMEOUT(desk.pull(101)->title, u"Renamed"_s, patience);
        QTRY_VERIFY_WITH_TIMEOUT(!desk.pull(102) && desk.pull(9000) && desk.pull(103)->snoozed, patience);
    }

    void setsThatFallOutOfUseAreDropped()
    {
        const Sandbox sandbox;
        const auto workspace = sandbox.openWorkspace();
        const QDateTime start = QDateTime::currentDateTimeUtc();
        const auto use = [&](int stamp, int minutes) {
            SummaryStore rows(workspace->cache(), stamp);
            VERIFY_OK(rows.put({.number = 1}, {}, 0));
            VERIFY_OK(rows.markUsed(start.addSecs(qint64(60) * minutes)));
        };
        const auto kept = [&] { return *workspace->cache().integers(u"SELECT stamp FROM summaries ORDER BY 1"_s); };
        for (int stamp = 1; stamp <= 4; ++stamp)
            use(stamp, stamp);
        QCOMPARE(kept(), (QList{1, 2, 3, 4}));
        use(1, 120);
        QCOMPARE(kept(), (QList{1, 3, 4}));
        use(1, 8 * 24 * 60);
        QCOMPARE(kept(), QList{1});
    }

    void teamsFromGitHubJoinTheTypedOnes()
    {
        const Sandbox sandbox;
        const auto workspace = sandbox.openWorkspace();
        const qint64 before = summariesOf(*workspace).stamp();
        VERIFY_OK(workspace->setScope({.teams = {u"org/Kernels"_s, u"org/docs"_s}}));
        Repository repository;
        repository.knownTeams = {u"org/kernels"_s};
        VERIFY_OK(workspace->setRepository(repository));
        QCOMPARE(sandbox.openWorkspace()->repository().viewerTeams, (QStringList{u"org/kernels"_s, u"org/docs"_s}));
        QVERIFY(summariesOf(*workspace).stamp() != before);
    }
};

PRDESK_TEST(RowSetsTest)

} // namespace prdesk

#include "tst_rowsets.moc"
