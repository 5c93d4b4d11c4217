#include "domain/text.h"
#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "live/desk.h"
#include "review/outboxdialog.h"
#include "review/outboxindicator.h"
#include "review/reviewdialog.h"
#include "review/threadstab.h"
#include "support/paths.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "support/standin.h"
#include "support/windowdriver.h"
#include "workflows/sync/sync.h"

#include <QAbstractItemModelTester>
#include <QListView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

namespace prdesk {

class ReviewingTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 60'000;

    void open(int number, const QString &tabId)
    {
        m_window.reset();
        m_window = std::make_unique<WindowDriver>(*m_sandbox);
        QVERIFY(m_window->showPull(number, tabId));
    }

    void fetch(int number) const { QCOMPARE(m_sandbox->run({u"show"_s, QString::number(number)}).exitCode, 0); }

    /// So that they stay in the outbox, to be looked at.
    void holdWrites() const { m_github->setFaults(R"([{"kind": "hang", "match": "mutation"}])"); }

    void start(int number, const QString &tabId, const QStringList &options = {})
    {
        m_github = std::make_unique<StandIn>(options);
        fetch(number);
        open(number, tabId);
    }

    QString typed() const
    {
        const auto *editor = m_window->find<QPlainTextEdit>();
        return editor ? editor->toPlainText() : QString();
    }

    void send(const QString &text) const
    {
        m_window->type(text);
        m_window->press(Qt::Key_Return, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(typed().isEmpty(), patience);
    }

    QJsonValue onServer(int number) const { return m_github->pull(number); }

    std::unique_ptr<StandIn> m_github;
    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<WindowDriver> m_window;

private slots:
    void init() { m_sandbox = std::make_unique<Sandbox>(); }

    void cleanup()
    {
        m_window.reset();
        m_github.reset();
    }

    void fromYourTurnToAnApprovalByKeyboard()
    {
        m_github = std::make_unique<StandIn>(QStringList{u"--world"_s, testPath(u"fixtures/review/diffs.mjs"_s)});
        m_window = std::make_unique<WindowDriver>(*m_sandbox);
        QVERIFY(m_window->sync());
        QVERIFY(m_window->shell().queryText().contains(u"turn:@me"));
        m_window->press(Qt::Key_J);
        m_window->press(Qt::Key_N);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->shows(u"these lines did not change"_s), patience);
        m_window->press(Qt::Key_R);
        send(u"Fine as it is, 谢谢"_s);
        m_window->press(Qt::Key_X);
        m_window->press(Qt::Key_V);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->find<ReviewDialog>(), patience);
        m_window->press(Qt::Key_Return, Qt::ControlModifier);

