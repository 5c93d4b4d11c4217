#include "domain/profile/writelimits.h"
#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "rules/pacing.h"
#include "store/codec.h"
#include "store/database.h"
#include "store/formats/userformat.h"
#include "support/paths.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "support/standin.h"
#include "workflows/outbox/outbox.h"
#include "workflows/pulls.h"
#include "workflows/sync/sync.h"
#include "workflows/workspace.h"

namespace prdesk {

class OutboxTest : public QObject
{
    Q_OBJECT

    using State = OutboxEntry::State;

    OutboxEntry send(const Write &write)
    {
        const qint64 id = enqueue(*m_workspace, {write})->first();
        if (const Result<void> sent = sendOutbox(*m_workspace, {}); !sent)
            qWarning() << sent.error().message;
        return *outboxEntry(*m_workspace, id);
    }

    Write reply(const QString &text) const
    {
        return PostReply{.number = 123, .thread = cachedPull(*m_workspace, 123)->threads.first().id, .text = text};
    }

    qsizetype writesSeen() const { return m_github->stats()[u"writes"].toArray().size(); }

    std::unique_ptr<StandIn> m_github;
    std::unique_ptr<Sandbox> m_sandbox;
    std::shared_ptr<Workspace> m_workspace;

private slots:
    void initTestCase() { m_github = std::make_unique<StandIn>(QStringList{u"--writes-per-minute"_s, u"1000"_s}); }

    void init()
    {
        m_github->setFaults("[]");
        m_github->resetStats();
        m_sandbox = std::make_unique<Sandbox>();
        m_workspace = m_sandbox->openWorkspace();
        VERIFY_OK(refreshPulls(*m_workspace, {101, 123, 141}, {}));
    }

    void cleanup() { m_workspace.reset(); }
    void cleanupTestCase() { m_github.reset(); }

    void everyKindArrivesOnce_data()
    {
        QTest::addColumn<QByteArray>("fault");
        for (const char *kind : {"lost-reply", "drop", "truncate", "timeout", "html"})
            QTest::newRow(kind)
                << QByteArray(R"([{"match": "mutation|POST /repos", "kind": "KIND"}])").replace("KIND", kind);
    }

    void everyKindArrivesOnce()
    {
        QFETCH(QByteArray, fault);
        const QString label = QString::fromLatin1(QTest::currentDataTag());
        const PullRequest pull = *cachedPull(*m_workspace, 101);
        // The same words each time, so that an earlier copy could be taken for the lost one.
        const QList<Write> writes{
            reply(u"Done"_s),
            PostComment{.number = 101, .text = u"谢谢"_s},
            StartThread{
                .number = 101, .path = pull.files.first(), .line = 11, .commit = pull.headOid, .text = u"Why?"_s},
            SubmitReview{.number = 101, .verdict = ReviewState::Approved, .commit = pull.headOid},
            CreateLabel{.labels = {label}},
            AddLabels{.number = 101, .labels = {label}},
            RemoveLabel{.number = 101, .labels = {label}},
            EditBody{.number = 101, .text = pull.body + label, .previousText = pull.body}};
        for (const Write &write : writes) {
            m_github->setFaults(fault);
            const qsizetype before = writesSeen();
            const OutboxEntry entry = send(write);
            QVERIFY2(entry.state == State::Sent, qPrintable(write.description() + entry.problem));
            if (!write.labels().isEmpty())
                QCOMPARE(*entry.before, write.labels());
            QCOMPARE(writesSeen(), before + 1);
        }
        QCOMPARE(cachedPull(*m_workspace, 101)->body, pull.body + label);
    }

    void aLostRerunIsNotRepeated()
    {
        m_github->setFaults(R"([{"match": "rerun", "kind": "lost-reply"}])");
        QCOMPARE(send(RerunFailed{.number = 141, .runId = cachedPull(*m_workspace, 141)->checks.first().runId}).state,
                 State::Sent);
        QCOMPARE(writesSeen(), 1);
    }

    void writesWaitWhileOffline()
    {
        const qint64 id = enqueue(*m_workspace, {reply(u"Later"_s)})->first();
        m_github->setFaults(R"([{"kind": "drop", "times": 99}])");
        QCOMPARE(sendOutbox(*m_workspace, {}).error().kind, Error::Kind::Offline);
        QCOMPARE(outboxEntry(*m_workspace, id)->state, State::Queued);

        m_github->setFaults(R"([{"kind": "secondary", "match": "mutation"}])");
        m_workspace = m_sandbox->openWorkspace();
        VERIFY_OK(sendOutbox(*m_workspace, {}));
        QCOMPARE(writesSeen(), 1);
        QCOMPARE(cachedPull(*m_workspace, 123)->threads.first().comments.last().body, u"Later");
        QVERIFY(unfinishedWrites(*m_workspace)->isEmpty());
    }

