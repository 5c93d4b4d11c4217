#include "domain/tr.h"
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
    void aFailedLoadIsShownUntilAnotherPullIsChosen()
    {
        DetailPane pane;
        const QSignalSpy retried(&pane, &DetailPane::retryRequested);
        const auto *waiting = pane.findChild<EmptyState *>();
        PullSummary pull;
        pull.number = 1;
        pane.showPull(pull, nullptr, {});
        pane.showProblem({Error::Kind::Storage, u"The disk failed."_s});
        pane.showPull(pull, nullptr, {});
        QCOMPARE(waiting->title(), u"The details could not be read"_s);
        waiting->findChild<QPushButton *>()->click();
        QCOMPARE(retried.size(), 1);

        pull.number = 2;
        pane.showPull(pull, nullptr, {});
        QCOMPARE(waiting->title(), QString());
    }
};

PRDESK_TEST(DetailPaneTest)

} // namespace prdesk

#include "tst_detailpane.moc"
