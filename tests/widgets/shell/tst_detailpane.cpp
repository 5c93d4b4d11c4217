#include "domain/profile/taxonomy.h"
#include "domain/tr.h"
#include "items/list/columns.h"
#include "kit/panels.h"
#include "shell/detailpane.h"
#include "support/registry.h"

#include <QPushButton>
#include <QSignalSpy>

namespace prdesk {

class DetailPaneTest : public QObject
{
    Q_OBJECT

private slots:
    void aSetAsidePullSaysSoInItsRowAndHeader()
    {
        DetailPane pane;
        PullSummary pull;
        pull.number = 1;
        pull.problem = u"The diff is too large."_s;
        pane.showPull(pull, nullptr, {}, {});
        const auto *banner = pane.findChild<Banner *>();
        QVERIFY(banner->isVisibleTo(&pane) && banner->message().contains(pull.problem));
        QVERIFY(cellDescription(pull, ListColumn::Title).contains(banner->message()));

        pull.problem.clear();
        pane.showPull(pull, nullptr, {}, {});
        QVERIFY(!banner->isVisibleTo(&pane));
    }

    void aFailedLoadIsShownUntilAnotherPullIsChosen()
    {
        DetailPane pane;
        const QSignalSpy retried(&pane, &DetailPane::retryRequested);
        const auto *waiting = pane.findChild<EmptyState *>();
        PullSummary pull;
        pull.number = 1;
        pane.showPull(pull, nullptr, {}, {});
        pane.showProblem({Error::Kind::Storage, u"The disk failed."_s});
        pane.showPull(pull, nullptr, {}, {});
        QCOMPARE(waiting->title(), u"The details could not be read"_s);
        waiting->findChild<QPushButton *>()->click();
        QCOMPARE(retried.size(), 1);

        pull.number = 2;
        pane.showPull(pull, nullptr, {}, {});
        QCOMPARE(waiting->title(), QString());
    }
};

PRDESK_TEST(DetailPaneTest)

} // namespace prdesk

#include "tst_detailpane.moc"