    void aRefusalKeepsTheTextAndStopsNoOther()
    {
        m_github->setFaults(
            R"([{"kind": "reply", "status": 403, "match": "mutation", "body": {"message": "Locked"}}])");
        const QList<qint64> ids = *enqueue(*m_workspace, {reply(u"First"_s), reply(u"Second"_s)});
        VERIFY_OK(sendOutbox(*m_workspace, {}));
        const QList<OutboxEntry> left = *unfinishedWrites(*m_workspace);
        QCOMPARE(left.size(), 1);
        QCOMPARE(left.first().write.text(), u"First");
        QVERIFY(left.first().problem.contains(u"Locked"));

        VERIFY_OK(retryWrite(*m_workspace, ids.first()));
        VERIFY_OK(sendOutbox(*m_workspace, {}));
        QCOMPARE(writesSeen(), 2);
    }

    void labelsAreNeitherCreatedNorClaimedByMistake()
    {
        QCOMPARE(send(AddLabels{.number = 120, .labels = {u"CONTRIBUTOR"_s}}).state, State::Unneeded);
        QCOMPARE(send(AddLabels{.number = 120, .labels = {u"contributer"_s}}).state, State::Failed);
        QCOMPARE(writesSeen(), 0);
        const OutboxEntry entry = send(AddLabels{.number = 120, .labels = {u"contributor"_s, u"status: proposed"_s}});
        QCOMPARE(*entry.before, QStringList{u"status: proposed"_s});
    }

    void aBodyThatWasEditedMeanwhileIsLeftAlone()
    {
        const QString seen = cachedPull(*m_workspace, 141)->body;
        m_github->patchPull(141, {{u"body"_s, u"The author's own"_s}});
        QCOMPARE(send(EditBody{.number = 141, .text = u"Mended"_s, .previousText = seen}).state, State::Failed);
        QCOMPARE(m_github->pull(141)[u"body"].toString(), u"The author's own");
    }

    void aPausedBatchWaitsAndACancelledOneIsDropped()
    {
        VERIFY_OK(enqueue(*m_workspace, {reply(u"One"_s), reply(u"Two"_s)}, u"batch"_s));
        VERIFY_OK(pauseBatch(*m_workspace, u"batch"_s, true));
        VERIFY_OK(sendOutbox(*m_workspace, {}));
        QCOMPARE(unfinishedWrites(*m_workspace)->size(), 2);
        VERIFY_OK(cancelBatch(*m_workspace, u"batch"_s));
        VERIFY_OK(sendOutbox(*m_workspace, {}));
        QCOMPARE(writesOfBatch(*m_workspace, u"batch"_s)->last().state, State::Discarded);
        QCOMPARE(writesSeen(), 0);
    }

