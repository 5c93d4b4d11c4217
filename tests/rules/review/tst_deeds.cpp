#include "rules/review/pullstory.h"
#include "support/registry.h"

namespace prdesk {

/// What pushes, pings and approvals do to a discussion, whatever was said in it.
class DeedsTest : public QObject
{
    Q_OBJECT

    static PullStory asked() { return PullStory().opensThread("reviewer-a", u"The rank goes unchecked."_s); }
    static PullStory agreed() { return asked().replies("author-a", u"Good catch"_s); }
    static PullStory objected()
    {
        return PullStory().reviews("reviewer-a", ReviewState::ChangesRequested, u"Please add a test."_s);
    }
    static QList<FileChange> edit(const QString &path = u"a.cc"_s) { return {{.path = path}}; }

    /// Written as "states | reason people".
    static void row(const char *name, const PullStory &story, const char *expected)
    {
        const Turn turn = story.turns().first();
        const QStringList parts = QStringList{story.states(), u"|"_s, nameOf(turn.reason)} + turn.logins + turn.teams;
        QTest::newRow(name) << parts.join(u' ').trimmed() << QString::fromUtf8(expected);
    }

    static void rowsOfPushes()
    {
        const char *authors = "inline:awaiting-author | discussion author-a";
        const char *reviewers = "inline:awaiting-reviewer | answered reviewer-a";
        row("agreed", agreed(), authors);
        row("agreed, and thanked for it", agreed().replies("reviewer-a", u"Thanks!"_s), authors);
        row("agreed, and merged the base", agreed().pushes({}, true), authors);
        row("agreed, and pushed", agreed().pushes(), reviewers);
        row("pushed other lines, and agreed", asked().pushes(edit()).replies("author-a", u"Good catch"_s), authors);
        PullStory outdated = asked().pushes();
        outdated.pull.threads[0].outdated = true;
        row("changed the lines, and agreed", outdated.replies("author-a", u"Good catch"_s), reviewers);
        row("a push alone", asked().pushes(), authors);
        row("a ping alone", asked().comments("author-a", u"@reviewer-a PTAL"_s), authors);
        row("a ping, then a push", asked().comments("author-a", u"@reviewer-a PTAL"_s).pushes(), authors);
        row("a push, then a ping", asked().pushes().comments("author-a", u"@reviewer-a 新的一版上来了"_s), reviewers);
        row("a push, and more to come", asked().pushes().comments("author-a", u"@reviewer-a still working on it"_s),
            authors);
        row("raised again after the ping",
            asked().pushes().comments("author-a", u"PTAL"_s).replies("reviewer-a", u"Still wrong."_s), authors);
        row("a push, then a new request", objected().pushes().requests(u"reviewer-a"_s),
            "review:awaiting-reviewer | answered reviewer-a");
        row("an owner is asked by GitHub", asked().pushes().requests(u"org/docs"_s, true), authors);
        row("OK to an offer", asked().replies("author-a", u"Should I add a check?"_s).replies("reviewer-a", u"Sure"_s),
            authors);
    }

    static void rowsOfAddressees()
    {
        const auto handed = [] { return PullStory().comments("reviewer-a", u"@reviewer-b is the ABI safe?"_s); };
        row("asked", handed(), "comment:awaiting-reviewer | asked reviewer-b");
        row("the author does not answer for them", handed().comments("author-a", u"Rebased."_s),
            "comment:awaiting-reviewer | asked reviewer-b");
        row("they answer", handed().comments("reviewer-b", u"The layout stays the same."_s),
            "comment:unclear | no-reviewer");
        row("they find a fault", handed().comments("reviewer-b", u"It breaks old plugins."_s),
            "comment:awaiting-author | discussion author-a");
        row("they approve", handed().approves("reviewer-b"), "comment:settled | ready");
        row("a team is asked", PullStory().comments("reviewer-a", u"@org/docs is this the right page?"_s),
            "comment:awaiting-reviewer | asked org/docs");
        row("asked with an approval",
            PullStory().reviews("reviewer-a", ReviewState::Approved, u"@reviewer-b is the ABI safe?"_s),
            "review:awaiting-reviewer | asked reviewer-b");
        row("a second opinion", asked().replies("reviewer-a", u"@reviewer-b what do you think?"_s),
            "inline:awaiting-reviewer | asked reviewer-b");
        row("which leaves the request standing",
            asked().replies("reviewer-a", u"@reviewer-b what do you think?"_s).replies("reviewer-b", u"+1"_s),
            "inline:awaiting-author | discussion author-a");
        row("the author asks a third", asked().replies("author-a", u"@reviewer-b can rank 0 get here?"_s),
            "inline:awaiting-reviewer | asked reviewer-b");
        row("talked out of it",
            asked().replies("reviewer-b", u"The caller sees to that."_s).replies("reviewer-a", u"Ah, OK"_s),
            "inline:settled | no-verdict reviewer-a reviewer-b");

        const auto held = [] { return PullStory().approves("reviewer-a").comments("author-a", u"先别合"_s); };
        row("held", held(), "comment:unclear | remark");
        row("held, and approved again", held().approves("reviewer-b"), "comment:unclear | remark");
        row("released", held().comments("author-a", u"测完了，可以合了"_s), "comment:settled | ready");
        const auto remarked = [] {
            return PullStory().approves("reviewer-b").comments("reviewer-a", u"标题带上模块名吧"_s);
        };
        row("a remark, and thanks", remarked().comments("author-a", u"谢谢"_s), "comment:unclear | remark");
        row("a remark taken on", remarked().comments("author-a", u"我改一下"_s),
            "comment:awaiting-author | discussion author-a");
        PullStory marked = remarked();
        marked.marks.overrules[u"C2"_s] = {DiscussionState::AwaitingAuthor, u"C2"_s};
        row("a remark handed to the author", marked, "comment:awaiting-author | discussion author-a");
    }

