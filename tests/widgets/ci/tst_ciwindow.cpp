#include "ci/benchmarkview.h"
#include "ci/disclosure.h"
#include "ci/failureview.h"
#include "ci/operatorgridview.h"
#include "ci/rankingcard.h"
#include "ci/tolerancechart.h"
#include "ci/trendchart.h"
#include "kit/pills.h"
#include "labeling/previewdialog.h"
#include "list/pulltable.h"
#include "live/desk.h"
#include "logs/logviewer.h"
#include "support/paths.h"
#include "support/registry.h"
#include "support/standin.h"
#include "support/windowdriver.h"
#include "workflows/ci/collect.h"

#include <QApplication>
#include <QClipboard>
#include <QTabBar>
#include <QTreeView>

namespace prdesk {

class CiWindowTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 30'000;

    std::unique_ptr<StandIn> m_github;
    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<WindowDriver> m_window;

    static void clickCell(QTreeView *view, int row, int column)
    {
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->visualRect(view->model()->index(row, column)).center());
    }

private slots:
    void initTestCase()
    {
        m_github = std::make_unique<StandIn>(QStringList{u"--world"_s, testPath(u"fixtures/ci/world.mjs"_s)});
        m_sandbox = std::make_unique<Sandbox>();
        m_window = std::make_unique<WindowDriver>(*m_sandbox);
        QVERIFY(m_window->sync());
        VERIFY_OK(collectResults(m_window->workspace(), ResultsScope::Recent, {}));
        m_window->shell().showQuery(u"is:open"_s);
    }

    void cleanupTestCase()
    {
        m_window.reset();
        m_sandbox.reset();
        m_github.reset();
    }

    void testsTabExplainsTheWorstFailure()
    {
        QVERIFY(m_window->showPull(1, u"tests"_s));
        QTRY_VERIFY_WITH_TIMEOUT(
            m_window->shows(u"1 new failure, 1 failure of unknown origin, 1 also fails on develop"_s), patience);
        QTRY_VERIFY(m_window->shows(u"This pull request changes paddle/phi/kernels/gpu/softmax_kernel.cu."_s));
        QVERIFY(m_window->shows(u"One of these must approve: reviewer-c, reviewer-d."_s));
        QVERIFY(m_window->find<ToleranceChart>()->accessibleName().contains(u"0.01563, 16× the allowed 0.001"));
        QTRY_VERIFY(m_window->find<FailureView>()->height()
                    >= m_window->find<FailureView>()->minimumSizeHint().height());
        QVERIFY(m_window->click(u"Copy the command that runs it locally"_s));
        QCOMPARE(QApplication::clipboard()->text(),
                 u"ctest --test-dir build --output-on-failure -R '^test_softmax_op$'"_s);
    }

    void aGridCellOpensItsFailure()
    {
        QVERIFY(m_window->showPull(1, u"tests"_s));
        auto *view = m_window->find<OperatorGridView>();
        QVERIFY(view);
        QVERIFY(!view->grid().complete);
        QVERIFY(m_window->click(u"Collect the rest"_s));
        QTRY_VERIFY_WITH_TIMEOUT(view->grid().complete, patience);
        const OperatorGrid grid = view->grid();
        QCOMPARE(grid.rows[2].name, u"rms_norm"_s);
        QVERIFY(grid.rows[2].isUntested());
        QCOMPARE(grid.rows[4].name, u"cumsum"_s);
        QStringList legend;
        for (const Pill &pill : view->findChild<PillRow *>()->pills())
            legend << pill.text;
        QCOMPARE(legend.join(u", "), u"New, Unknown origin, Fails elsewhere too, Flaky"_s);

        QVERIFY(!m_window->shows(u"It also fails in this job on develop"_s));
        clickCell(view->findChild<QTreeView *>(), 4, static_cast<int>(grid.backends.indexOf(u"CPU")) + 1);
        QTRY_VERIFY(m_window->shows(u"It also fails in this job on develop"_s));
    }

    void theFullLogOpens()
    {
        QVERIFY(m_window->showPull(2, u"tests"_s));
        QVERIFY(m_window->click(u"Full log"_s));
        QTRY_VERIFY_WITH_TIMEOUT(m_window->find<LogViewer>(), patience);
        QVERIFY(m_window->find<LogViewer>()->windowTitle().contains(u"Kernels (1/2)"));
        m_window->find<LogViewer>()->close();
    }

    void absentResultsAreNamed()
    {
        QVERIFY(m_window->showPull(3, u"tests"_s));
        QTRY_VERIFY_WITH_TIMEOUT(m_window->shows(u"Failed. Its log has expired."_s), patience);
        QVERIFY(m_window->shows(u"It ran outside GitHub Actions"_s));
        QVERIFY(m_window->click(u"Open the log of Expired"_s));
        QTRY_VERIFY_WITH_TIMEOUT(m_window->shows(u"The log of Expired could not be fetched."_s), patience);
    }

    void aFailedJobWithNoTestsCountsOnTheTab()
    {
        const auto badge = [this] {
            const auto *bar = m_window->find<QTabBar>();
            const auto *pills = qobject_cast<PillRow *>(bar->tabButton(bar->currentIndex(), QTabBar::RightSide));
            return pills ? pills->accessibleName() : QString();
        };
        QVERIFY(m_window->showPull(3, u"tests"_s));
        QTRY_COMPARE_WITH_TIMEOUT(badge(), u"3"_s, patience);
        // A job is not counted again beside its own failed test.
        QVERIFY(m_window->showPull(4, u"tests"_s));
        QTRY_COMPARE_WITH_TIMEOUT(badge(), u"1"_s, patience);
    }

    void benchmarksShowTheirHistory()
    {
        QVERIFY(m_window->showPull(1, u"benchmarks"_s));
        auto *trend = m_window->find<TrendChart>();
        QVERIFY(trend);
        QTRY_COMPARE_WITH_TIMEOUT(trend->content().trunk.size(), 6, patience);
        QCOMPARE(trend->content().comparison.head.name, u"matmul/float16"_s);

        clickCell(m_window->find<BenchmarkView>()->findChild<QTreeView *>(), 1, 0);
        QTRY_COMPARE_WITH_TIMEOUT(trend->content().comparison.head.name, u"topk/float16"_s, patience);
        QVERIFY(m_window->shows(u"recent runs swing by 25.0 %"_s));
        QVERIFY(m_window->click(u"Copy as Markdown"_s));
        QVERIFY(QApplication::clipboard()->text().section(u'\n', 2, 2).endsWith(u"| +33.7 % | Regressed |"));
    }

    void healthOpensThePullsOfAnEntry()
    {
        QWidget *page = m_window->shell().showPage(u"ci-health"_s);
        auto *list = page->findChild<RankingCard *>()->findChild<QTreeView *>();
        QTRY_VERIFY_WITH_TIMEOUT(list->isVisible(), patience);
        QCOMPARE(list->model()->index(0, 0).data().toString(), u"test_cumsum_op"_s);
        clickCell(list, 0, 0);
        QCOMPARE(m_window->shell().queryText(), u"#1,#4,#5"_s);
        QTRY_COMPARE_WITH_TIMEOUT(m_window->shell().listedPulls().size(), 3, patience);
    }

    void theReportIsCopiedOrPosted()
    {
        QVERIFY(m_window->showPull(1, u"tests"_s));
        QVERIFY(m_window->click(u"Report…"_s));
        QVERIFY(m_window->click(u"Copy as Markdown"_s));
        QVERIFY(QApplication::clipboard()->text().contains(u"`test_softmax_op`"));
        QVERIFY(m_window->click(u"Report…"_s));
        QVERIFY(m_window->click(u"Post as a comment"_s));
        QTRY_COMPARE_WITH_TIMEOUT(m_github->pull(1).value(u"comments").toArray().size(), 1, patience);
    }

    void anIncidentOffersToRerunAllThatItBlocks()
    {
        m_window->shell().showPage(u"ci-health"_s);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->shows(u"Blocked: #1, #4, #5"_s), patience);
        QVERIFY(m_window->click(u"Re-run all that it blocks…"_s));
        QTRY_VERIFY_WITH_TIMEOUT(m_window->shows(u"3 pull requests"_s), patience);
        m_window->find<PreviewDialog>()->reject();
    }

    void rerunTakesEverySelectedRow()
    {
        m_window->shell().showQuery(u"#2,#5"_s);
        QTRY_COMPARE_WITH_TIMEOUT(m_window->shell().listedPulls().size(), 2, patience);
        m_window->find<PullTable>()->selectAll();
        m_window->window().findChild<QAction *>(u"rerunFailed"_s)->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(m_window->shows(u"2 pull requests"_s), patience);
        QVERIFY(m_window->click(u"Write to GitHub"_s));
        QTRY_COMPARE_WITH_TIMEOUT(m_github->pull(2).value(u"checks").toArray().size(), 2, patience);
        QTRY_COMPARE_WITH_TIMEOUT(m_github->pull(5).value(u"checks").toArray().size(), 3, patience);
    }

    void failedJobsAreRerunThroughTheOutbox()
    {
        QVERIFY(m_window->showPull(4, u"tests"_s));
        QTRY_VERIFY_WITH_TIMEOUT(m_window->shows(u"Tests cover too little of the change"_s), patience);
        QVERIFY(m_window->click(u"Re-run failed jobs"_s));
        QVERIFY(!m_window->window().findChild<QAction *>(u"rerunFailed"_s)->isEnabled());
        QTRY_COMPARE_WITH_TIMEOUT(m_github->pull(4).value(u"checks").toArray().size(), 2, patience);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->shows(u"1 check has not finished"_s), patience);
    }

    void manyFailuresArriveInSteps()
    {
        FailureView view({});
        QList<JudgedTest> tests;
        for (int index = 0; index < 500; ++index)
            tests.append({.result = {.name = u"test_%1"_s.arg(index), .status = TestStatus::Failed}});
        view.setTests(tests);
        QCOMPARE(view.count(), 500);
        QCOMPARE(view.findChildren<Disclosure *>().size(), 30);
    }
};

PRDESK_TEST(CiWindowTest)

} // namespace prdesk

#include "tst_ciwindow.moc"