    void twoProcessesSendEachWriteOnce()
    {
        QList<Write> writes;
        for (int index = 0; index < 12; ++index)
            writes << PostComment{.number = 111, .text = QString::number(index)};
        VERIFY_OK(enqueue(*m_workspace, writes));
        const QStringList command{u"outbox"_s, u"--send"_s, u"--profile"_s, m_sandbox->unpacedProfile()};
        const std::array others{m_sandbox->start(command), m_sandbox->start(command)};
        VERIFY_OK(sendOutbox(*m_workspace, {}));
        for (const auto &other : others)
            QVERIFY(other->waitForFinished(120'000) && other->exitCode() == 0);
        QCOMPARE(writesSeen(), 12);
    }

    void aSwallowedReplyIsReported()
    {
        m_github->beginReview(123);
        const OutboxEntry entry = send(reply(u"Unseen"_s));
        QVERIFY(entry.problem.contains(u"pending review"));
        QCOMPARE(unfinishedWrites(*m_workspace)->size(), 1);
        VERIFY_OK(discardWrite(*m_workspace, entry.id));
        QVERIFY(unfinishedWrites(*m_workspace)->isEmpty());
    }

    void whatAnotherVersionStoredIsKeptAndNeverSent_data()
    {
        QTest::addColumn<QString>("state");
        QTest::addColumn<QString>("fields");
        QTest::newRow("kind") << u"queued"_s << uR"("kind": "react")"_s;
        QTest::newRow("no kind") << u"sending"_s << uR"("emoji": "+1")"_s;
        QTest::newRow("verdict") << u"queued"_s << uR"("kind": "review", "verdict": "veto")"_s;
        QTest::newRow("state") << u"scheduled"_s << uR"("kind": "reply")"_s;
    }

    void whatAnotherVersionStoredIsKeptAndNeverSent()
    {
        QFETCH(QString, state);
        QFETCH(QString, fields);
        const QString json =
            uR"({%1, "number": 123, "thread": "%2", "text": "Theirs"})"_s.arg(fields, reply({}).thread());
        Database &data = m_workspace->userData();
        VERIFY_OK(
            data.execute(u"INSERT INTO outbox (batch, state, queued_at, write) VALUES ('', ?, 1, ?)"_s, {state, json}));
        QCOMPARE(send(PostComment{101, u"Ours"_s}).state, State::Sent);
        QCOMPARE(writesSeen(), 1);
        const QList<OutboxEntry> left = *unfinishedWrites(*m_workspace);
        QCOMPARE(left.size(), 1);
        QVERIFY(left.first().problem.contains(u"Another version"));
        QCOMPARE(left.first().write.text(), u"Theirs");
        QCOMPARE(data.value(u"SELECT state || write FROM outbox WHERE id = 1"_s)->toString(), state + json);
    }

    void anUnknownEnumeratorIsNotTakenForAnother()
    {
        const auto marks = decode<PullMarks>(
            fromJsonText(R"({"overrules": {"a": {"state": "postponed"}, "b": {"state": "awaiting-author"}}})"));
        QCOMPARE(marks.overrules.keys(), QStringList{u"b"_s});
        QVERIFY(!decode<std::optional<ReviewState>>(u"veto"_s));
    }

    void aWriteThatAlwaysFailsStopsNoOther()
    {
        m_github->setFaults(R"([{"kind": "timeout", "match": "Cursed", "times": 999}])");
        const qint64 cursed =
            enqueue(*m_workspace, {PostComment{101, u"Cursed"_s}, PostComment{141, u"Fine"_s}})->first();
        QCOMPARE(sendOutbox(*m_workspace, {}).error().kind, Error::Kind::TimedOut);
        QCOMPARE(writesSeen(), 1);
        QVERIFY(outboxEntry(*m_workspace, cursed)->isWaiting());
        for (int round = 0; round < 4; ++round)
            QCOMPARE(sendOutbox(*m_workspace, {}).has_value(), round == 3);
        QCOMPARE(outboxEntry(*m_workspace, cursed)->state, State::Failed);

        // It must not arrive after a later write on the same pull request, which may be its undoing.
        VERIFY_OK(retryWrite(*m_workspace, cursed));
        QCOMPARE(send(PostComment{101, u"After it"_s}).state, State::Sent);
        QCOMPARE(outboxEntry(*m_workspace, cursed)->state, State::Failed);

        m_github->setFaults("[]");
        VERIFY_OK(retryWrite(*m_workspace, cursed));
        VERIFY_OK(sendOutbox(*m_workspace, {}));
        QCOMPARE(writesSeen(), 3);
    }

    void anOutageFailsNoWrite()
    {
        m_github->setFaults(R"([{"kind": "timeout", "match": "mutation", "times": 999}])");
        for (const int number : {101, 111, 120, 141})
            VERIFY_OK(enqueue(*m_workspace, {PostComment{number, u"In an outage"_s}}));
        QVERIFY(!sendOutbox(*m_workspace, {}));
        QCOMPARE(unfinishedWrites(*m_workspace)->last().failures, 0);
        m_github->setFaults("[]");
        VERIFY_OK(sendOutbox(*m_workspace, {}));
        QCOMPARE(writesSeen(), 4);
    }

    void anEmptyLockJamsNothing()
    {
        writeFile(m_sandbox->folders().dataOf(Sandbox::repo()) + u"/outbox.lock"_s, {});
        QCOMPARE(send(PostComment{101, u"Past the lock"_s}).state, State::Sent);
    }

    void pacingKeepsToEveryLimit()
    {
        const WriteLimits limits{.secondsBetween = 1, .perMinute = 3, .perHour = 4};
        QCOMPARE(nextWriteTime({}, limits), 0);
        QCOMPARE(nextWriteTime({5000}, limits), 6000);
        QCOMPARE(nextWriteTime({5000, 6000, 7000}, limits), 65'000);
        QCOMPARE(nextWriteTime({5000, 6000, 7000, 65'000}, limits), 3'605'000);
        QCOMPARE(timeToSend(200, {}).count(), 200);
        QCOMPARE(timeToSend(1000, {}).count(), 4100);
    }
};

PRDESK_TEST(OutboxTest)

} // namespace prdesk

#include "tst_outbox.moc"
