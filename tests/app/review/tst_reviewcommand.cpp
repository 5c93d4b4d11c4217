#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "rules/review/commentfile.h"
#include "store/codec.h"
#include "store/database.h"
#include "store/files.h"
#include "support/paths.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "support/standin.h"
#include "workflows/outbox/outbox.h"
#include "workflows/review/submitting.h"
#include "workflows/workspace.h"

namespace prdesk {

class ReviewCommandTest : public QObject
{
    Q_OBJECT

    static constexpr auto kernel = "paddle/phi/kernels/gpu/clip_kernel.cu";

    static QJsonObject commentOn(int line, const QString &body)
    {
        return {{u"path"_s, QLatin1StringView(kernel)}, {u"line"_s, line}, {u"body"_s, body}};
    }

    /// A range, a removed line, and the same words twice.
    static QJsonArray fourComments(const QString &tag)
    {
        QJsonObject range = commentOn(45, tag + u" 范围"_s);
        range[u"startLine"] = 43;
        QJsonObject removed = commentOn(42, tag + u" old"_s);
        removed[u"side"] = u"LEFT"_s;
        return {range, removed, commentOn(41, tag + u" nit"_s), commentOn(46, tag + u" nit"_s)};
    }

    QStringList review(const QString &verdict, const QString &body, const QJsonArray &comments) const
    {
        const QString file = m_sandbox->path(u"comments.json"_s);
        (void)replaceFile(file, toJsonText(comments));
        return {u"review"_s, u"7"_s,         verdict,
                u"--body"_s, body,           u"--comments"_s,
                file,        u"--profile"_s, m_sandbox->unpacedProfile()};
    }

    /// What others see of the review with this text: its state, then a line for each of its comments.
    QStringList published(const QString &body) const
    {
        const QJsonObject pull = m_github->pull(7);
        QStringList lines;
        for (const QJsonValue review : pull[u"reviews"].toArray()) {
            if (review[u"body"] != body)
                continue;
            lines << review[u"state"].toString();
            for (const QJsonValue thread : pull[u"threads"].toArray()) {
                if (const QJsonValue opening = thread[u"comments"][0]; opening[u"review"] == review[u"id"]) {
                    lines << u"%1 %2-%3 %4"_s.arg(thread[u"side"].toString())
                                 .arg(thread[u"startLine"].toInt())
                                 .arg(thread[u"line"].toInt())
                                 .arg(opening[u"body"].toString());
                }
            }
        }
        return lines;
    }

    static QStringList whole(const QString &state, const QString &tag)
    {
        return {state, u"RIGHT 43-45 %1 范围"_s.arg(tag), u"LEFT 0-42 %1 old"_s.arg(tag),
                u"RIGHT 0-41 %1 nit"_s.arg(tag), u"RIGHT 0-46 %1 nit"_s.arg(tag)};
    }

    qsizetype count(const QString &list) const { return m_github->pull(7)[list].toArray().size(); }
    QString head() const { return m_github->pull(7)[u"commits"].toArray().last()[u"oid"].toString(); }
    QJsonArray outbox() const { return m_sandbox->run({u"outbox"_s, u"--json"_s}).json().toArray(); }

    void push() const
    {
        const QJsonObject commit{{u"at"_s, QDateTime::currentDateTimeUtc().toString(Qt::ISODate)}};
        m_github->patchPull(7, {{u"commits"_s, m_github->pull(7)[u"commits"].toArray() << commit}});
    }

    void beginInBrowser() const
    {
        m_github->beginReview(7, u"Begun"_s);
        const QJsonObject comment{{u"author"_s, u"maintainer-a"_s},
                                  {u"at"_s, QDateTime::currentDateTimeUtc().toString(Qt::ISODate)},
                                  {u"body"_s, u"From the browser"_s},
                                  {u"pending"_s, true}};
        QJsonObject thread = commentOn(40, {});
        thread[u"side"] = u"RIGHT"_s;
        thread[u"comments"] = QJsonArray{comment};
        m_github->patchPull(7, {{u"threads"_s, m_github->pull(7)[u"threads"].toArray() << thread}});
    }

    /// Kills the command while a request hangs. False if it ended before it came to that one.
    bool killAt(const QByteArray &match, int skip, const QStringList &command) const
    {
        m_github->setFaults(R"([{"kind": "hang", "match": ")" + match + R"(", "skip": )" + QByteArray::number(skip)
                            + "}]");
        const std::unique_ptr<QProcess> process = m_sandbox->start(command);
        bool hangs = false;
        while (!hangs && !process->waitForFinished(20))
            hangs = m_github->control("GET", u"faults"_s)[0][u"times"] == 0;
        if (hangs) {
            process->kill();
            process->waitForFinished();
        }
        m_github->setFaults("[]");
        return hangs;
    }

