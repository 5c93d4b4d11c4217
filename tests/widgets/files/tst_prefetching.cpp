#include "live/desk.h"
#include "support/registry.h"
#include "support/standin.h"
#include "support/windowdriver.h"
#include "workflows/pulls.h"
#include "workflows/review/diffs.h"

namespace prdesk {

class PrefetchingTest : public QObject
{
    Q_OBJECT

private slots:
    void theDiffsOfYourTurnAreStoredAfterASync()
    {
        const StandIn github;
        const Sandbox sandbox;
        WindowDriver window(sandbox);
        // Some become the user’s turn only once the first sync’s CI results are read.
        QVERIFY(window.sync() && window.sync());
        const auto numbersWhere = [&window](const auto &holds) {
            QList<int> numbers;
            for (const SummaryPtr &row : window.desk().openPulls()) {
                if (holds(*row))
                    numbers << row->number;
            }
            return numbers;
        };
        const auto isMine = [](const PullSummary &row) { return row.myTurn; };
        const auto isStored = [&window](const PullSummary &row) {
            return storedDiff(window.workspace(), *cachedPull(window.workspace(), row.number), {}).has_value();
        };
        QVERIFY(!numbersWhere(isMine).isEmpty());
        QTRY_COMPARE_WITH_TIMEOUT(numbersWhere(isStored), numbersWhere(isMine), 20'000);
    }
};

PRDESK_TEST(PrefetchingTest)

} // namespace prdesk

#include "tst_prefetching.moc"
