#include "domain/text.h"
#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "store/database.h"
#include "store/diffstore.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "support/standin.h"
#include "workflows/outbox/outbox.h"
#include "workflows/pulls.h"
#include "workflows/review/diffs.h"
#include "workflows/review/drafts.h"
#include "workflows/workspace.h"

namespace prdesk {

/// A write goes out as whom, and on what, it was meant; and nothing that was typed is lost.
class IntentTest : public QObject
{
    Q_OBJECT

    using State = OutboxEntry::State;

    static QJsonObject post(const QString &author, const QString &body = {})
    {
        return {
            {u"author"_s, author}, {u"body"_s, body}, {u"at"_s, isoTime(QDateTime::currentDateTimeUtc().addSecs(5))}};
    }

    Outcome run(const QStringList &arguments, const QByteArray &token = "test-token") const
    {
        qputenv("GH_TOKEN", token);
        Outcome outcome = m_sandbox->run(arguments + QStringList{u"--profile"_s, m_sandbox->unpacedProfile()});
        qputenv("GH_TOKEN", "test-token");
        return outcome;
    }

    QJsonArray onServer(const QString &list) const { return m_github->pull(m_number)[list].toArray(); }
    qsizetype writesSeen() const { return m_github->stats()[u"writes"].toArray().size(); }
    QString threadId() const { return cachedPull(*m_workspace, m_number)->threads.first().id; }

    void happen(const QString &event) const
    {
        const auto append = [this](const QString &list, const QJsonObject &item) {
            m_github->patchPull(m_number, {{list, onServer(list) << item}});
        };
        QJsonObject said =
            post(event.startsWith(u"own") ? u"maintainer-a"_s : u"reviewer-b"_s, u"This overflows, please fix it."_s);
        if (event == u"push") {
            append(u"commits"_s, {{u"at"_s, said.value(u"at")}});
        } else if (event == u"objection") {
            said[u"state"] = u"CHANGES_REQUESTED"_s;
            append(u"reviews"_s, said);
        } else if (event == u"new thread") {
            append(u"threads"_s, {{u"path"_s, u"README.md"_s}, {u"line"_s, 2}, {u"comments"_s, QJsonArray{said}}});
        } else if (event == u"praise") {
            append(u"comments"_s, post(u"reviewer-b"_s, u"LGTM"_s));
        } else if (event.endsWith(u"reply")) {
            QJsonArray threads = onServer(u"threads"_s);
            QJsonObject first = threads.at(0).toObject();
            first[u"comments"] = first.value(u"comments").toArray() << said;
            threads[0] = first;
            m_github->patchPull(m_number, {{u"threads"_s, threads}});
        }
    }

    std::unique_ptr<StandIn> m_github;
    std::unique_ptr<Sandbox> m_sandbox;
    std::shared_ptr<Workspace> m_workspace;
    int m_number = 9000;

private slots:
    void initTestCase() { m_github = std::make_unique<StandIn>(); }

    void init()
    {
        m_github->control("POST", u"pulls"_s,
                          R"({"number": )" + QByteArray::number(++m_number) + R"(, "created": "2025-01-01T00:00:00Z",
            "threads": [{"path": "README.md", "line": 1, "comments": [{"author": "maintainer-a", "at": "2025-01-02T00:00:00Z", "body": "Why?"}]}]})");
        m_github->setFaults("[]");
        m_github->resetStats();
        m_sandbox = std::make_unique<Sandbox>();
        QCOMPARE(run({u"show"_s, QString::number(m_number)}).exitCode, 0);
        m_workspace = m_sandbox->openWorkspace();
    }

    void cleanup() { m_workspace.reset(); }
    void cleanupTestCase() { m_github.reset(); }

    void aVerdictIsHeldAfterNews_data()
    {
        QTest::addColumn<bool>("released");
        QTest::addColumn<QString>("event");
        QTest::addColumn<QString>("approval");
        QTest::addColumn<QString>("resolve");
        const QString objected = u"reviewer-b objected"_s;
        for (const bool released : {false, true}) {
            const char *by = released ? "queued by 1.0" : "queued now";
            QTest::addRow("push, %s", by) << released << u"push"_s << u"a push"_s << u"a push"_s;
            QTest::addRow("reply, %s", by) << released << u"reply"_s << objected << u"reviewer-b commented"_s;
            QTest::addRow("praise, %s", by) << released << u"praise"_s << QString() << QString();
        }
        QTest::newRow("objection") << false << u"objection"_s << objected << objected;
        QTest::newRow("new thread") << false << u"new thread"_s << objected << QString();
        QTest::newRow("own reply") << false << u"own reply"_s << QString() << QString();
    }

    void aVerdictIsHeldAfterNews()
    {
        QFETCH(bool, released);
        QFETCH(QString, event);
        QFETCH(QString, approval);
        QFETCH(QString, resolve);
        const SubmitReview review{m_number, ReviewState::Approved, cachedPull(*m_workspace, m_number)->headOid};
        const QList<qint64> ids = *enqueue(*m_workspace, {review, ResolveThread{m_number, threadId()}});
        if (released)
            VERIFY_OK(m_workspace->userData().execute(u"UPDATE outbox SET seen = NULL"_s));
        happen(event);
        VERIFY_OK(sendOutbox(*m_workspace, {}));
        for (const auto &[id, reason] : {std::pair(ids[0], approval), std::pair(ids[1], resolve)}) {
            const OutboxEntry entry = *outboxEntry(*m_workspace, id);
            QCOMPARE(entry.state, reason.isEmpty() ? State::Sent : State::Held);
            QVERIFY2(entry.problem.contains(reason), qPrintable(entry.problem));
        }
        QCOMPARE(writesSeen(), int(approval.isEmpty()) + int(resolve.isEmpty()));
    }