    /// As the same command would, run again, but with no long waits.
    Result<void> repeat(const QString &body, const QList<LineComment> &comments) const
    {
        const std::shared_ptr<Workspace> workspace = m_sandbox->openWorkspace();
        const Result<SubmitReview> review =
            prepareReview(*workspace, {7, ReviewState::ChangesRequested, {}, body, comments}, {});
        PRDESK_TRY(review);
        return sendAndWait(*workspace, *review, {});
    }

    std::unique_ptr<StandIn> m_github;
    std::unique_ptr<Sandbox> m_sandbox;

private slots:
    void init()
    {
        m_github = std::make_unique<StandIn>(
            QStringList{u"--world"_s, testPath(u"fixtures/review/diffs.mjs"_s), u"--writes-per-minute"_s, u"1000"_s});
        m_sandbox = std::make_unique<Sandbox>();
    }

    void cleanup() { m_github.reset(); }

    void commentsGoOutAsOneReview()
    {
        const Outcome outcome = m_sandbox->run(review(u"--approve"_s, u"Good"_s, fourComments(u"a"_s))
                                               << u"--json"_s << u"--commit"_s << head().left(7).toUpper());
        QVERIFY2(outcome.exitCode == 0, outcome.err);
        QCOMPARE(published(u"Good"_s), whole(u"APPROVED"_s, u"a"_s));
        QCOMPARE(outcome.json()[u"commit"].toString(), head());
        QCOMPARE(outcome.json()[u"comments"].toInt(), 4);
        QCOMPARE(count(u"reviews"_s), 2);
    }

    void killedAtAnyCallItArrivesOnce_data()
    {
        QTest::addColumn<bool>("begun");
        QTest::newRow("alone") << false;
        QTest::newRow("after a start in the browser") << true;
    }

    void killedAtAnyCallItArrivesOnce()
    {
        QFETCH(bool, begun);
        int call = 0;
        for (bool killed = true; killed; ++call) {
            const QString tag = QString::number(call);
            const qsizetype threads = count(u"threads"_s);
            QStringList expected = whole(u"CHANGES_REQUESTED"_s, tag);
            if (begun) {
                beginInBrowser();
                expected.insert(1, u"RIGHT 0-40 From the browser"_s);
            }
            const QJsonArray comments = fourComments(tag);
            killed = killAt(begun ? "mutation" : "", call, review(u"--request-changes"_s, tag, comments));
            if (killed)
                VERIFY_OK(repeat(tag, *parseCommentFile(QString::fromUtf8(toJsonText(comments)))));
            QCOMPARE(published(begun ? u"Begun\n\n"_s + tag : tag), expected);
            QCOMPARE(count(u"threads"_s), threads + expected.size() - 1);
            QCOMPARE(count(u"reviews"_s), call + 2);
        }
        QVERIFY(call > 5);
    }

    void withRepliesLostItArrivesOnce()
    {
        const std::shared_ptr<Workspace> workspace = m_sandbox->openWorkspace();
        // The same words each time, and no text, so that an earlier review could be taken for the lost one.
        const SubmitReview review{
            7, ReviewState::Commented, head(), {}, *parseCommentFile(QString::fromUtf8(toJsonText(fourComments({}))))};
        int sent = 0;
        for (const QByteArray kind : {"lost-reply", "drop", "truncate"}) {
            for (const QByteArray call : {"AddReview", "SubmitReview", "mutation"}) {
                m_github->setFaults(QByteArray(R"([{"kind": "KIND", "match": "CALL", "times": 2}])")
                                        .replace("KIND", kind)
                                        .replace("CALL", call));
                VERIFY_OK(sendAndWait(*workspace, review, {}));
                ++sent;
                QCOMPARE(count(u"reviews"_s), 1 + sent);
                QCOMPARE(published({}).size(), 5 * sent);
            }
        }
    }

    void aPushDoesNotMakeASecondOfAKilledReview()
    {
        const QStringList command = review(u"--comment"_s, u"Once"_s, fourComments(u"a"_s));
        QVERIFY(killAt("SubmitReview", 0, command));
        push();
        QCOMPARE(m_sandbox->run(command).exitCode, 0);
        QCOMPARE(published(u"Once"_s), whole(u"COMMENTED"_s, u"a"_s));
        QVERIFY(outbox().isEmpty());
    }

    void aVerdictDoesNotJoinADraftOfAnotherCommit()
    {
        beginInBrowser();
        QJsonArray reviews = m_github->pull(7)[u"reviews"].toArray();
        QJsonObject draft = reviews.takeAt(1).toObject();
        draft[u"commit"] = head();
        m_github->patchPull(7, {{u"reviews"_s, reviews << draft}});
        push();
        m_github->setFaults(R"([{"kind": "lost-reply", "match": "SubmitReview", "times": 2}])");
        VERIFY_OK(repeat(u"New"_s, *parseCommentFile(QString::fromUtf8(toJsonText(fourComments(u"a"_s))))));
        QCOMPARE(published(u"Begun"_s), (QStringList{u"COMMENTED"_s, u"RIGHT 0-40 From the browser"_s}));
        QCOMPARE(published(u"New"_s), whole(u"CHANGES_REQUESTED"_s, u"a"_s));
        QCOMPARE(m_github->pull(7)[u"reviews"].toArray().at(2)[u"commit"].toString(), head());
    }

