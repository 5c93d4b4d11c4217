#include "domain/tr.h"
#include "kit/markdownview.h"
#include "kit/theme.h"
#include "list/pullheader.h"
#include "list/pulltable.h"
#include "live/desk.h"
#include "shell/detailpane.h"
#include "shell/dialogs/connectdialog.h"
#include "shell/querybox.h"
#include "shell/settingsdialog.h"
#include "shell/sidebar.h"
#include "shell/syncindicator.h"
#include "store/knownrepositories.h"
#include "support/registry.h"
#include "support/standin.h"
#include "support/windowdriver.h"
#include "workflows/marks.h"
#include "workflows/workspace.h"

#include <QApplication>
#include <QHelpEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QToolTip>

namespace prdesk {

class MainWindowTest : public QObject
{
    Q_OBJECT

    static constexpr int Patience = 60'000;
    static constexpr int HostilePull = 101;
    static constexpr int MistypedPull = 113;

    static QListWidgetItem *sidebarItem(WindowDriver &window, const QString &title)
    {
        return window.find<Sidebar>()->findChild<QListWidget *>()->findItems(title, Qt::MatchExactly).value(0);
    }

    static void chooseView(WindowDriver &window, const QString &title)
    {
        const QListWidgetItem *item = sidebarItem(window, title);
        QTest::mouseClick(item->listWidget()->viewport(), Qt::LeftButton, {},
                          item->listWidget()->visualItemRect(item).center());
    }

    static void search(WindowDriver &window, const QString &text)
    {
        window.press(Qt::Key_Slash);
        window.type(text);
    }

    static QString bodyOf(WindowDriver &window)
    {
        const auto *view = window.find<MarkdownView>();
        return view ? view->toPlainText() : QString();
    }

    std::optional<StandIn> m_github;
    Sandbox m_sandbox;

private slots:
    void initTestCase()
    {
        m_github.emplace();
        // Untouched: a change in the second of the first sync is news, after which the selection stays where it is.
        m_github->patchPull(102, {{u"touch"_s, false}, {u"author"_s, u"maintainer-a"_s}});
        m_github->patchPull(
            HostilePull,
            {{u"touch"_s, false},
             {u"title"_s, u"<h1>big</h1> \u202eevil \x1b[31m<img src='file:///tmp/a.png'>"_s},
             {u"body"_s,
              u"<script>go()</script>\n\n[file](file:///tmp/a) ![far](https://example.com/a.png) 罕见词"_s}});
        WindowDriver window(m_sandbox);
        QVERIFY(window.shows(u"Nothing has been fetched yet"_s));
        QVERIFY(window.sync());
        // Under the first section's heading.
        QTRY_COMPARE_WITH_TIMEOUT(window.find<PullTable>()->currentIndex().row(), 1, Patience);
    }

    void opensOnMyTurnBySectionAndThenTheLongestWait()
    {
        WindowDriver window(m_sandbox);
        const QList<SummaryPtr> pulls = window.shell().listedPulls();
        QVERIFY(pulls.size() > 3);
        QVERIFY(std::all_of(pulls.begin(), pulls.end(), [](const SummaryPtr &pull) { return pull->myTurn; }));
        QVERIFY(std::is_sorted(pulls.begin(), pulls.end(), [](const SummaryPtr &a, const SummaryPtr &b) {
            return std::tie(a->inbox, a->turn.since) < std::tie(b->inbox, b->turn.since);
        }));
        QTRY_COMPARE_WITH_TIMEOUT(sidebarItem(window, u"Your turn"_s)->data(Qt::AccessibleDescriptionRole).toString(),
                                  u"%1 pull requests"_s.arg(pulls.size()), Patience);
    }

    void keysMoveThroughRowsAndViews()
    {
        WindowDriver window(m_sandbox);
        window.press(Qt::Key_L);
        QCOMPARE(window.shell().queryText(), u"is:open"_s);
        const QList<SummaryPtr> pulls = window.shell().listedPulls();
        window.press(Qt::Key_J);
        QCOMPARE(window.find<QLabel>(u"detailTitle"_s)->text(), pulls[1]->title);
        window.press(Qt::Key_J, Qt::ShiftModifier);
        QVERIFY(window.shows(u"2 selected"_s));
        QVERIFY(window.click(u"Select all %1"_s.arg(pulls.size())));
        QCOMPARE(window.shell().selectedPulls().size(), pulls.size());
        window.press(Qt::Key_Escape);
        window.press(Qt::Key_G, Qt::ShiftModifier);
        QCOMPARE(window.shell().selectedPulls().size(), 1);
        QCOMPARE(window.shell().selectedPulls().first()->number, pulls.last()->number);
    }

