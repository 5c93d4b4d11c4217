#include "dashboard/chart.h"
#include "live/desk.h"
#include "support/registry.h"
#include "support/standin.h"
#include "support/windowdriver.h"

#include "domain/tr.h"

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

private slots:
    void marksFollowTheQueryAndOpenTheirPulls()
    {
        const StandIn github;
        const Sandbox sandbox;
        QCOMPARE(sandbox.run({u"sync"_s, u"--all"_s, u"--results=none"_s}).exitCode, 0);
        WindowDriver window(sandbox);
        Shell &shell = window.shell();
        const auto showDashboard = [&](const QString &query) {
            shell.showQuery(query);
            return shell.showPage(u"dashboard"_s)->findChildren<Chart *>();
        };
        const QList<Chart *> charts = showDashboard(u"#14,#23,#24 type:\"New features\""_s);
        QCOMPARE(charts.size(), 5);
        Chart *activity = charts[2];
        QTRY_COMPARE_WITH_TIMEOUT(tallied(activity, u"Merged"_s), 3, patience);
        QVERIFY(charts[0]->marks().isEmpty());

        const QString query = u"author:author-a"_s;
        showDashboard(query);
        QTRY_VERIFY_WITH_TIMEOUT(!charts[0]->marks().isEmpty(), patience);
        QVERIFY(tallied(activity, u"Merged"_s) > 3);
        for (Chart *chart : charts) {
            const QList<Chart::Mark> marks = chart->marks();
            QVERIFY2(!marks.isEmpty(), qPrintable(chart->accessibleName()));
            for (const Chart::Mark &mark : {marks.first(), marks[marks.size() / 2], marks.last()}) {
                showDashboard(query);
                QTest::mouseClick(chart, Qt::LeftButton, {}, mark.rect.center());
                QCOMPARE(shell.queryText(), query + u' ' + mark.tally.terms);
                QTRY_COMPARE_WITH_TIMEOUT(shell.listedPulls().size(), mark.tally.count, patience);
                QVERIFY(!chart->isVisible());
            }
        }

        showDashboard(query);
        Chart *heatMap = charts.last();
        heatMap->setFocus();
        window.press(Qt::Key_Right);
        window.press(Qt::Key_Return);
        QVERIFY2(shell.queryText().contains(u"category:") && shell.queryText().contains(u"type:"),
                 qPrintable(shell.queryText()));
    }
};

PRDESK_TEST(DashboardTest)

} // namespace prdesk

#include "tst_dashboard.moc"
