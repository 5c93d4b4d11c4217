#include "domain/tr.h"
#include "live/desk.h"
#include "review/followupspage.h"
#include "review/turnnotifier.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "support/standin.h"
#include "support/windowdriver.h"
#include "workflows/marks.h"
#include "workflows/sync/sync.h"
#include "workflows/workspace.h"

#include <QSettings>
#include <QSignalSpy>
#include <QTreeWidget>

namespace prdesk {

class AttentionTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 60'000;

    static void request(const StandIn &github, int number)
    {
        github.patchPull(
            number, {{u"requested"_s, QJsonArray{u"maintainer-a"_s}}, {u"title"_s, u"<b>\x202e\x1b[31mBold</b>"_s}});
    }

private slots:
    void readingAndSnoozing()
    {
        const StandIn github;
        const Sandbox sandbox;
        QCOMPARE(sandbox.run({u"show"_s, u"125"_s}).exitCode, 0);
        WindowDriver window(sandbox);
        const auto row = [&window] { return window.desk().pull(125); };
        QVERIFY(row()->unread);
        QVERIFY(window.showPull(125));
        QTRY_VERIFY_WITH_TIMEOUT(!row()->unread, patience);
        window.press(Qt::Key_U, Qt::ShiftModifier);
        QTRY_VERIFY_WITH_TIMEOUT(row()->unread, patience);

        window.press(Qt::Key_Z);
        window.press(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(row()->snoozed, patience);
        const QJsonObject news{{u"author"_s, u"author-a"_s},
                               {u"at"_s, QDateTime::currentDateTimeUtc().toString(Qt::ISODate)},
                               {u"body"_s, u"It does not."_s}};
        github.patchPull(125, {{u"comments"_s, QJsonArray{news}}});
        VERIFY_OK(refreshPulls(window.workspace(), {125}, {}));
        QTRY_VERIFY_WITH_TIMEOUT(!row()->snoozed, patience);

        window.press(Qt::Key_Z);
        window.type(u"2999-01-31"_s);
        window.press(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(row()->snoozed, patience);
        QCOMPARE(loadMarks(window.workspace(), 125)->snooze->until, QDate(2999, 1, 31).startOfDay());
    }

    void onlyANewTurnNotifies()
    {
        const StandIn github;
        const Sandbox sandbox;
        WindowDriver window(sandbox);
        QSignalSpy notified(window.shell().findChild<TurnNotifier *>(), &TurnNotifier::notified);
        QVERIFY(window.sync());
        // CI results make some turns the maintainer's after the sync; they too belong to the first load.
        QTRY_VERIFY_WITH_TIMEOUT(window.desk().pull(141)->myTurn, patience);
        request(github, 131);
        QVERIFY(window.sync());
        QTRY_COMPARE_WITH_TIMEOUT(notified.size(), 1, patience);
        QCOMPARE(notified[0][1].toString(), u"#131 ‹b›Bold‹/b›: review requested");

        QSettings(sandbox.folders().settingsFile(), QSettings::IniFormat).setValue(u"notifications"_s, false);
        request(github, 130);
        QVERIFY(window.sync() && window.desk().pull(130)->myTurn);
        QVERIFY(!notified.wait(4000));
    }

    void followUpsAreTickedOffOrLinked()
    {
        const StandIn github;
        const Sandbox sandbox;
        VERIFY_OK(refreshPulls(*sandbox.openWorkspace(), {22, 23, 24}, {}));
        WindowDriver window(sandbox);
        const QTreeWidget *list = window.shell().showPage(u"follow-ups"_s)->findChild<QTreeWidget *>();
        QTRY_COMPARE_WITH_TIMEOUT(list->topLevelItemCount(), 2, patience);
        window.press(Qt::Key_Space);
        QCOMPARE(list->topLevelItemCount(), 1);
        QVERIFY(window.click(u"Done in…"_s));
        window.type(u"#9001"_s);
        window.press(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(window.shows(u"No follow-up is due"_s), patience);
        QTRY_VERIFY_WITH_TIMEOUT(sandbox.run({u"list"_s, u"is:pr has:follow-up"_s, u"--json"_s}).json() == QJsonArray(),
                                 patience);

        QVERIFY(window.click(u"Done 2"_s));
        QCOMPARE(list->topLevelItem(1)->text(3), u"Done in #9001");
        QVERIFY(window.click(u"Open discussion"_s));
        QTRY_VERIFY_WITH_TIMEOUT(window.shows(u"allowed it to be done later"_s), patience);
    }
};

PRDESK_TEST(AttentionTest)

} // namespace prdesk

#include "tst_attention.moc"