        QTRY_COMPARE_WITH_TIMEOUT(onServer(7)[u"reviews"][1][u"state"].toString(), u"APPROVED", patience);
        const QJsonValue thread = onServer(7)[u"threads"][0];
        QCOMPARE(thread[u"comments"].toArray().size(), 3);
        QCOMPARE(thread[u"comments"][2][u"body"].toString(), u"Fine as it is, 谢谢");
        QCOMPARE(thread[u"resolvedBy"].toString(), u"maintainer-a");
        QTRY_COMPARE_WITH_TIMEOUT(m_window->desk().pull(7)->turn.reason, Turn::Reason::Ready, patience);
    }

    void anAnsweredThreadOpensAtTheAnswer()
    {
        start(7, u"overview"_s, {u"--world"_s, testPath(u"fixtures/review/diffs.mjs"_s)});
        m_window->window().resize(1280, 600);
        m_window->press(Qt::Key_N);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->find<ThreadsTab>(), patience);
        const QScrollBar *bar = m_window->find<ThreadsTab>()->findChild<QScrollArea *>()->verticalScrollBar();
        QTRY_VERIFY_WITH_TIMEOUT(bar->maximum() > 0 && bar->value() == bar->maximum(), patience);
    }

    void keysStepThroughOpenThreadsAndOverrule()
    {
        start(120, u"threads"_s);
        const QListView *list = m_window->find<ThreadsTab>()->findChild<QListView *>();
        const QAbstractItemModelTester tester(list->model());
        for (const int row : {0, 1, 0}) {
            m_window->press(Qt::Key_N);
            QCOMPARE(list->currentIndex().row(), row);
        }
        m_window->press(Qt::Key_S, Qt::ShiftModifier);
        m_window->type(u"settled"_s);
        m_window->press(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->shows(u"1 of 3 open"_s), patience);
        QCOMPARE(list->currentIndex().row(), 0);
    }

    void onlyDoneWithChangedLinesIsResolved()
    {
        start(120, u"threads"_s);
        holdWrites();
        QVERIFY(m_window->click(u"Resolve 1 done"_s));
        QTRY_COMPARE_WITH_TIMEOUT(m_window->desk().outbox().size(), 1, patience);
        QCOMPARE(m_window->desk().outbox().first().write.thread(), m_window->desk().detail()->pull.threads.first().id);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->shows(u"Resolve a thread"_s), patience);
    }

    void aDraftSurvivesARestart()
    {
        start(120, u"threads"_s);
        m_window->press(Qt::Key_N);
        m_window->press(Qt::Key_R);
        m_window->type(u"Half a 想法"_s);
        m_window->press(Qt::Key_Escape);
        m_window->press(Qt::Key_N);
        QCOMPARE(typed(), u"");
        open(120, u"threads"_s);
        QTRY_COMPARE_WITH_TIMEOUT(typed(), u"Half a 想法", patience);
    }

    void aRefusedCommentKeepsItsText()
    {
        start(125, u"threads"_s);
        m_github->setFaults(
            R"([{"match": "addComment", "kind": "reply", "status": 403, "body": {"message": "Locked"}, "times": 2}])");
        m_window->press(Qt::Key_C);
        send(u"Worth keeping"_s);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->shows(u"Comment on #125"_s), patience);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->shows(u"Locked"_s), patience);
        QVERIFY(m_window->click(u"Edit"_s));
        QCOMPARE(typed(), u"Worth keeping");
        QTRY_VERIFY_WITH_TIMEOUT(m_window->desk().outbox().isEmpty(), patience);

        send(u"!"_s);
        QTRY_COMPARE_WITH_TIMEOUT(m_window->desk().outbox().value(0).state, OutboxEntry::State::Failed, patience);
        m_window->find<OutboxIndicator>()->click();
        for (QPushButton *button : m_window->find<OutboxDialog>()->findChildren<QPushButton *>()) {
            if (button->text() == u"Retry")
                QTest::mouseClick(button, Qt::LeftButton);
        }
        QTRY_COMPARE_WITH_TIMEOUT(onServer(125)[u"comments"][3][u"body"].toString(), u"Worth keeping!", patience);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->shows(u"Nothing waits to be sent"_s), patience);
    }

    void aCancelledReviewSendsNothingAndKeepsItsText()
    {
        start(122, u"overview"_s);
        m_window->press(Qt::Key_V);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->find<ReviewDialog>(), patience);
        m_window->type(u"Not yet"_s);
        QVERIFY(m_window->click(u"Cancel"_s));
        QTRY_VERIFY(!m_window->find<ReviewDialog>());
        m_window->press(Qt::Key_V);
        QTRY_COMPARE_WITH_TIMEOUT(typed(), u"Not yet"_s, patience);
        QVERIFY(m_window->desk().outbox().isEmpty());
    }

    void anApprovalOfCodeThatHasChangedWaitsForAWord()
    {
        start(122, u"overview"_s);
        m_window->press(Qt::Key_V);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->find<ReviewDialog>(), patience);
        const qsizetype reviews = onServer(122)[u"reviews"].toArray().size();
        m_github->patchPull(122, {{u"commits"_s, onServer(122)[u"commits"].toArray() << QJsonObject{
                                                     {u"at"_s, isoTime(QDateTime::currentDateTimeUtc())}}}});
        m_window->press(Qt::Key_Return, Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(m_window->desk().outbox().value(0).state, OutboxEntry::State::Held, patience);
        QCOMPARE(onServer(122)[u"reviews"].toArray().size(), reviews);

        m_window->find<OutboxIndicator>()->click();
        QTRY_VERIFY_WITH_TIMEOUT(m_window->find<OutboxDialog>(), patience);
        QVERIFY(m_window->shows(u"there was a push"_s));
        QVERIFY(m_window->click(u"Send anyway"_s));
        QTRY_COMPARE_WITH_TIMEOUT(onServer(122)[u"reviews"].toArray().size(), reviews + 1, patience);
    }

    void anAuthorCannotApprove()
    {
        m_github = std::make_unique<StandIn>();
        m_github->patchPull(122, {{u"author"_s, u"maintainer-a"_s}});
        fetch(122);
        holdWrites();
        open(122, u"threads"_s);
        m_window->press(Qt::Key_V);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->shows(u"cannot approve your own"_s), patience);
        m_window->press(Qt::Key_1, Qt::ControlModifier);
        send(u"A note"_s);
        QTRY_COMPARE_WITH_TIMEOUT(m_window->desk().outbox().size(), 1, patience);
        QCOMPARE(m_window->desk().outbox().first().write.as<SubmitReview>()->verdict, ReviewState::Commented);
    }
};

PRDESK_TEST(ReviewingTest)

} // namespace prdesk

#include "tst_reviewing.moc"
