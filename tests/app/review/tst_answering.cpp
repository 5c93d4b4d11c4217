#include "domain/tr.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "support/standin.h"

#include <QJsonDocument>

namespace prdesk {

class AnsweringTest : public QObject
{
    Q_OBJECT

    QStringList command(const QStringList &arguments) const
    {
        return arguments + QStringList{u"--profile"_s, m_sandbox->unpacedProfile()};
    }

    Outcome run(const QStringList &arguments) const { return m_sandbox->run(command(arguments)); }

    QJsonValue firstDiscussion(int number, const QStringList &options = {}) const
    {
        return run(QStringList{u"show"_s, QString::number(number), u"--json"_s} + options).json()[u"discussions"][0];
    }

    QStringList replyTo(int number) const
    {
        return {u"reply"_s, firstDiscussion(number)[u"id"].toString(), u"--body"_s, u"看过了, one copy"_s};
    }

    qsizetype copiesOn(int number) const { return QJsonDocument(m_github->pull(number)).toJson().count("one copy"); }

    std::unique_ptr<StandIn> m_github;
    std::unique_ptr<Sandbox> m_sandbox;

private slots:
    void init()
    {
        m_github = std::make_unique<StandIn>();
        m_sandbox = std::make_unique<Sandbox>();
    }

    void cleanup() { m_github.reset(); }

    void aReplyArrivesOnce_data()
    {
        QTest::addColumn<int>("number");
        QTest::addColumn<QByteArray>("fault");
        for (const char *fault : {"", "lost-reply", "drop"}) {
            QTest::addRow("inline %s", fault) << 120 << QByteArray(fault);
            QTest::addRow("review %s", fault) << 121 << QByteArray(fault);
        }
        QTest::newRow("comment") << 125 << QByteArray();
    }

    void aReplyArrivesOnce()
    {
        QFETCH(int, number);
        QFETCH(QByteArray, fault);
        const QStringList reply = replyTo(number);
        if (!fault.isEmpty())
            m_github->setFaults(R"([{"match": "one copy", "kind": ")" + fault + R"("}])");
        const Outcome outcome = run(reply);
        QVERIFY2(outcome.exitCode == 0, outcome.err);
        QCOMPARE(copiesOn(number), 1);
        const QJsonValue discussion = firstDiscussion(number, {u"--offline"_s});
        QVERIFY(discussion[u"comments"].toArray().last()[u"body"].toString().endsWith(u"看过了, one copy"));
        QCOMPARE(discussion[u"state"].toString(), u"awaiting-author");
    }

    void aKilledReplyArrivesOnce_data()
    {
        QTest::addColumn<bool>("arrived");
        QTest::addColumn<bool>("repeated");
        QTest::newRow("before it arrived, then the same command") << false << true;
        QTest::newRow("after it arrived, then the outbox") << true << false;
    }

    void aKilledReplyArrivesOnce()
    {
        QFETCH(bool, arrived);
        QFETCH(bool, repeated);
        if (arrived) {
            // The stand-in does the work first and then waits, which leaves time to kill.
            m_github.reset();
            m_github = std::make_unique<StandIn>(QStringList{u"--latency-ms"_s, u"1500"_s});
        } else {
            m_github->setFaults(R"([{"match": "one copy", "kind": "hang"}])");
        }
        const QStringList reply = replyTo(120);
        const std::unique_ptr<QProcess> process = m_sandbox->start(command(reply));
        const auto isSending = [this] { return run({u"outbox"_s, u"--json"_s}).json()[0][u"state"] == u"sending"_s; };
        QTRY_VERIFY_WITH_TIMEOUT(arrived ? copiesOn(120) == 1 : isSending(), 60'000);
        process->kill();
        QVERIFY(process->waitForFinished());
        QCOMPARE(process->exitStatus(), QProcess::CrashExit);
        QVERIFY(isSending());

        m_github->setFaults("[]");
        QCOMPARE(run(repeated ? reply : QStringList{u"outbox"_s, u"--send"_s}).exitCode, 0);
        QCOMPARE(copiesOn(120), 1);
    }

    void aSwallowedReplyIsReported()
    {
        m_github->beginReview(120);
        const Outcome outcome = run(replyTo(120));
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY2(outcome.err.contains("review"), outcome.err);
    }

    void aRefusalKeepsTheText()
    {
        const QStringList reply = replyTo(120);
        m_github->setFaults(
            R"([{"match": "one copy", "kind": "reply", "status": 403, "body": {"message": "Locked"}}])");
        QCOMPARE(run(reply).exitCode, 2);
        QVERIFY(run({u"outbox"_s, u"--json"_s}).out.contains("one copy"));
        QCOMPARE(run(reply).exitCode, 0);
        QCOMPARE(copiesOn(120), 1);
        QCOMPARE(run({u"outbox"_s, u"--json"_s}).json().toArray().size(), 0);
    }

    void resolving()
    {
        const QStringList resolve{u"resolve"_s, firstDiscussion(120)[u"id"].toString(), u"--json"_s};
        QCOMPARE(run(resolve).json()[u"sent"], QJsonValue(true));
        QVERIFY(m_github->pull(120).value(u"threads")[0][u"resolvedBy"].isString());
        QCOMPARE(firstDiscussion(120, {u"--offline"_s})[u"state"].toString(), u"resolved");
        QCOMPARE(run(resolve).exitCode, 0);

        QCOMPARE(run({u"resolve"_s, firstDiscussion(125)[u"id"].toString(), u"--json"_s}).json()[u"sent"],
                 QJsonValue(false));
        QCOMPARE(firstDiscussion(125)[u"state"].toString(), u"settled");
    }

    void badInputWritesNothing()
    {
        const QString id = firstDiscussion(120)[u"id"].toString();
        const QList<QStringList> calls{{u"reply"_s, id},
                                       {u"reply"_s, id, u"--body"_s, u" \n"_s},
                                       {u"reply"_s, id, u"--body"_s, QString(65537, u'x')},
                                       {u"reply"_s, u"nothing"_s, u"--body"_s, u"x"_s},
                                       {u"resolve"_s}};
        for (const QStringList &call : calls) {
            const Outcome outcome = run(call);
            QCOMPARE(outcome.exitCode, 2);
            QVERIFY(!outcome.err.isEmpty());
        }
        QCOMPARE(run({u"outbox"_s, u"--json"_s}).json().toArray().size(), 0);
    }
};

PRDESK_TEST(AnsweringTest)

} // namespace prdesk

#include "tst_answering.moc"