    void confirmingCoversOnlyWhatWasTold()
    {
        VERIFY_OK(enqueue(*m_workspace, {ResolveThread{m_number, threadId()}}));
        happen(u"reply"_s);
        const Outcome held = run({u"outbox"_s, u"--send"_s, u"--json"_s});
        QCOMPARE(held.exitCode, 2);
        QCOMPARE(held.json()[0][u"state"].toString(), u"held");
        QVERIFY(run({u"resolve"_s, threadId()}).err.contains("--confirm 1"));

        const QStringList confirm{u"outbox"_s, u"--confirm"_s, u"1"_s, u"--send"_s};
        happen(u"push"_s);
        const Outcome again = run(confirm);
        QVERIFY2(again.out.contains("a push") && !again.out.contains("commented"), again.out);
        QCOMPARE(writesSeen(), 0);
        QCOMPARE(run(confirm).exitCode, 0);
        QCOMPARE(writesSeen(), 1);
    }

    void aCommandThatDidNotWaitIsNotHeld()
    {
        happen(u"push"_s);
        QCOMPARE(run({u"resolve"_s, threadId()}).exitCode, 0);
        QCOMPARE(writesSeen(), 1);
    }

    void aWriteBelongsToItsLogin_data()
    {
        QTest::addColumn<bool>("released");
        QTest::newRow("queued now") << false;
        QTest::newRow("queued by 1.0") << true;
    }

    void aWriteBelongsToItsLogin()
    {
        QFETCH(bool, released);
        VERIFY_OK(enqueue(*m_workspace, {PostComment{m_number, u"Mine"_s}}));
        if (released)
            VERIFY_OK(m_workspace->userData().execute(u"UPDATE outbox SET login = ''"_s));
        const Outcome other = run({u"outbox"_s, u"--send"_s}, "as-reviewer-b");
        QCOMPARE(other.exitCode, 2);
        QVERIFY2(other.err.contains("queued by maintainer-a"), other.err);
        QCOMPARE(writesSeen(), 0);

        QCOMPARE(run({u"outbox"_s, u"--send"_s}).exitCode, 0);
        QCOMPARE(onServer(u"comments"_s).at(0)[u"author"].toString(), u"maintainer-a");
        // A command is its token's, whoever synced last.
        QCOMPARE(run({u"reply"_s, threadId(), u"--body"_s, u"Theirs"_s}, "as-reviewer-b").exitCode, 0);
        QCOMPARE(onServer(u"threads"_s).at(0)[u"comments"][1][u"author"].toString(), u"reviewer-b");
        QCOMPARE(writesSeen(), 2);
    }

    void twoWindowsKeepEachOthersDrafts()
    {
        const QString place = u"7/comment"_s;
        const auto stored = [&] { return draftsByPlace(*loadDrafts(*m_workspace)).value(place); };
        VERIFY_OK(saveDraft(*m_workspace, place, u"a"_s, u"One"_s, {}));
        const StoredDrafts shownInB = *loadDrafts(*m_workspace);
        VERIFY_OK(saveDraft(*m_workspace, place, u"a"_s, u"One more"_s, {}));
        VERIFY_OK(saveDraft(*m_workspace, place, u"b"_s, u"二"_s, shownInB));
        QCOMPARE(stored(), u"One more\n\n二");
        VERIFY_OK(saveDraft(*m_workspace, place, u"b"_s, {}, shownInB));
        QCOMPARE(stored(), u"One more");
        VERIFY_OK(saveDraft(*m_workspace, place, u"c"_s, {}, *loadDrafts(*m_workspace)));
        QVERIFY(loadDrafts(*m_workspace)->isEmpty());
    }

    void theOldestDiffsMakeRoom()
    {
        QList<PullRequest> pulls;
        for (const int number : {101, 120, 123}) {
            QCOMPARE(run({u"show"_s, QString::number(number)}).exitCode, 0);
            pulls << *cachedPull(*m_workspace, number);
            VERIFY_OK(loadDiff(*m_workspace, pulls.last(), {}, {}));
        }
        const auto kept = [&] {
            QString marks;
            for (const PullRequest &pull : pulls)
                marks += storedDiff(*m_workspace, pull, {}) ? u'+' : u'-';
            return marks;
        };
        const qint64 all = m_workspace->cache()
                               .value(u"SELECT sum(length(CAST(json AS BLOB))) FROM records WHERE kind = 'diff'"_s)
                               ->toLongLong();
        VERIFY_OK(DiffStore(m_workspace->cache()).trim(all));
        QCOMPARE(kept(), u"+++");
        VERIFY_OK(DiffStore(m_workspace->cache()).trim(all - 1));
        QCOMPARE(kept(), u"-++");
        VERIFY_OK(DiffStore(m_workspace->cache()).trim(0));
        QCOMPARE(kept(), u"--+");
    }
};

PRDESK_TEST(IntentTest)

} // namespace prdesk

#include "tst_intent.moc"