    void anApprovalOfAnEarlierHeadIsRefused()
    {
        const QStringList command = review(u"--approve"_s, u"Old"_s, fourComments(u"a"_s))
                                    << u"--commit"_s << head().left(8);
        QVERIFY(killAt("SubmitReview", 0, command));
        push();
        VERIFY_OK(sendOutbox(*m_sandbox->openWorkspace(), {}));
        QCOMPARE(outbox().at(0)[u"state"].toString(), u"failed");
        QVERIFY(outbox().at(0)[u"problem"].toString().contains(u"push"));

        const Outcome outcome = m_sandbox->run(command);
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY2(outcome.err.contains(head().left(7).toLatin1()), outcome.err);
        QCOMPARE(count(u"reviews"_s), 1);
        QCOMPARE(count(u"threads"_s), 1);
    }

    void aDroppedCommentIsReportedAndKept_data()
    {
        QTest::addColumn<bool>("foreseen");
        QTest::addColumn<bool>("begun");
        QTest::newRow("seen in the diff") << true << false;
        QTest::newRow("dropped by GitHub") << false << false;
        QTest::newRow("dropped from a review begun in the browser") << false << true;
    }

    void aDroppedCommentIsReportedAndKept()
    {
        QFETCH(bool, foreseen);
        QFETCH(bool, begun);
        if (!foreseen)
            m_github->setFaults(R"([{"kind": "reply", "status": 404, "match": "GET .*/files"}])");
        if (begun)
            beginInBrowser();
        const Outcome outcome =
            m_sandbox->run(review(u"--approve"_s, u"Part"_s, fourComments(u"a"_s) << commentOn(900, u"Far off"_s)));
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY2(outcome.err.contains("clip_kernel.cu:900") && outcome.err.contains("Far off"), outcome.err);
        QVERIFY(!outcome.err.contains("a nit"));
        QCOMPARE(m_github->stats()[u"writes"].toArray().isEmpty(), foreseen);
        QCOMPARE(count(u"reviews"_s), begun ? 2 : 1);
        QCOMPARE(count(u"threads"_s), begun ? 2 : 1);
        QCOMPARE(outbox().at(0)[u"comments"][4][u"body"].toString(), u"Far off");
    }

    void whatTheFirstReleaseQueuedIsSent()
    {
        const std::shared_ptr<Workspace> workspace = m_sandbox->openWorkspace();
        const QJsonObject thread{{u"kind"_s, u"start-thread"_s},
                                 {u"number"_s, 7},
                                 {u"line"_s, 42},
                                 {u"onOldSide"_s, true},
                                 {u"commit"_s, head()},
                                 {u"text"_s, u"Why"_s},
                                 {u"path"_s, QLatin1StringView(kernel)}};
        const QJsonObject verdict{{u"kind"_s, u"review"_s},
                                  {u"number"_s, 7},
                                  {u"verdict"_s, u"approved"_s},
                                  {u"commit"_s, head()},
                                  {u"text"_s, u"Fine"_s}};
        for (const QJsonObject &write : {thread, verdict}) {
            VERIFY_OK(workspace->userData().execute(
                u"INSERT INTO outbox (batch, state, queued_at, write) VALUES (?, ?, ?, ?)"_s,
                {u""_s, u"queued"_s, QDateTime::currentSecsSinceEpoch(), QString::fromUtf8(toJsonText(write))}));
        }
        VERIFY_OK(sendOutbox(*workspace, {}));
        QCOMPARE(published(u"Fine"_s), QStringList{u"APPROVED"_s});
        const QJsonValue started = m_github->pull(7)[u"threads"].toArray().last();
        QCOMPARE(started[u"side"].toString() + started[u"comments"][0][u"body"].toString(), u"LEFTWhy");
    }

    void badInputSendsNothing()
    {
        const QList<QStringList> commands{
            {u"review"_s, u"7"_s},
            {u"review"_s, u"7"_s, u"--approve"_s, u"--comment"_s},
            {u"review"_s, u"7"_s, u"--request-changes"_s},
            {u"review"_s, u"7"_s, u"--approve"_s, u"--commit"_s, u""_s},
            {u"review"_s, u"7"_s, u"--approve"_s, u"--commit"_s, u"HEAD"_s},
            {u"review"_s, u"8"_s, u"--approve"_s},
            review(u"--approve"_s, u"Good"_s, {commentOn(0, u"Where"_s)}),
        };
        for (const QStringList &command : commands)
            QVERIFY2(m_sandbox->run(command).exitCode == 2, qPrintable(command.join(u' ')));
        QVERIFY(m_github->stats()[u"writes"].toArray().isEmpty());
        QVERIFY(outbox().isEmpty());
    }
};

PRDESK_TEST(ReviewCommandTest)

} // namespace prdesk

#include "tst_reviewcommand.moc"
