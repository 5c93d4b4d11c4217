#include "diff/patchview.h"
#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "kit/markdownview.h"
#include "kit/picker.h"
#include "live/desk.h"
#include "review/reviewsession.h"
#include "support/paths.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "support/standin.h"
#include "support/windowdriver.h"
#include "workflows/review/viewedmarks.h"
#include "workflows/sync/sync.h"

#include <QApplication>

namespace prdesk {

class ReadingTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 60'000;

    void open()
    {
        m_window.reset();
        m_window = std::make_unique<WindowDriver>(*m_sandbox);
        QVERIFY(m_window->showPull(7));
        m_window->press(Qt::Key_D);
        QTRY_VERIFY_WITH_TIMEOUT(hasLine(u"Narrow(50)"_s) && view()->files().last().folded, patience);
    }

    PatchView *view() const { return m_window->find<PatchView>(u"diff"_s); }
    ReviewSession &session() const { return *m_window->shell().findChild<ReviewSession *>(); }
    QString selected() const { return view()->selectedLines().value(0).text.trimmed(); }

    /// Folded and unrevealed lines do not count.
    bool hasLine(const QString &text) const
    {
        return view() && std::ranges::any_of(view()->rows(), [&](const PatchRow &row) {
                   return row.isCode() && describeRow(view()->files()[row.file], row).contains(text);
               });
    }

