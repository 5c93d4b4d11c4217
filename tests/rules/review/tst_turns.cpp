#include "rules/review/pullstory.h"
#include "support/registry.h"

namespace prdesk {

class TurnsTest : public QObject
{
    Q_OBJECT

    static PullStory approved() { return PullStory().approves("reviewer-a"); }

    /// The turn is written as "who reason people @hour".
    static void row(const char *name, const PullStory &story, const char *expected)
    {
        const Turn turn = story.turns().first();
        const QStringList parts = QStringList{nameOf(turn.who), nameOf(turn.reason)} + turn.logins + turn.teams
                                  << u"@%1"_s.arg(PullStory::hour(0).secsTo(turn.since) / 3600);
        QTest::newRow(name) << parts.join(u' ') << QString::fromUtf8(expected);
    }

    static void rowsOfTheAuthor()
    {
        PullStory story = approved();
        story.violations.append({.severity = Severity::Warning});
        row("a warning", story, "maintainer ready @2");
        story.violations.append({.severity = Severity::Error});
        row("template", story, "author template author-a @0");
        story.checkEnds(CheckState::Passing).templateCheck = true;
        row("the template check passes", story, "maintainer ready @2");
        row("discussion", story.opensThread("reviewer-b", u"Why?"_s), "author discussion author-a @3");
        story.pull.mergeable = Mergeable::Conflicting;
        row("conflict", story, "author conflict author-a @1");
        story.pull.draft = true;
        row("draft", story, "author draft author-a @0");
        story.pull.state = PullState::Merged;
        story.pull.closedAt = PullStory::hour(9);
        row("closed", story, "none closed @9");
    }

    static void rowsOfChecks()
    {
        PullStory story = approved();
        story.checkEnds(CheckState::Pending);
        row("running", story, "ci ci-running @2");
        story.checkEnds(CheckState::Pending).awaitsPermission = true;
        row("needs permission", story, "maintainer ci-needs-approval @2");
        story.comments("author-a", u"Can someone help?"_s).comments("paddle-bot", u"Hello"_s);
        story.checkEnds(CheckState::Failing).unrelated = true;
        row("unrelated", story, "maintainer ci-unrelated @4");
        story.checkEnds(CheckState::Failing);
        row("failed, with help asked before", story, "author ci-failed author-a @4");
        story.comments("author-a", u"@maintainer-a can you help?"_s).comments("paddle-bot", u"Hello"_s);
        row("help asked", story, "maintainer help-asked maintainer-a @5");
        row("help given", story.comments("maintainer-a", u"It is the new flag."_s), "author ci-failed author-a @4");

        story = approved();
        story.now = PullStory::hour(200);
        row("stale", story, "author ci-stale author-a @169");
        story.findings = {};
        row("no checks", story, "ci ci-running @1");

        story = approved();
        JudgedCheck &gate = story.checkEnds(CheckState::Pending);
        gate.awaitsApproval = true;
        row("a gate whose log is unread", story, "reviewer approval-gate @2");
        gate.approvers = {{u"reviewer-b"_s, u"reviewer-c"_s}, {u"reviewer-d"_s}};
        row("gate", story, "reviewer approval-gate reviewer-b reviewer-c reviewer-d @2");
        row("half a gate", story.approves("reviewer-c"), "reviewer approval-gate reviewer-d @2");
        row("gate satisfied", story.approves("reviewer-d"), "author rerun-needed author-a @4");
    }

