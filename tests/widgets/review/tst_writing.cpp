#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "kit/controls.h"
#include "kit/markdownview.h"
#include "live/desk.h"
#include "review/pendingcard.h"
#include "review/reviewdialog.h"
#include "review/reviewsession.h"
#include "store/codec.h"
#include "support/paths.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "support/standin.h"
#include "support/windowdriver.h"
#include "workflows/outbox/outbox.h"
#include "workflows/review/diffs.h"
#include "workflows/review/drafts.h"
#include "workflows/review/texts.h"
#include "workflows/sync/sync.h"

namespace prdesk {

class WritingTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 30'000;

    void restart()
    {
        m_window.reset();
        m_window = std::make_unique<WindowDriver>(*m_sandbox);
        QVERIFY(m_window->showPull(7, u"threads"_s));
    }

    ReviewSession &session() const { return *m_window->window().findChild<ReviewSession *>(); }
    PullDiff diff() const { return *loadDiff(m_window->workspace(), m_window->desk().detail()->pull, {}, {}); }
    QJsonArray onServer(const QString &list) const { return m_github->pull(7)[list].toArray(); }

    void openDialog() const
    {
        m_window->press(Qt::Key_V);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->find<ReviewDialog>(), patience);
    }

    PendingComment begin(int file, int first, int last) const
    {
        const PullDiff shown = diff();
        const FileChange &change = shown.files[file];
        return *session().pending().begin(7, shown.head, change, {change.path, last, first == last ? 0 : first});
    }

    void add(int file, int first, int last, const QString &body) const
    {
        PendingComment comment = begin(file, first, last);
        comment.body = body;
        session().pending().save(comment);
    }

    /// Puts two lines at the top of the first file, and rewrites the changed line of the second.
    void push() const
    {
        const auto text = [this](int file) {
            const FileAt at{diff().head, diff().files[file].path};
            return loadTexts(m_window->workspace(), {at}, {})->value(at).text;
        };
        const QJsonObject writes{{diff().files[0].path, u"// One\n// Two\n"_s + text(0)},
                                 {diff().files[1].path, text(1).replace(u"int64_t"_s, u"size_t"_s)}};
        const QString before = m_window->desk().detail()->pull.headOid;
        m_github->control("POST", u"push"_s, toJsonText(QJsonObject{{u"pull"_s, 7}, {u"writes"_s, writes}}));
        VERIFY_OK(refreshPulls(m_window->workspace(), {7}, {}));
        QTRY_VERIFY_WITH_TIMEOUT(m_window->desk().detail()->pull.headOid != before, patience);
    }

    QStringList threadsOnServer() const
    {
        QStringList threads;
        for (const QJsonValue thread : onServer(u"threads"_s)) {
            threads << u"%1-%2 %3"_s.arg(thread[u"startLine"].toInt())
                           .arg(thread[u"line"].toInt())
                           .arg(thread[u"comments"][0][u"body"].toString());
        }
        return threads;
    }

    std::unique_ptr<StandIn> m_github;
    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<WindowDriver> m_window;

