#include "rules/review/answers.h"
#include "rules/review/pullstory.h"
#include "support/registry.h"

namespace prdesk {

class DiscussionsTest : public QObject
{
    Q_OBJECT

    static PullStory asked() { return PullStory().opensThread("reviewer-a", u"Please check the rank."_s); }
    static PullStory done() { return asked().replies("author-a", u"Done"_s); }
    static QList<FileChange> edit(const QString &patch, const QString &path = u"a.cc"_s)
    {
        return {{.path = path, .patch = patch}};
    }
    static void row(const char *name, const PullStory &story, const char *expected)
    {
        QTest::newRow(name) << story.states() << QString::fromUtf8(expected);
    }
    static void compareRow()
    {
        QFETCH(QString, found);
        QFETCH(QString, expected);
        QCOMPARE(found, expected);
    }

private slots:
    void threads_data()
    {
        QTest::addColumn<QString>("found");
        QTest::addColumn<QString>("expected");
        row("own note", PullStory().opensThread("author-a", u"This mirrors the CPU kernel."_s), "inline:settled");
        row("a question on a note, and the author's OK",
            PullStory()
                .opensThread("author-a", u"Note."_s)
                .replies("reviewer-a", u"Why?"_s)
                .replies("author-a", u"OK"_s),
            "inline:awaiting-author");
        row("thanks before any answer", asked().replies("reviewer-a", u"Thanks!"_s), "inline:awaiting-author");
        row("another's OK", done().replies("reviewer-b", u"OK"_s), "inline:claimed-done");
        row("thanks after done", done().replies("author-a", u"Thanks!"_s), "inline:claimed-done");
        row("done taken back", done().replies("author-a", u"Wait, it fails."_s), "inline:awaiting-reviewer");
        row("a call after done", done().replies("author-a", u"@reviewer-a PTAL"_s), "inline:claimed-done");
        row("a bot's reply", done().replies("codecov-commenter", u"Not covered."_s), "inline:claimed-done");
        row("a bot's thread", PullStory().opensThread("paddle-bot", u"Fix this."_s), "");
        row("a reviewer bot", PullStory().opensThread("risemeup1111", u"P1: fix this."_s), "inline:awaiting-author");
        row("approved after the answer", done().approves("reviewer-a"), "inline:settled");
        row("another approved", done().approves("reviewer-b"), "inline:claimed-done(nit)");
        row("approved with no answer", asked().approves("reviewer-a"), "inline:awaiting-author(nit)");
        row("answered after the approval", asked().approves("reviewer-a").replies("author-a", u"Done"_s),
            "inline:claimed-done(nit)");
        row("insisted, then approved", done().replies("reviewer-a", u"Still wrong."_s).approves("reviewer-a"),
            "inline:awaiting-author(nit)");
        row("asked after approving", PullStory().approves("reviewer-a").opensThread("reviewer-a", u"Why?"_s),
            "inline:awaiting-author");
        row("approved after the file changed", asked().pushes(edit({})).approves("reviewer-a"), "inline:settled");
        row("approved after another file changed", asked().pushes(edit({}, u"b.cc"_s)).approves("reviewer-a"),
            "inline:awaiting-author(nit)");
        row("a proposal to defer, accepted",
            asked().replies("author-a", u"可以放到下个 PR 吗？"_s).replies("reviewer-a", u"可以"_s),
            "inline:follow-up");
        row("allowed later, done now", asked().replies("reviewer-a", u"可以另提 PR"_s).replies("author-a", u"已修改"_s),
            "inline:claimed-done");

        PullStory resolved = asked();
        resolved.pull.threads[0].resolved = true;
        row("resolved", resolved, "inline:resolved");
        row("a promise outlives resolving", resolved.replies("author-a", u"后续补充"_s), "inline:follow-up");
        PullStory unsent = done().replies("reviewer-a", u"Not enough."_s);
        unsent.pull.threads[0].comments.last().pending = true;
        row("an unsubmitted reply", unsent, "inline:claimed-done");
    }
    void threads() { compareRow(); }