    static void rowsOfReviewers()
    {
        row("nobody", PullStory().comments("paddle-bot", u"Hello"_s), "maintainer no-reviewer @0");
        row("LGTM is no approval", PullStory().reviews("reviewer-a", ReviewState::Commented, u"LGTM"_s),
            "reviewer no-verdict reviewer-a @2");
        row("answered", PullStory().opensThread("reviewer-a", u"Why?"_s).replies("author-a", u"Speed."_s),
            "reviewer answered reviewer-a @3");
        row("a nit", PullStory().opensThread("reviewer-a", u"Why?"_s).approves("reviewer-a"), "maintainer ready @3");
        row("a change request stands", approved().reviews("reviewer-b", ReviewState::ChangesRequested, u"~~Why?~~"_s),
            "reviewer no-verdict reviewer-b @3");
        row("team", PullStory().requests(u"org/docs"_s), "reviewer requested org/docs @2");
        row("requested before an approval", PullStory().requests(u"reviewer-b"_s).approves("reviewer-a"),
            "maintainer ready @3");
        row("an owner", PullStory().requests(u"reviewer-b"_s, true).approves("reviewer-a"),
            "reviewer requested reviewer-b @2");
        row("requested again", approved().requests(u"reviewer-a"_s), "reviewer requested reviewer-a @3");
        PullStory story = PullStory().comments("author-a", u"@reviewer-b @paddle-bot 帮忙 Review 一下"_s);
        row("called", story, "reviewer requested reviewer-b @2");
        row("called, and came", story.reviews("reviewer-b", ReviewState::Commented),
            "reviewer no-verdict reviewer-b @3");

        story = PullStory().reviews("reviewer-a", ReviewState::Dismissed).pushes();
        story.pull.events.append({.kind = TimelineEvent::Kind::ReviewDismissed,
                                  .at = story.now,
                                  .subject = u"reviewer-a"_s,
                                  .dismissedState = ReviewState::Approved,
                                  .byPush = true});
        row("dismissed", story, "reviewer approval-dismissed reviewer-a @3");
        row("renewed", story.approves("reviewer-a"), "maintainer ready @4");
        story.pull.depth = PullRequest::Depth::Listed;
        story.pull.updatedAt = story.now;
        row("only listed", story, "none unknown @4");
    }

private slots:
    void table_data()
    {
        QTest::addColumn<QString>("found");
        QTest::addColumn<QString>("expected");
        rowsOfTheAuthor();
        rowsOfChecks();
        rowsOfReviewers();
    }

    void table()
    {
        QFETCH(QString, found);
        QFETCH(QString, expected);
        QCOMPARE(found, expected);
    }

    void everyConditionIsListed()
    {
        PullStory story;
        story.opensThread("reviewer-a", u"Why?"_s).replies("author-a", u"Done"_s);
        story.opensThread("reviewer-a", u"And this?"_s).replies("author-a", u"Speed."_s).checkEnds(CheckState::Failing);
        QStringList sentences;
        for (const Turn &turn : story.turns())
            sentences << turnSentence(turn);
        QCOMPARE(sentences,
                 QStringList({u"Waits on author-a: 1 check fails"_s, u"Waits on reviewer-a: 2 answers to check"_s,
                              u"Waits on reviewer-a: reviewed, not yet approved"_s}));
    }

    void whoeverIsAskedIsItsReviewer()
    {
        PullStory story;
        QCOMPARE(story.turns().last().reason, Turn::Reason::NoReviewer);
        const QList<Turn> turns = story.requests(u"reviewer-a"_s).turns();
        QCOMPARE(turns.size(), 1);
        QCOMPARE(turns.first().reason, Turn::Reason::Requested);
    }

    void passingChecksExpire()
    {
        const PullStory story = approved();
        const TurnFacts facts{story.pull, story.discussions(), story.violations, story.findings, story.now};
        QCOMPARE(turnExpiry(facts, paddleProfile().review), PullStory::hour(169));
        QVERIFY(!turnExpiry(facts, generalProfile().review).isValid());
    }

    void myTurn()
    {
        Repository me{.viewer = u"me"_s, .viewerTeams = {u"Org/docs"_s}};
        PullSummary pull{.files = {u"src/gpu/a.cu"_s}, .classes = {.categories = {u"CINN"_s}}};
        pull.turn = {.who = Turn::Who::Reviewer, .teams = {u"org/docs"_s}};
        QVERIFY(isMyTurn(pull, me, {}));
        pull.turn = {.who = Turn::Who::Reviewer, .logins = {u"other"_s}};
        QVERIFY(!isMyTurn(pull, me, {}));
        pull.turn = {.who = Turn::Who::Maintainer};
        QVERIFY(!isMyTurn(pull, me, {}));
        me.permission = Permission::Write;
        QVERIFY(isMyTurn(pull, me, {}));
        QVERIFY(isMyTurn(pull, me, {.categories = {u"CINN"_s}}));
        QVERIFY(isMyTurn(pull, me, {.categories = {u"Inference"_s}, .paths = {u"src/gpu/"_s}}));
        QVERIFY(isMyTurn(pull, me, {.paths = {u"*.cu"_s}}));
        QVERIFY(!isMyTurn(pull, me, {.categories = {u"Inference"_s}, .paths = {u"src/gp"_s}}));
    }
};

PRDESK_TEST(TurnsTest)

} // namespace prdesk

#include "tst_turns.moc"