private slots:
    void init()
    {
        m_sandbox = std::make_unique<Sandbox>();
        m_github = std::make_unique<StandIn>(QStringList{u"--world"_s, testPath(u"fixtures/review/rounds.mjs"_s)});
        VERIFY_OK(refreshPulls(*m_sandbox->openWorkspace(), {7}, {}));
        restart();
    }

    void cleanup()
    {
        m_window.reset();
        m_github.reset();
    }

    void aReviewOutlivesARestartAndAPush()
    {
        add(0, 7, 8, u"Moves"_s);
        add(1, 7, 7, u"Asks"_s);
        session().drafts().setText(begin(2, 7, 7).id, u"Half a thought"_s);
        openDialog();
        m_window->press(Qt::Key_2, Qt::ControlModifier);
        m_window->type(u"Not yet"_s);
        const QString read = diff().head;
        restart();
        push();
        QCOMPARE(session().seenCommit(m_window->desk().detail()->pull), read);

        session().noteSeenCommit(7, diff().head);
        openDialog();
        QCOMPARE(m_window->find<ReviewDialog>()->findChild<SegmentedSwitch *>()->currentIndex(), 1);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->shows(u"op10.cu:9-10"_s), patience);
        m_window->press(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(m_window->shows(u"Say where it goes"_s));
        QVERIFY(m_window->click(u"Choose a line…"_s));
        m_window->type(u"size_t"_s);
        m_window->press(Qt::Key_Return);
        m_window->press(Qt::Key_Return, Qt::ControlModifier);

        QTRY_COMPARE_WITH_TIMEOUT(onServer(u"reviews"_s).at(0)[u"state"].toString(), u"CHANGES_REQUESTED", patience);
        QCOMPARE(onServer(u"reviews"_s).at(0)[u"body"].toString(), u"Not yet");
        QCOMPARE(threadsOnServer(), (QStringList{u"9-10 Moves"_s, u"0-7 Asks"_s}));
        restart();
        QTRY_COMPARE_WITH_TIMEOUT(session().pending().comments(7).size(), 1, patience);
        QCOMPARE(session().pending().comments(7).first().text(), u"Half a thought");
        QVERIFY(!session().keptVerdict(7));
    }

    void aSuggestionOnARangeIsSentAtOnce()
    {
        begin(0, 7, 8);
        openDialog();
        QTRY_VERIFY_WITH_TIMEOUT(m_window->find<PendingCard>(), patience);
        m_window->find<PendingCard>()->startEditing();
        m_window->type(u"@auth"_s);
        m_window->press(Qt::Key_Return);
        m_window->press(Qt::Key_G, Qt::ControlModifier);
        m_window->type(u" // ok"_s);
        m_window->press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->find<MarkdownView>()->toPlainText().count(u"x.numel()"_s) == 2, patience);
        m_window->press(Qt::Key_Return, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_COMPARE_WITH_TIMEOUT(threadsOnServer(),
                                  QStringList{u"7-8 @author-a \n```suggestion\n  const int64_t count = x.numel();\n"
                                              "  T* data = ctx.Alloc<T>(out); // ok\n```\n"_s},
                                  patience);
        QVERIFY(session().pending().comments(7).isEmpty());
    }

    void aRefusedReviewComesBackToBeEdited()
    {
        m_github->setFaults(R"([{"kind": "reply", "status": 403, "match": "mutation"}])");
        add(0, 7, 7, u"Kept"_s);
        openDialog();
        m_window->type(u"Words"_s);
        m_window->press(Qt::Key_Return, Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(m_window->desk().outbox().value(0).state, OutboxEntry::State::Failed, patience);
        QVERIFY(m_window->click(u"Edit"_s));
        QTRY_VERIFY_WITH_TIMEOUT(m_window->find<PendingCard>() && m_window->desk().outbox().isEmpty(), patience);
        m_window->press(Qt::Key_Return, Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(onServer(u"reviews"_s).at(0)[u"state"].toString(), u"COMMENTED", patience);
        QCOMPARE(onServer(u"reviews"_s).at(0)[u"body"].toString(), u"Words");
        QCOMPARE(threadsOnServer(), QStringList{u"0-7 Kept"_s});
    }

    void aDraftOfTheFirstReleaseIsFound()
    {
        VERIFY_OK(saveDraft(m_window->workspace(), u"7/old-line/7/kernels/op10.cu"_s, u"w"_s, u"Earlier"_s, {}));
        restart();
        openDialog();
        QTRY_VERIFY_WITH_TIMEOUT(m_window->shows(u"kernels/op10.cu:7 (old side)"_s), patience);
        QCOMPARE(session().pending().comments(7, diff()).first().text(), u"Earlier");
    }

    void onesOwnCommentIsEditedAndDeleted()
    {
        VERIFY_OK(sendAndWait(m_window->workspace(),
                              StartThread{.number = 7, .path = u"kernels/op10.cu"_s, .line = 7, .text = u"Why"_s}, {}));
        QTRY_COMPARE_WITH_TIMEOUT(m_window->desk().detail()->discussions.size(), 1, patience);
        m_window->press(Qt::Key_N);
        QVERIFY(m_window->click(u"Edit your comment"_s));
        m_window->type(u" not?"_s);
        m_github->setFaults(R"([{"kind": "lost-reply", "match": "mutation", "times": 2}])");
        m_window->press(Qt::Key_Return, Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(threadsOnServer(), QStringList{u"0-7 Why not?"_s}, patience);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->desk().outbox().isEmpty(), patience);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->desk().detail()->discussions[0].comments[0].body.endsWith(u'?'), patience);
        QVERIFY(m_window->click(u"Delete your comment"_s) && m_window->click(u"Delete"_s));
        QTRY_VERIFY_WITH_TIMEOUT(threadsOnServer().isEmpty() && m_window->desk().outbox().isEmpty(), patience);
        QCOMPARE(m_github->stats()[u"writes"].toArray().size(), 3);
    }

    void viewedMarksWorkOfflineAndEndWithAChange()
    {
        const PullDiff read = diff();
        const auto states = [&] {
            QStringList names;
            for (const FileChange &file : read.files.first(4))
                names << nameOf(session().viewed().state(file.path));
            return names.join(u' ');
        };
        session().viewed().follow(7, read.head);
        session().viewed().set(read.files[0], true);
        QTRY_COMPARE_WITH_TIMEOUT(m_github->stats()[u"writes"].toArray().size(), 1, patience);
        QTRY_VERIFY_WITH_TIMEOUT(unfinishedWrites(m_window->workspace())->isEmpty(), patience);

        m_github->setFaults(R"([{"kind": "drop", "match": "Viewed", "times": 1000}])");
        session().viewed().set(read.files[1], true);
        session().viewed().set(read.files[2], true);
        restart();
        session().viewed().follow(7, read.head);
        QTRY_COMPARE_WITH_TIMEOUT(states(), u"viewed viewed viewed unviewed", patience);

        push();
        m_github->setFaults("[]");
        VERIFY_OK(sendOutbox(m_window->workspace(), {}));
        session().viewed().follow(7, diff().head);
        QTRY_COMPARE_WITH_TIMEOUT(states(), u"changed unviewed viewed unviewed", patience);
    }
};

PRDESK_TEST(WritingTest)

} // namespace prdesk

#include "tst_writing.moc"
