#include "domain/profile/profile.h"
#include "kit/keymap.h"
#include "kit/picker.h"
#include "labeling/facetpanel.h"
#include "labeling/planmodel.h"
#include "labeling/profiledialog.h"
#include "live/desk.h"
#include "review/outboxindicator.h"
#include "support/backlog.h"
#include "support/registry.h"
#include "support/windowdriver.h"
#include "workflows/workspace.h"

#include <QAbstractItemModelTester>
#include <QListWidget>
#include <QTreeWidget>

namespace prdesk {

class LabelingPageTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 30'000;

    static void openQueue(WindowDriver &window)
    {
        window.shell().showPage(u"labeling"_s, u"no:category"_s);
        QTRY_COMPARE_WITH_TIMEOUT(window.shell().listedPulls().size(), 12, patience);
    }

    static void confirmPreview(WindowDriver &window, const QString &summary)
    {
        QTRY_VERIFY_WITH_TIMEOUT(window.shows(summary), patience);
        const QAbstractItemModelTester tester(window.window().findChild<PlanModel *>());
        QVERIFY(window.click(u"Write to GitHub"_s));
        QTRY_VERIFY(!window.window().findChild<PlanModel *>());
        window.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window.window()));
    }

private slots:
    void tenAreClassifiedByKeyboardSentAndUndone()
    {
        const StandIn github(backlogWorld());
        const Sandbox sandbox;
        QCOMPARE(sandbox.run({u"sync"_s, u"--results=none"_s, u"--profile"_s, sandbox.unpacedProfile()}).exitCode, 0);
        WindowDriver window(sandbox);
        openQueue(window);
        QTRY_VERIFY_WITH_TIMEOUT(window.shows(u"the first guess was right"_s), patience);
        const QList<SummaryPtr> queue = window.shell().listedPulls();

        window.press(Qt::Key_Right);
        window.press(Qt::Key_Left);
        KeyMap::instance()->rebind(KeyScope::Labeling, u"1"_s, u"Ctrl+7"_s);
        QVERIFY(!window.find<FacetPanel>()->choice().isEmpty());
        window.press(Qt::Key_7, Qt::ControlModifier);
        QCOMPARE(window.find<FacetPanel>()->choice(), QString());
        KeyMap::instance()->reset();
        window.press(Qt::Key_1);
        window.press(Qt::Key_4);
        window.type(u"cinn"_s);
        const QString covers = window.desk().taxonomy().categories.at(3).covers;
        QVERIFY(!covers.isEmpty());
        QVERIFY(window.find<Picker>()->findChild<QListWidget *>()->currentItem()->toolTip().contains(covers));
        window.press(Qt::Key_Return);
        QCOMPARE(window.find<FacetPanel>()->choice(), u"CINN");
        for (int count = 0; count < 10; ++count)
            window.press(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(window.shows(u"10 assigned"_s), patience);
        QVERIFY(window.shows(u"11 of 12"_s));
        QCOMPARE(github.stats().value(u"writes").toArray().size(), 0);
        QVERIFY(window.shows(u"Similar pull requests"_s));

        window.press(Qt::Key_Return);
        window.press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(window.shows(u"Took back the assignment of #%1"_s.arg(queue[10]->number)), patience);
        QVERIFY(window.shows(u"11 of 12"_s));

        QVERIFY(window.sync());
        window.press(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
        confirmPreview(window, u"10 pull requests change"_s);
        QTRY_VERIFY_WITH_TIMEOUT(window.shows(u"10 written"_s), patience);
        QCOMPARE(labelsOnServer(github, queue[0]->number), u"CINN");
        for (const SummaryPtr &pull : queue.mid(1, 9)) {
            QStringList expected{QStringList{u"CINN"_s, u"Inference"_s, u"Auto Parallel"_s}[pull->number % 3],
                                 pull->number % 2 == 0 ? u"Bug fixes"_s : u"New features"_s};
            expected.sort();
            QCOMPARE(labelsOnServer(github, pull->number), expected.join(u','));
        }

        // What someone takes off after it was sent is not sent again.
        github.patchPull(queue[0]->number, {{u"labels"_s, QJsonArray()}});
        QVERIFY(window.sync());
        window.press(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY_WITH_TIMEOUT(window.shows(u"Nothing to write"_s), patience);
        QVERIFY(window.click(u"Cancel"_s));
        window.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window.window()));

        window.press(Qt::Key_Z, Qt::ControlModifier | Qt::AltModifier);
        confirmPreview(window, u"10 pull requests change"_s);
        for (const SummaryPtr &pull : queue)
            QTRY_COMPARE_WITH_TIMEOUT(labelsOnServer(github, pull->number), QString(), patience);
    }

    void sureGuessesAreAcceptedAllAtOnce()
    {
        const StandIn github(backlogWorld());
        const Sandbox sandbox;
        QCOMPARE(sandbox.run({u"sync"_s, u"--all"_s, u"--results=none"_s, u"--profile"_s, sandbox.unpacedProfile()})
                     .exitCode,
                 0);
        WindowDriver window(sandbox);
        openQueue(window);
        window.press(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY_WITH_TIMEOUT(window.shows(u"Nothing to write"_s), patience);
        QVERIFY(window.click(u"Cancel"_s));
        QVERIFY(window.click(u"All at once"_s));
        QTRY_VERIFY_WITH_TIMEOUT(window.shows(u"or more start ticked"_s), patience);
        QVERIFY(window.click(u"Accept 12 ticked"_s));
        QTRY_VERIFY_WITH_TIMEOUT(window.shows(u"12 assigned"_s), patience);
        QCOMPARE(window.desk().pull(2002)->classes.categories, QStringList{u"Inference"_s});
        QVERIFY(window.click(u"Undo"_s));
        QTRY_COMPARE_WITH_TIMEOUT(window.shell().listedPulls().size(), 12, patience);
    }

    void rowsAreTickedAndMovedByKeyboard()
    {
        const StandIn github(backlogWorld());
        const Sandbox sandbox;
        QCOMPARE(sandbox.run({u"sync"_s, u"--all"_s, u"--results=none"_s, u"--profile"_s, sandbox.unpacedProfile()})
                     .exitCode,
                 0);
        WindowDriver window(sandbox);
        openQueue(window);
        window.press(Qt::Key_G, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(window.shows(u"or more start ticked"_s), patience);
        window.press(Qt::Key_Space);
        window.press(Qt::Key_Down);
        window.press(Qt::Key_Down, Qt::ShiftModifier);
        window.type(u"perf"_s);
        window.press(Qt::Key_Return);
        window.press(Qt::Key_Return, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(window.shows(u"10 assigned"_s), patience);
        QMap<QString, int> counts;
        for (int number = 2001; number <= 2012; ++number)
            ++counts[window.desk().pull(number)->classes.categories.value(0)];
        QCOMPARE(counts, (QMap<QString, int>{
                             {{}, 2}, {u"CINN"_s, 4}, {u"Inference"_s, 4}, {u"Performance Optimization"_s, 2}}));
    }

    void theDraftedProfileIsCorrectedAndSaved()
    {
        const StandIn github({u"--world"_s, testPath(u"fixtures/labeling/engine.mjs"_s)});
        const Sandbox sandbox;
        WindowDriver window(
            sandbox, *Workspace::open({.repo = *RepoId::parse(u"example/engine"_s), .folders = sandbox.folders()}));
        QVERIFY(window.sync() && window.click(u"Set up"_s));
        QTRY_VERIFY_WITH_TIMEOUT(window.shows(u"12 merged pull requests"_s), patience);
        const auto entry = [tree = window.find<ProfileDialog>()->findChild<QTreeWidget *>()](const QString &name) {
            return tree->findItems(name, Qt::MatchRecursive).at(0);
        };
        entry(u"Other"_s)->setCheckState(0, Qt::Unchecked);
        entry(u"Testing"_s)->setCheckState(0, Qt::Unchecked);
        entry(u"🐞 Bug fix"_s)->setText(0, u"Repair"_s);
        QVERIFY(window.click(u"Save as my profile"_s));
        QTRY_VERIFY_WITH_TIMEOUT(
            window.window().shell() && window.desk().profile().name == u"engine" && window.desk().pull(101), patience);
        QCOMPARE(window.desk().taxonomy().types.size(), 2);
        QCOMPARE(window.desk().pull(101)->classes.types, QStringList{u"Repair"_s});
        QCOMPARE(window.desk().pull(101)->warningRules, QStringList());
    }

    void theDraftCanBeSeenBesideAProfile()
    {
        const StandIn github(backlogWorld());
        const Sandbox sandbox;
        QCOMPARE(sandbox.run({u"sync"_s, u"--results=none"_s, u"--profile"_s, sandbox.unpacedProfile()}).exitCode, 0);
        WindowDriver window(sandbox);
        for (QAction *action : window.shell().findChildren<QAction *>()) {
            if (action->text() == u"Set up this repository…")
                action->trigger();
        }
        QTRY_VERIFY_WITH_TIMEOUT(window.shows(u"This is what prdesk would find without it."_s), patience);
        QTRY_COMPARE_WITH_TIMEOUT(window.find<ProfileDialog>()->findChild<QTreeWidget *>()->topLevelItemCount(), 4,
                                  patience);
        QVERIFY(!window.shows(u"Save as my profile"_s));
    }

    void aLongShotIsNotTicked()
    {
        FacetPanel panel(Facet::Type);
        panel.showGuesses({{u"Security"_s, 0.17}}, {}, false, {});
        QCOMPARE(panel.choice(), QString());
        panel.toggleGuess(0);
        QCOMPARE(panel.choice(), u"Security");
        panel.showGuesses({{u"Docs"_s, 0.4}}, {}, false, {});
        QCOMPARE(panel.choice(), u"Docs");
    }

    void aClassifiedQueueOffersAnotherAndABatchIsCancelled()
    {
        const StandIn github(backlogWorld());
        const Sandbox sandbox;
        QCOMPARE(sandbox.run({u"sync"_s, u"--results=none"_s, u"--profile"_s, sandbox.unpacedProfile()}).exitCode, 0);
        WindowDriver window(sandbox);
        window.shell().showQuery(u"#1001,#1002"_s);
        QTRY_COMPARE_WITH_TIMEOUT(window.shell().listedPulls().size(), 2, patience);
        window.press(Qt::Key_A, Qt::ControlModifier);
        window.press(Qt::Key_L, Qt::ShiftModifier);
        window.type(u"triaged"_s);
        window.press(Qt::Key_Return);
        window.press(Qt::Key_Return, Qt::ControlModifier);
        confirmPreview(window, u"2 pull requests change."_s);

        window.shell().showPage(u"labeling"_s);
        QTRY_VERIFY_WITH_TIMEOUT(window.shows(u"1 of 12"_s), patience);
        window.shell().showPage(u"labeling"_s, u"#1001,#1002"_s);
        QVERIFY(window.click(u"With no category"_s));
        QTRY_VERIFY_WITH_TIMEOUT(window.shows(u"1 of 12"_s), patience);
        QVERIFY(!window.shows(u"Every match has"_s));

        QTRY_COMPARE_WITH_TIMEOUT(window.desk().outbox().size(), 2, patience);
        QVERIFY(!window.find<OutboxIndicator>());
        QVERIFY(window.click(u"Batch: 0 of 2"_s) && window.click(u"Cancel the rest"_s));
        QTRY_VERIFY_WITH_TIMEOUT(window.shows(u"2 cancelled"_s), patience);
        QVERIFY(window.sync());
        QCOMPARE(github.stats().value(u"writes").toArray().size(), 0);
    }

    void aBatchFromThePickerIsPausedAndResumed()
    {
        const StandIn github(backlogWorld());
        const Sandbox sandbox;
        QCOMPARE(sandbox.run({u"sync"_s, u"--results=none"_s, u"--profile"_s, sandbox.unpacedProfile()}).exitCode, 0);
        WindowDriver window(sandbox);
        window.shell().showQuery(u"#1001,#1002,#1010"_s);
        QTRY_COMPARE_WITH_TIMEOUT(window.shell().listedPulls().size(), 3, patience);
        window.press(Qt::Key_A, Qt::ControlModifier);
        window.press(Qt::Key_L, Qt::ShiftModifier);
        window.type(u"tri"_s);
        window.press(Qt::Key_Return);
        window.type(u"stale"_s);
        window.press(Qt::Key_Return);
        window.press(Qt::Key_Return);
        window.press(Qt::Key_Return, Qt::ControlModifier);
        confirmPreview(window, u"2 pull requests change. 1 is skipped."_s);

        QVERIFY(window.click(u"Batch: 0 of 3"_s) && window.click(u"Pause"_s));
        QTRY_VERIFY_WITH_TIMEOUT(window.shows(u"Paused"_s), patience);
        QVERIFY(window.sync());
        QCOMPARE(github.stats().value(u"writes").toArray().size(), 0);
        QVERIFY(window.click(u"Resume"_s));
        for (const int number : {1001, 1002})
            QTRY_COMPARE_WITH_TIMEOUT(labelsOnServer(github, number), u"triaged", patience);
    }
};

PRDESK_TEST(LabelingPageTest)

} // namespace prdesk

#include "tst_labelingpage.moc"