    static void rowsOfApprovals()
    {
        const auto answered = [] { return asked().replies("author-a", u"The caller does it."_s); };
        row("unanswered", asked().approves("reviewer-b"), "inline:awaiting-author | discussion author-a");
        row("answered", answered().approves("reviewer-b"), "inline:awaiting-reviewer(nit) | ready");
        row("changed", asked().pushes(edit()).approves("reviewer-b"), "inline:awaiting-author(nit) | ready");
        row("another file changed", asked().pushes(edit(u"b.cc"_s)).approves("reviewer-b"),
            "inline:awaiting-author | discussion author-a");
        row("insisted on", answered().replies("reviewer-a", u"No, it doesn't."_s).approves("reviewer-b"),
            "inline:awaiting-author | discussion author-a");
        row("raised after the approval", answered().approves("reviewer-b").replies("reviewer-a", u"It crashes."_s),
            "inline:awaiting-author | discussion author-a");
        row("a passer-by retires nothing", answered().approves("visitor"),
            "inline:awaiting-reviewer | answered reviewer-a");
        row("old talk", PullStory().comments("reviewer-a", u"Why now?"_s).approves("reviewer-b"),
            "comment:awaiting-author(nit) | ready");
        row("old talk is not answered by thanks",
            PullStory()
                .comments("reviewer-a", u"Why now?"_s)
                .approves("reviewer-b")
                .comments("author-a", u"Phew, at last"_s),
            "comment:awaiting-author(nit) | ready");
        row("a request for changes stands", objected().pushes().comments("author-a", u"Done"_s).approves("reviewer-b"),
            "review:claimed-done | answered reviewer-a");
        PullStory dismissed = objected();
        dismissed.pull.reviews[0].state = ReviewState::Dismissed;
        dismissed.pull.events.append({.kind = TimelineEvent::Kind::ReviewDismissed,
                                      .at = dismissed.now,
                                      .subject = u"reviewer-a"_s,
                                      .dismissedState = ReviewState::ChangesRequested});
        row("dismissed", dismissed.approves("reviewer-b"), "review:settled | ready");

        row("in words", answered().comments("reviewer-a", u"ACK 1a2b3c"_s), "inline:settled | no-verdict reviewer-a");
        row("of the concept", answered().comments("reviewer-a", u"Concept ACK"_s),
            "inline:awaiting-reviewer | answered reviewer-a");
        row("on a condition",
            asked().comments("reviewer-a", u"Otherwise LGTM"_s).comments("author-a", u"/re-run all"_s),
            "inline:awaiting-author comment:unclear | discussion author-a");
        row("another's words", answered().comments("reviewer-b", u"ACK 1a2b3c"_s),
            "inline:awaiting-reviewer | answered reviewer-a");
        const auto acked = [](const QString &rest) {
            return PullStory().approves("reviewer-b").comments("reviewer-a", u"ACK 1a2b3c. "_s + rest);
        };
        row("with an account of the review", acked(u"I ran the kernels on two cards."_s), "comment:settled | ready");
        row("with a request", acked(u"Please add a test."_s), "comment:awaiting-author(nit) | ready");
        row("with a reservation", acked(u"But the name is odd."_s), "comment:unclear(nit) | ready");
        const auto seconded = [](const QString &remark, const char *by) {
            return PullStory().approves("reviewer-b").comments("reviewer-a", remark).comments(by, u"ACK 1a2b3c"_s);
        };
        row("seconded over talk", seconded(u"This takes me back."_s, "reviewer-c"), "comment:unclear(nit) | ready");
        row("seconded by a passer-by", seconded(u"This takes me back."_s, "visitor"), "comment:unclear | remark");
        row("seconded over a request", seconded(u"Please add a test."_s, "reviewer-c"),
            "comment:awaiting-author | discussion author-a");
    }