    void clicksChooseAViewAndSortIt()
    {
        WindowDriver window(m_sandbox);
        chooseView(window, u"Failing CI"_s);
        const PullHeader *header = window.find<PullTable>()->header();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {30, 10});
        const QList<SummaryPtr> pulls = window.shell().listedPulls();
        QVERIFY(pulls.size() > 1 && pulls.first()->number < pulls.last()->number);
        QVERIFY(std::all_of(pulls.begin(), pulls.end(),
                            [](const SummaryPtr &pull) { return pull->ci == CiState::Failing; }));
    }

    void queriesCompleteAndMistakesAreNamed()
    {
        WindowDriver window(m_sandbox);
        search(window, u"categ\tinf\t"_s);
        QCOMPARE(window.shell().queryText(), u"category:Inference "_s);
        const qsizetype matching = window.shell().listedPulls().size();
        QVERIFY(matching > 0);

        auto *box = window.find<QueryBox>();
        box->insert(u"auhtor:x"_s);
        window.press(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(window.shows(u"author:"_s), Patience);
        QCOMPARE(window.shell().listedPulls().size(), matching);
    }

    void wordsAreFoundInBodies()
    {
        WindowDriver window(m_sandbox);
        search(window, u"罕见"_s);
        QTRY_COMPARE_WITH_TIMEOUT(window.shell().listedPulls().size(), 1, Patience);
        QCOMPARE(window.shell().listedPulls().first()->number, HostilePull);
    }

    void thePaletteFindsAPullWhoseViolationIsMarked()
    {
        WindowDriver window(m_sandbox);
        window.press(Qt::Key_K, Qt::ControlModifier);
        window.type(u"#%1"_s.arg(MistypedPull));
        window.press(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(bodyOf(window).simplified().contains(u"Tidying Error, line 5"), Patience);
    }

    void thePaletteAndTheQueryTakeALink()
    {
        WindowDriver window(m_sandbox);
        const auto paste = [&window](const QString &text) {
            window.press(Qt::Key_K, Qt::ControlModifier);
            QApplication::activePopupWidget()->findChild<QLineEdit *>()->insert(text);
            window.press(Qt::Key_Return);
        };
        paste(Sandbox::repo().pullUrl(MistypedPull) + u"/files#diff-1"_s);
        QTRY_COMPARE_WITH_TIMEOUT(window.shell().selectedPulls().at(0)->number, MistypedPull, Patience);

        window.shell().showQuery(Sandbox::repo().pullUrl(HostilePull));
        QCOMPARE(window.shell().listedPulls().size(), 1);
        QCOMPARE(window.shell().listedPulls().first()->number, HostilePull);

        paste(u"https://github.com/someone/else/pull/7"_s);
        QTRY_VERIFY_WITH_TIMEOUT(window.find<ConnectDialog>(), Patience);
        QCOMPARE(window.find<ConnectDialog>()->findChild<QLineEdit *>()->text(), u"someone/else"_s);
    }

    void mineListsTheUsersOwn()
    {
        WindowDriver window(m_sandbox);
        const QString viewer = window.desk().repository().viewer;
        chooseView(window, u"Mine"_s);
        const QList<SummaryPtr> pulls = window.shell().listedPulls();
        const auto isOwn = [&viewer](const SummaryPtr &pull) { return pull->author == viewer; };
        QVERIFY(!pulls.isEmpty() && std::ranges::all_of(pulls, isOwn));
        QCOMPARE(pulls.size(), std::ranges::count_if(window.desk().openPulls(), isOwn));
    }

    void theSwitcherCountsYourTurn()
    {
        const Sandbox sandbox;
        VERIFY_OK(rememberRepository(sandbox.folders(), Sandbox::repo()));
        WindowDriver window(sandbox);
        QVERIFY(window.sync());
        QVERIFY(window.find<SyncIndicator>()->toolTip().contains(u"points left until"));
        QVERIFY(!window.find<QLabel>(u"syncBudget"_s));

        QVERIFY(window.click(u"Switch repository"_s));
        QTRY_VERIFY_WITH_TIMEOUT(window.find<QMenu>(), Patience);
        const int yourTurn = window.window().repositories().countOf(Sandbox::repo()).yourTurn;
        QCOMPARE(window.find<QMenu>()->actions().first()->text(), u"PaddlePaddle/Paddle\t%1 for you"_s.arg(yourTurn));
        QTRY_COMPARE_WITH_TIMEOUT(window.shell().listedPulls().size(), yourTurn, Patience);
        window.press(Qt::Key_Escape);
    }

    void hostileTextStaysText()
    {
        WindowDriver window(m_sandbox);
        QVERIFY(window.showPull(HostilePull));
        const QString inert = u"<h1>big</h1> evil <img src='file:///tmp/a.png'>"_s;
        QCOMPARE(window.find<QLabel>(u"detailTitle"_s)->text(), inert);
        QCOMPARE(window.find<QLabel>(u"detailTitle"_s)->textFormat(), Qt::PlainText);

        QTRY_VERIFY_WITH_TIMEOUT(bodyOf(window).contains(u"<script>go()</script>"), Patience);
        const QString html = window.find<MarkdownView>()->toHtml();
        QVERIFY(!html.contains(u"<img") && !html.contains(u"href=\"file:"));

        auto *table = window.find<PullTable>();
        const QModelIndex title = table->currentIndex().siblingAtColumn(int(ListColumn::Title));
        QCOMPARE(title.data(), inert);
        const QPoint at = table->visualRect(title).center();
        QHelpEvent hover(QEvent::ToolTip, at, table->viewport()->mapToGlobal(at));
        QApplication::sendEvent(table->viewport(), &hover);
        QVERIFY(QToolTip::text().contains(inert.toHtmlEscaped()));
        QToolTip::hideText();
    }

    void theRowBeingReadLingersWhenItStopsMatching()
    {
        WindowDriver window(m_sandbox);
        window.shell().showQuery(u"category:Inference"_s);
        const int number = window.shell().selectedPulls().at(0)->number;
        const qsizetype before = window.shell().listedPulls().size();
        VERIFY_OK(editMarks(window.workspace(), {number},
                            [](int, PullMarks &marks) { marks.assignment = {.categories = {u"CINN"_s}}; }));
        QTRY_COMPARE_WITH_TIMEOUT(window.shell().listedPulls().size(), before - 1, Patience);
        QCOMPARE(window.shell().selectedPulls().at(0)->number, number);
    }

    void viewsSettingsAndLayoutAreRemembered()
    {
        {
            WindowDriver window(m_sandbox);
            search(window, u"author:author-b"_s);
            window.press(Qt::Key_S, Qt::ControlModifier);
            window.type(u"Theirs"_s);
            window.press(Qt::Key_Return);
            QTRY_VERIFY_WITH_TIMEOUT(sidebarItem(window, u"Theirs"_s), Patience);

            window.press(Qt::Key_Comma, Qt::ControlModifier);
            QTRY_VERIFY_WITH_TIMEOUT(window.find<SettingsDialog>(), Patience);
            QVERIFY(window.click(u"Dark"_s) && window.click(u"CINN"_s) && window.click(u"Save"_s));
            QTRY_COMPARE_WITH_TIMEOUT(window.workspace().scope().categories, QStringList{u"CINN"_s}, Patience);
            chooseView(window, u"All open"_s);
            window.press(Qt::Key_P);
        }
        Theme::apply(ThemeMode::Light);
        WindowDriver window(m_sandbox);
        QVERIFY(Theme::isDark());
        QTRY_VERIFY_WITH_TIMEOUT(sidebarItem(window, u"Theirs"_s), Patience);
        chooseView(window, u"Theirs"_s);
        QCOMPARE(window.shell().selectedPulls().at(0)->author, u"author-b"_s);
        QVERIFY(!window.find<DetailPane>());
    }

    void theFirstRunLeadsFromTheDemoToARepository()
    {
        const Sandbox fresh;
        WindowDriver window(fresh);
        window.window().repositories().open({});
        QTRY_VERIFY_WITH_TIMEOUT(window.shows(u"This is a demo"_s), 2 * Patience);
        QVERIFY(window.click(u"Connect a repository…"_s));
        QTRY_VERIFY_WITH_TIMEOUT(window.shows(u"GH_TOKEN"_s), Patience);
        window.type(Sandbox::repo().toString() + u"\twrong-token"_s);
        window.press(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(window.find<ConnectDialog>()->findChild<QLineEdit *>()->isEnabled(), Patience);
        QVERIFY(knownRepositories(fresh.folders()).isEmpty());

        window.press(Qt::Key_A, Qt::ControlModifier);
        window.type(u"test-token"_s);
        window.press(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(window.shows(u"the token lasts until you quit"_s), Patience);
        QTRY_COMPARE_WITH_TIMEOUT(knownRepositories(fresh.folders()), QList{Sandbox::repo()}, Patience);
        QVERIFY(!window.desk().isDemo());
    }

    void opensFromTheCacheWithNoNetwork()
    {
        const QByteArray deadAddress = m_github->url().toUtf8();
        m_github.reset();
        qputenv("GITHUB_API_URL", deadAddress);
        qputenv("GH_TOKEN", "test-token");
        WindowDriver window(m_sandbox);
        chooseView(window, u"All open"_s);
        const qsizetype cached = window.shell().listedPulls().size();
        QVERIFY(cached > 10);
        QVERIFY(!window.sync());
        QCOMPARE(window.desk().syncStatus().error->kind, Error::Kind::Offline);
        QVERIFY(window.shows(window.desk().syncStatus().error->message));
        QCOMPARE(window.shell().listedPulls().size(), cached);
        QVERIFY(window.click(u"Try again"_s));
    }
};

PRDESK_TEST(MainWindowTest)

} // namespace prdesk

#include "tst_mainwindow.moc"