    void write(const QString &text) const
    {
        m_window->type(text);
        m_window->press(Qt::Key_Return, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(view()->hasFocus(), patience);
    }

    std::unique_ptr<StandIn> m_github;
    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<WindowDriver> m_window;

private slots:
    void init()
    {
        m_github = std::make_unique<StandIn>(QStringList{u"--world"_s, testPath(u"fixtures/review/reading.mjs"_s)});
        m_sandbox = std::make_unique<Sandbox>();
        QCOMPARE(m_sandbox->run({u"sync"_s}).exitCode, 0);
        open();
    }

    void cleanup()
    {
        m_window.reset();
        m_github.reset();
    }

    void aDiffIsReadByKeyboard()
    {
        QVERIFY(m_window->shell().isFullWindow());
        QVERIFY(!hasLine(u"version"_s) && !hasLine(u"Step(30)"_s));
        m_window->press(Qt::Key_D);
        QCOMPARE(selected(), u"Step(50);");
        m_window->press(Qt::Key_E, Qt::ShiftModifier);
        QTRY_VERIFY_WITH_TIMEOUT(hasLine(u"Step(1)"_s) && hasLine(u"Line 121:   Step(120)"_s), patience);
        QCOMPARE(selected(), u"Step(50);");
        m_window->press(Qt::Key_B);
        QCOMPARE(selected(), u"Narrow(50);");
        m_window->press(Qt::Key_N);
        m_window->press(Qt::Key_N);
        QVERIFY(m_window->shows(u"'Missing' was not declared"_s));
        m_window->press(Qt::Key_K);
        QCOMPARE(selected(), u"Missing(90);");

        m_window->press(Qt::Key_W);
        QTRY_COMPARE_WITH_TIMEOUT(view()->files()[2].notice, u"Only white space changed."_s, patience);
        m_window->press(Qt::Key_S);
        QVERIFY(!hasLine(u"Narrow"_s) && m_window->shows(u"1 of 4 files viewed"_s));
        QCOMPARE(view()->currentFile(), 1);

        m_window->press(Qt::Key_F, Qt::ControlModifier);
        m_window->type(u"VERSION = 2"_s);
        QTRY_COMPARE_WITH_TIMEOUT(selected(), u"version = 2"_s, patience);
        m_window->press(Qt::Key_Escape);
        QVERIFY(m_window->shell().isFullWindow());
        m_window->press(Qt::Key_2);
        QTRY_VERIFY_WITH_TIMEOUT(view() && view()->files().size() == 1 && hasLine(u"return x"_s), patience);
        m_window->press(Qt::Key_Escape);
        QVERIFY(!m_window->shell().isFullWindow());
    }

    void commentsStandAtTheirLinesEvenOffline()
    {
        m_github->setFaults(R"([{"kind": "drop", "times": 1000}])");
        m_window->press(Qt::Key_D);
        m_window->press(Qt::Key_Return);
        write(u"Was this wrong?"_s);
        m_window->press(Qt::Key_J);
        m_window->press(Qt::Key_J, Qt::ShiftModifier);
        m_window->press(Qt::Key_C);
        m_window->type(u"Half a 想法"_s);
        m_window->press(Qt::Key_Escape);
        m_window->press(Qt::Key_Up);
        m_window->press(Qt::Key_R);
        write(u"Still open"_s);
        QTRY_COMPARE_WITH_TIMEOUT(m_window->desk().outbox().size(), 1, patience);
        QCOMPARE(m_window->desk().outbox().first().write.thread(), m_window->desk().detail()->pull.threads.first().id);

        open();
        const QList<PendingComment> comments = session().pending().comments(7);
        QCOMPARE(comments.size(), 2);
        QVERIFY(comments[0].at == LineSpan({u"ops/clip.cc"_s, 50, 0, true}));
        QVERIFY(comments[1].at == LineSpan({u"ops/clip.cc"_s, 51, 50, false}));
        const QList<PatchRow> paired = layOutPatch(view()->files(), {.sideBySide = true});
        QCOMPARE(std::ranges::count(paired, std::optional(Tone::Accent), &PatchRow::oldMark), 1);
        for (int card = 0; card < 3; ++card)
            m_window->press(Qt::Key_N);
        QCOMPARE(view()->currentCard(), comments[1].id);
        QCOMPARE(comments[1].text(), u"Half a 想法");
        for (int card = 0; card < 2; ++card)
            m_window->press(Qt::Key_N);
        QTRY_COMPARE_WITH_TIMEOUT(view()->card(view()->currentCard())->findChild<MarkdownView *>()->toPlainText(),
                                  u"Begun in the browser"_s, patience);
    }

    void aPushLeavesTheDiffAndTheVerdictWhereTheyWere()
    {
        const QString seen = m_window->desk().detail()->pull.headOid;
        m_github->control("POST", u"push"_s,
                          R"({"pull": 7, "writes": {"python/clip.py": "unseen\n", "a.png": "\u0000"}})");
        VERIFY_OK(refreshPulls(m_window->workspace(), {7}, {}));
        QTRY_VERIFY_WITH_TIMEOUT(m_window->shows(u"There is a newer commit"_s), patience);
        QVERIFY(hasLine(u"Narrow"_s) && !hasLine(u"unseen"_s));
        const PullRequest pushed = m_window->desk().detail()->pull;
        QCOMPARE(session().seenCommit(pushed), seen);

        m_window->press(Qt::Key_R, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(hasLine(u"unseen"_s), patience);
        QCOMPARE(session().seenCommit(pushed), pushed.headOid);
        QVERIFY(!m_window->shows(u"There is a newer commit"_s) && !m_window->shows(u"was not declared"_s));

        QVERIFY(view()->files().first().notice.contains(u"no diff"));
        m_window->press(Qt::Key_J);
        m_window->press(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(view()->files().first().notice.contains(u"binary"), patience);
    }

    void commitsAreChosenOneByOneOrFromOneOn()
    {
        m_github->control("POST", u"push"_s, R"({"branch": "develop", "writes": {"trunk.txt": "theirs\n"}})");
        m_github->control("POST", u"push"_s,
                          R"({"pull": 7, "how": "merge", "message": "Catch up", "writes": {"mended.txt": "a\n"}})");
        m_github->control("POST", u"push"_s, R"({"pull": 7, "message": "Last", "writes": {"last.txt": "b\n"}})");
        VERIFY_OK(refreshPulls(m_window->workspace(), {7}, {}));
        QTRY_VERIFY_WITH_TIMEOUT(m_window->shows(u"There is a newer commit"_s), patience);
        m_window->press(Qt::Key_R, Qt::ControlModifier);
        const auto expect = [this](const QString &wanted) {
            const auto paths = [this] {
                QStringList found;
                for (const PatchFile &file : view() ? view()->files() : QList<PatchFile>())
                    found << file.change.path;
                return found.join(u' ');
            };
            QTRY_COMPARE_WITH_TIMEOUT(paths(), wanted, patience);
        };
        const auto choose = [&](int row, const QString &wanted) {
            m_window->press(Qt::Key_4);
            QVERIFY(m_window->find<Picker>());
            for (; row > 0; --row)
                m_window->press(Qt::Key_Down);
            m_window->press(Qt::Key_Return);
            expect(wanted);
        };
        const QString all = u"last.txt mended.txt ops/clip.cc poetry.lock python/clip.py tables/ops.txt"_s;
        expect(all);
        choose(1, u"ops/clip.cc poetry.lock tables/ops.txt"_s);
        choose(2, u"python/clip.py"_s);
        choose(3, u"mended.txt"_s);
        choose(4, u"last.txt"_s);
        choose(5, u"last.txt mended.txt python/clip.py"_s);
        choose(6, u"last.txt mended.txt"_s);
        choose(0, all);
    }

    void aHashOffersIssues()
    {
        m_window->press(Qt::Key_D);
        m_window->press(Qt::Key_Return);
        const auto complete = [this](const QString &typed) {
            m_window->type(typed);
            QTRY_VERIFY_WITH_TIMEOUT(QApplication::activePopupWidget(), patience);
            m_window->press(Qt::Key_Return);
        };
        complete(u"#recen"_s);
        complete(u"#ancient"_s);
        write({});
        QCOMPARE(session().pending().comments(7).value(0).body.trimmed(), u"#200 #3");
    }

    void aListThatLeadsNowhereIsNotTakenForWhole()
    {
        m_window.reset();
        m_github->setFaults(R"([{"kind": "reply", "match": "query Viewed", "times": 1000, "status": 200, "body":
            {"data": {"repository": {"pullRequest": {"files": {"pageInfo": {"hasNextPage": true}}}}}}}])");
        const Result<ViewedMarks> marks = fetchViewedMarks(*m_sandbox->openWorkspace(), 7, {});
        QVERIFY(!marks && marks.error().message.contains(u"part of a list"));
    }
};

PRDESK_TEST(ReadingTest)

} // namespace prdesk

#include "tst_reading.moc"
