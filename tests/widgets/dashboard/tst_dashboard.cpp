#include "dashboard/chart.h"
#include "demo/demo.h"
#include "live/desk.h"
#include "support/registry.h"
#include "support/standin.h"
#include "support/windowdriver.h"

#include "domain/tr.h"

#include <QClipboard>
#include <QGuiApplication>

namespace prdesk {

class DashboardTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 60'000;

    static int tallied(const Chart *chart, const QString &name)
    {
        int count = 0;
        for (const Chart::Mark &mark : chart->marks())
            count += mark.name.endsWith(name) ? mark.tally.count : 0;
        return count;
    }

    static void checkMarks(Shell &shell, Chart *chart, const QString &query)
    {
        const QList<Chart::Mark> marks = chart->marks();
        QVERIFY2(!marks.isEmpty(), qPrintable(chart->accessibleName()));
        for (const Chart::Mark &mark : {marks.first(), marks[marks.size() / 2], marks.last()}) {
            shell.showPage(u"dashboard"_s);
            QTest::mouseClick(chart, Qt::LeftButton, {}, mark.rect.center());
            QCOMPARE(shell.queryText(), QString(query + u' ' + mark.tally.terms).trimmed());
            QTRY_COMPARE_WITH_TIMEOUT(shell.listedPulls().size(), mark.tally.count, patience);
            QVERIFY(!chart->isVisible());
        }
    }

private slots:
    void marksFollowTheQueryAndOpenTheirPulls()
    {
        const StandIn github;
        const Sandbox sandbox;
        QCOMPARE(sandbox.run({u"sync"_s, u"--all"_s, u"--results=none"_s}).exitCode, 0);
        WindowDriver window(sandbox);
        Shell &shell = window.shell();
        QTRY_VERIFY_WITH_TIMEOUT(shell.desk().isHistoryLoaded(), patience);
        shell.showQuery(u"turn:reviewer"_s);
        const QList<Chart *> charts = shell.showPage(u"dashboard"_s)->findChildren<Chart *>();
        QCOMPARE(shell.queryText(), QString());
        const auto chartNamed = [&charts](const QString &name) {
            return *std::ranges::find(charts, name, &QWidget::accessibleName);
        };
        Chart *activity = chartNamed(u"Opened and merged"_s);
        Chart *turns = chartNamed(u"Whose turn"_s);
        shell.showPage(u"dashboard"_s, u"#14,#23,#24 type:\"New features\""_s);
        QTRY_COMPARE_WITH_TIMEOUT(tallied(activity, u"Merged"_s), 3, patience);
        QVERIFY(turns->marks().isEmpty());

        const QString query = u"author:author-a"_s;
        shell.showPage(u"dashboard"_s, query);
        QTRY_VERIFY_WITH_TIMEOUT(!turns->marks().isEmpty(), patience);
        QVERIFY(tallied(activity, u"Merged"_s) > 3);
        for (Chart *chart : {activity, turns, chartNamed(u"Time to first review"_s)})
            checkMarks(shell, chart, query);
    }

    void theDemoFillsEveryChartAndTheDigest()
    {
        const Sandbox sandbox;
        const Result<std::shared_ptr<Workspace>> demo = openDemo();
        QVERIFY(demo);
        WindowDriver window(sandbox, *demo);
        Shell &shell = window.shell();
        QTRY_VERIFY_WITH_TIMEOUT(shell.desk().isHistoryLoaded(), patience);
        const QList<Chart *> charts = shell.showPage(u"dashboard"_s)->findChildren<Chart *>();
        QCOMPARE(charts.size(), 10);
        for (Chart *chart : charts) {
            shell.showPage(u"dashboard"_s);
            QVERIFY(!chart->accessibleName().isEmpty() && !chart->accessibleDescription().isEmpty());
            QTRY_VERIFY2_WITH_TIMEOUT(!chart->marks().isEmpty(), qPrintable(chart->accessibleName()), patience);
            checkMarks(shell, chart, {});
        }

        shell.showPage(u"dashboard"_s);
        charts.last()->setFocus();
        window.press(Qt::Key_Right);
        window.press(Qt::Key_Return);
        QVERIFY2(shell.queryText().contains(u"category:") && shell.queryText().contains(u"type:"),
                 qPrintable(shell.queryText()));

        shell.showPage(u"dashboard"_s);
        QVERIFY(window.click(u"Weekly digest…"_s) && window.click(u"中文"_s) && window.click(u"Copy as Markdown"_s));
        QVERIFY(QGuiApplication::clipboard()->text().contains(u"### 算子机制"));
    }
};

PRDESK_TEST(DashboardTest)

} // namespace prdesk

#include "tst_dashboard.moc"