    void topLevel_data()
    {
        QTest::addColumn<QString>("found");
        QTest::addColumn<QString>("expected");
        const auto two = [] {
            return PullStory()
                .reviews("reviewer-a", ReviewState::ChangesRequested, u"Please move the **shape** check."_s)
                .comments("reviewer-b", u"这个改动会影响推理吗？"_s);
        };
        row("a quote picks one", two().comments("author-a", u"> Please move the shape check.\n\nDone"_s),
            "review:claimed-done comment:awaiting-author");
        row("a mention picks one", two().comments("author-a", u"@Reviewer-B 不会"_s),
            "review:awaiting-author comment:awaiting-reviewer");
        row("the next comment answers all", two().comments("author-a", u"Done"_s),
            "review:claimed-done comment:claimed-done");
        row("only the next one", two().comments("author-a", u"Done"_s).comments("author-a", u"CI is slow."_s),
            "review:claimed-done comment:claimed-done");
        row("a plea to another answers none", two().comments("author-a", u"@maintainer-a CI fails, any ideas?"_s),
            "review:awaiting-author comment:awaiting-author comment:awaiting-reviewer");
        row("the opener's OK", two().comments("author-a", u"Done"_s).comments("reviewer-b", u"好的"_s),
            "review:claimed-done comment:settled");
        row("the opener quotes the answer",
            two()
                .comments("author-a", u"@reviewer-b 不会影响推理"_s)
                .comments("reviewer-b", u"> 不会影响推理\n\n请给出数据"_s),
            "review:awaiting-author comment:awaiting-author");
        row("a struck question", PullStory().comments("reviewer-a", u"~~Is this safe?~~"_s), "comment:settled");
        row("the author's question", PullStory().comments("author-a", u"Is this safe?"_s), "comment:unclear");
        row("an approval that asks",
            PullStory().reviews("reviewer-a", ReviewState::Approved, u"LGTM, please fix the typo"_s),
            "review:awaiting-author(nit)");
        row("a bodiless request, answered in its thread",
            asked().reviews("reviewer-a", ReviewState::ChangesRequested).replies("author-a", u"Done"_s),
            "inline:claimed-done review:claimed-done");
        const auto summedUp = [](PullStory story, const QString &summary) {
            return story.reviews("reviewer-a", ReviewState::ChangesRequested, summary).replies("author-a", u"Done"_s);
        };
        row("a summary, with every thread answered", summedUp(asked(), u"A few things before this can land."_s),
            "inline:claimed-done review:claimed-done");
        row("a summary, with one thread unanswered",
            summedUp(asked().opensThread("reviewer-a", u"And here."_s), u"A few things before this can land."_s),
            "inline:awaiting-author inline:claimed-done review:awaiting-author");
        row("a summary that asks for more", summedUp(asked(), u"Please also add a test."_s),
            "inline:claimed-done review:awaiting-author");
    }
    void topLevel() { compareRow(); }

    void codeChanged_data()
    {
        QTest::addColumn<QStringList>("patches");
        QTest::addColumn<bool>("changed");
        const QString twoLinesOnTop = u"@@ -1,1 +1,3 @@\n+a\n+b\n c"_s;
        QTest::newRow("the line") << QStringList{u"@@ -19,3 +19,3 @@\n a\n-b\n+c\n d"_s} << true;
        QTest::newRow("inserted above") << QStringList{u"@@ -19,2 +19,3 @@\n a\n+c\n b"_s} << true;
        QTest::newRow("inserted below") << QStringList{u"@@ -20,0 +21 @@\n+c"_s} << true;
        QTest::newRow("a neighbour") << QStringList{u"@@ -19,2 +19,2 @@\n-a\n+c\n b"_s} << false;
        QTest::newRow("far away") << QStringList{twoLinesOnTop} << false;
        QTest::newRow("moved, then changed") << QStringList{twoLinesOnTop, u"@@ -22 +22 @@\n-b\n+c"_s} << true;
        QTest::newRow("moved, and its old place changed")
            << QStringList{twoLinesOnTop, u"@@ -20 +20 @@\n-b\n+c"_s} << false;
    }

    void codeChanged()
    {
        QFETCH(QStringList, patches);
        QFETCH(bool, changed);
        PullStory story = done();
        for (const QString &patch : patches)
            story.pushes(edit(patch));
        QCOMPARE(story.discussions().first().codeChanged, changed);
    }

    void onlyCommitsThatMatterAreRead()
    {
        const auto wanted = [](const PullStory &story) { return commitsToRead(story.pull, paddleProfile().review); };
        QCOMPARE(wanted(asked().pushes()), QStringList());
        QCOMPARE(wanted(done().pushes().pushes({}, true).pushes(edit({}))), QStringList{u"c1"_s});
        QCOMPARE(wanted(done().pushes().approves("reviewer-a")), QStringList());
        QCOMPARE(wanted(asked().pushes().approves("reviewer-a").pushes()), QStringList{u"c1"_s});
        PullStory outdated = done().pushes();
        outdated.pull.threads[0].outdated = true;
        QCOMPARE(wanted(outdated), QStringList());
        QVERIFY(outdated.discussions().first().codeChanged);
    }

    void anOverruleLastsUntilSomeoneWrites()
    {
        PullStory story = asked();
        story.marks.overrules[u"T0"_s] = {DiscussionState::FollowUp, u"C1"_s};
        QVERIFY(story.discussions().first().isDueFollowUp());
        story.marks.ticks[u"T0"_s] = {story.now};
        QVERIFY(story.discussions().first().tickedOff);
        QCOMPARE(story.replies("reviewer-a", u"And the dtype."_s).states(), u"inline:awaiting-author");
    }

    void activityIsOtherPeoples()
    {
        const PullStory story = done().comments("paddle-bot", u"Hello"_s).comments("reviewer-a", u"Hm."_s);
        QCOMPARE(lastActivity(story.pull, u"reviewer-a"_s, paddleProfile().review), PullStory::hour(3));
        QCOMPARE(lastActivity(story.pull, u"author-a"_s, paddleProfile().review), PullStory::hour(5));
    }

    void aReplyNeverQuotesHalfAnEmoji()
    {
        for (int length = 396; length <= 400; ++length) {
            const Discussion asked{.kind = DiscussionKind::Comment,
                                   .comments = {{.body = QString(length, u'a') + u"🙂🙂🙂 why?"_s}}};
            const Write reply = replyWrite(1, asked, u"Because."_s);
            QVERIFY(reply.text().startsWith(u"> aaa") && reply.text().isValidUtf16());
        }
    }
};

PRDESK_TEST(DiscussionsTest)

} // namespace prdesk

#include "tst_discussions.moc"