    static void rowsOfRoles()
    {
        row("a passer-by", PullStory().approves("visitor"), "| no-reviewer");
        row("a review bot", PullStory().approves("risemeup1111"), "| no-reviewer");
        PullStory story = PullStory().requests(u"reviewer-a"_s).approves("reviewer-bot");
        story.pull.reviews[0].post.byBot = true;
        row("a bot with write access hides no request", story, "| requested reviewer-a");
        story = PullStory().requests(u"reviewer-b"_s).approves("reviewer-a");
        story.pull.lacksReviews = true;
        row("one approval of two", story, "| requested reviewer-b");
        story = PullStory().approves("reviewer-a");
        story.pull.setAside = SetAside{.part = SetAside::Part::Checks};
        row("checks set aside", story, "| unknown");
        story = PullStory().approves("reviewer-a");
        story.pull.reviews[0].access = WriteAccess::Unknown;
        row("access was never fetched", story, "| unknown");
        story = PullStory().opensThread("ghost", u"Please add a test."_s);
        story.pull.author = u"ghost"_s;
        row("two deleted accounts", story, "inline:awaiting-author | discussion");
    }

private slots:
    void table_data()
    {
        QTest::addColumn<QString>("found");
        QTest::addColumn<QString>("expected");
        rowsOfPushes();
        rowsOfAddressees();
        rowsOfApprovals();
        rowsOfRoles();
    }

    void table()
    {
        QFETCH(QString, found);
        QFETCH(QString, expected);
        QCOMPARE(found, expected);
    }

    void aDiscussionNamesWhomItWaitsOn()
    {
        const auto waitsOn = [](const PullStory &story) { return story.discussions().first().waitsOn; };
        QCOMPARE(waitsOn(asked()), QStringList{u"author-a"_s});
        QCOMPARE(waitsOn(asked().replies("author-a", u"Done"_s)), QStringList{u"reviewer-a"_s});
        QCOMPARE(waitsOn(PullStory().comments("author-a", u"@reviewer-b which name?"_s)), QStringList{u"reviewer-b"_s});
        QCOMPARE(waitsOn(PullStory().comments("reviewer-a", u"This takes me back."_s)), QStringList());
    }

    void theInboxPutsThePersonalFirst()
    {
        const Repository me{.viewer = u"me"_s, .viewerTeams = {u"org/docs"_s}};
        const auto section = [&me](const QList<Turn> &turns, const QString &author = u"author-a"_s) {
            return nameOf(inboxSectionOf({.author = author, .turn = turns.first(), .myTurn = true}, turns, me));
        };
        const Turn requested{Turn::Who::Reviewer, Turn::Reason::Requested, {u"Me"_s}};
        const Turn unrelated{Turn::Who::Maintainer, Turn::Reason::CiUnrelated};
        QCOMPARE(section({requested}), u"asked");
        QCOMPARE(section({unrelated, requested}), u"asked");
        QCOMPARE(section({{Turn::Who::Reviewer, Turn::Reason::Answered, {u"me"_s}}, requested}), u"answers");
        QCOMPARE(section({{Turn::Who::Author, Turn::Reason::Conflict, {u"me"_s}}}, u"me"_s), u"own");
        QCOMPARE(section({{Turn::Who::Reviewer, Turn::Reason::Requested, {}, {u"org/docs"_s}}}), u"teams");
        QCOMPARE(section({{Turn::Who::Maintainer, Turn::Reason::Ready}}), u"ready");
        QCOMPARE(section({unrelated}), u"rest");
        QCOMPARE(inboxSectionOf({.turn = requested}, {requested}, me), InboxSection::None);
    }

    void theUserIsYou()
    {
        const Turn turn{.who = Turn::Who::Reviewer,
                        .reason = Turn::Reason::Requested,
                        .logins = {u"other"_s, u"me"_s},
                        .viewer = u"me"_s};
        QCOMPARE(turnWhoText(turn), u"You, other");
        QCOMPARE(turnSentence(turn), u"Waits on you, other: review requested");
    }
};

PRDESK_TEST(DeedsTest)

} // namespace prdesk

#include "tst_deeds.moc"
