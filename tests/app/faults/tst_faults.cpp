#include "domain/text.h"
#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "store/codec.h"
#include "store/outboxstore.h"
#include "support/paths.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "support/standin.h"
#include "workflows/outbox/outbox.h"
#include "workflows/workspace.h"

#include <QRandomGenerator>

namespace prdesk {

namespace {

/// A repository that changes, a network that fails and a program that is killed, all from one seed.
class Storm
{
public:
    explicit Storm(int seed)
        : m_random(seed),
          m_github({u"--generate"_s, u"90"_s, u"--open"_s, u"30"_s, u"--seed"_s, QString::number(seed),
                    u"--writes-per-minute"_s, u"1000"_s, u"--timeout-nodes"_s, u"400"_s, u"--overload"_s,
                    QStringList{u"502"_s, u"cut"_s, u"empty"_s, u"validation"_s}.at(seed % 4)})
    {
        for (int number = 1; number <= 90; ++number)
            m_pulls << number;
        std::shuffle(m_kinds.begin(), m_kinds.end(), m_random);
    }

    void queueMisfits();
    void rage();
    void verify();

private:
    int anyPull() { return m_pulls[m_random.bounded(int(m_pulls.size()))]; }
    void changeRepository();
    void poison(const QString &field);
    void queueWrites(int round);
    void setFault(const QString &kind, bool onWrites);
    void runAndMaybeKill(const QStringList &command, bool kill);
    QJsonArray contentsOf(const Sandbox &sandbox) const;

    QRandomGenerator m_random;
    StandIn m_github;
    Sandbox m_sandbox;
    QList<int> m_pulls;
    QList<Write> m_writes;
    QList<qint64> m_misfits;
    QStringList m_kinds{u"hang"_s,      u"drop"_s,       u"lost-reply"_s, u"truncate"_s, u"timeout"_s,
                        u"secondary"_s, u"rate-limit"_s, u"html"_s,       u"reply"_s};
};

const QStringList fullSync{u"sync"_s, u"--all"_s, u"--results"_s, u"all"_s};
const QStringList sendAll{u"outbox"_s, u"--send"_s};
const auto batchLabel = u"status: proposed"_s;

void Storm::changeRepository()
{
    const int number = anyPull();
    const QJsonObject pull = m_github.pull(number);
    const bool open = pull[u"state"] == u"OPEN"_s;
    const QString now = isoTime(QDateTime::currentDateTimeUtc());
    switch (m_random.bounded(8)) {
    case 0:
        m_github.control("DELETE", u"pulls/%1"_s.arg(number));
        m_pulls.removeOne(number);
        break;
    case 1:
        m_github.patchPull(number, open ? QJsonObject{{m_random.bounded(2) == 0 ? u"merged"_s : u"closed"_s, now}}
                                        : QJsonObject{{u"body"_s, now}});
        break;
    case 2:
        m_pulls << std::max(m_pulls.last(), 100) + 1 + int(m_writes.size());
        m_github.control("POST", u"pulls"_s,
                         toJsonText(QJsonObject{{u"number"_s, m_pulls.last()}, {u"title"_s, u"新的"_s}}));
        break;
    case 3:
        m_github.patchPull(number, {{u"mergeable"_s, u"CONFLICTING"_s}, {u"touch"_s, false}});
        break;
    case 4:
        m_github.patchPull(
            number, {{u"statuses"_s, QJsonArray{QJsonObject{{u"context"_s, u"scan"_s}, {u"state"_s, u"FAILURE"_s}}}},
                     {u"touch"_s, !open}});
        break;
    case 5:
        poison(QStringList{u"commits"_s, u"labels"_s, u"mergeable"_s}.at(m_random.bounded(3)));
        break;
    case 6:
        m_github.patchPull(
            number, {{u"checks"_s,
                      QJsonArray{QJsonObject{{u"name"_s, u"Docs"_s}, {u"workflow"_s, u"Docs"_s}, {u"held"_s, true}}}},
                     {u"touch"_s, !open}});
        break;
    default:
        m_github.patchPull(number, {{u"title"_s, now}});
    }
}

/// With no field, cures it. No write goes to that pull request, since it would rightly fail.
void Storm::poison(const QString &field)
{
    const QJsonObject how{{u"field"_s, field}, {u"type"_s, m_random.bounded(2) == 0 ? u"INTERNAL"_s : QString()}};
    m_github.patchPull(98, {{u"poison"_s, field.isEmpty() ? QJsonValue() : how}});
}

void Storm::queueWrites(int round)
{
    const QList<Write> writes{PostComment{.number = anyPull(), .text = u"Round %1"_s.arg(round)},
                              AddLabels{.number = anyPull(), .labels = {batchLabel}},
                              AddLabels{.number = anyPull(), .labels = {batchLabel}}};
    VERIFY_OK(enqueue(*m_sandbox.openWorkspace(), writes, u"batch"_s));
    m_writes << writes;
}

/// Writes that must never arrive, nor hold up the rest.
void Storm::queueMisfits()
{
    m_github.control("POST", u"pulls"_s, R"({"number": 98, "title": "Sometimes unreadable"})");
    m_github.control("POST", u"pulls"_s, R"({"number": 99, "title": "Pushed to after its approval"})");
    const std::shared_ptr<Workspace> workspace = m_sandbox.openWorkspace();
    m_misfits = *enqueue(*workspace,
                         {PostComment{99, u"Another's"_s},
                          SubmitReview{.number = 99, .verdict = ReviewState::Approved, .commit = QString(40, u'a')}});
    VERIFY_OK(OutboxStore(workspace->userData()).assignLogin(u"maintainer-a"_s));
    VERIFY_OK(OutboxStore(workspace->userData()).assignLogin(u"someone-else"_s, m_misfits.first(1)));
    writeFile(m_sandbox.folders().dataOf(Sandbox::repo()) + u"/outbox.lock"_s, {});
}

void Storm::setFault(const QString &kind, bool onWrites)
{
    const QStringList reads{u""_s, u"query"_s, u"/blobs/"_s, u"/actions/"_s, u"/commits/"_s, u"/rules/"_s};
    const QJsonObject fault{{u"kind"_s, kind},
                            {u"match"_s, onWrites ? u"mutation"_s : reads[m_random.bounded(int(reads.size()))]},
                            {u"skip"_s, m_random.bounded(onWrites ? 3 : 6)},
                            {u"times"_s, 1 + m_random.bounded(2)},
                            {u"seconds"_s, 1},
                            {u"status"_s, kind == u"html" ? 200 : 503}};
    // Enough web pages in place of downloads that jobs are set aside, and must come back later.
    const QJsonObject pages{{u"kind"_s, u"html"_s}, {u"match"_s, u"/blobs/"_s}, {u"skip"_s, 1}, {u"times"_s, 6}};
    m_github.setFaults(toJsonText(kind == u"html" ? QJsonArray{fault, pages} : QJsonArray{fault}));
}

void Storm::runAndMaybeKill(const QStringList &command, bool kill)
{
    const auto process = m_sandbox.start(command + QStringList{u"--profile"_s, m_sandbox.unpacedProfile()});
    process->waitForFinished(m_random.bounded(300));
    changeRepository();
    if (process->waitForFinished(kill ? m_random.bounded(500) : 300'000)) {
        QVERIFY2(process->exitStatus() == QProcess::NormalExit
                     && (process->exitCode() == 0 || process->exitCode() == 2),
                 process->readAllStandardError());
    } else {
        QVERIFY2(kill, "the command never ended");
        process->kill();
        process->waitForFinished();
    }
}

void Storm::rage()
{
    for (int round = 0; round < m_kinds.size(); ++round) {
        const QString &kind = m_kinds[round];
        queueWrites(round);
        for (const bool writing : {false, true}) {
            setFault(kind, writing);
            runAndMaybeKill(writing ? sendAll : fullSync, kind == u"hang" || m_random.bounded(3) > 0);
        }
    }
    m_github.setFaults(R"([{"kind": "timeout", "match": "Cursed", "times": 999}])");
    VERIFY_OK(enqueue(*m_sandbox.openWorkspace(), {PostComment{99, u"Cursed"_s}}));
}

QJsonArray Storm::contentsOf(const Sandbox &sandbox) const
{
    QJsonArray contents = sandbox.run({u"list"_s, u"is:pr"_s, u"--json"_s}).json().toArray();
    for (const QJsonValue row : sandbox.run({u"list"_s, u"ci:failing"_s, u"--json"_s}).json().toArray())
        contents
            << sandbox.run({u"show"_s, QString::number(row[u"number"].toInt()), u"--offline"_s, u"--json"_s}).json();
    return contents;
}

void Storm::verify()
{
    poison({});
    // This fails too, for the write that always does.
    QVERIFY(!sendOutbox(*m_sandbox.openWorkspace(), {}));
    QCOMPARE(m_github.pull(99).value(u"comments").toArray().size()
                 + m_github.pull(99).value(u"reviews").toArray().size(),
             0);
    QCOMPARE(outboxEntry(*m_sandbox.openWorkspace(), m_misfits.last())->state, OutboxEntry::State::Held);
    QSet<int> labelled;
    for (const Write &write : std::as_const(m_writes)) {
        if (write.as<AddLabels>())
            labelled << write.number();
        if (!m_pulls.contains(write.number()))
            continue;
        const QJsonObject pull = m_github.pull(write.number());
        if (write.as<PostComment>())
            QCOMPARE(toJsonText(pull[u"comments"]).count(toJsonText(write.text())), 1);
        else
            QVERIFY(pull[u"labels"].toArray().contains(batchLabel));
    }
    QCOMPARE_LE(toJsonText(m_github.stats()[u"writes"]).count("addLabels"), labelled.size());

    const Sandbox fresh;
    for (const Sandbox *sandbox : {&std::as_const(m_sandbox), &fresh}) {
        const Outcome synced = sandbox->run(fullSync);
        QVERIFY2(synced.exitCode == 0, synced.err);
    }
    const QJsonArray weathered = contentsOf(m_sandbox);
    const QJsonArray expected = contentsOf(fresh);
    QCOMPARE_GE(expected.size(), m_pulls.size());
    for (qsizetype index = 0; index < std::max(expected.size(), weathered.size()); ++index)
        QVERIFY2(weathered[index] == expected[index],
                 toJsonText(weathered[index]) + "\nshould be\n" + toJsonText(expected[index]));
}

} // namespace

class FaultsTest : public QObject
{
    Q_OBJECT

private slots:
    // PRDESK_FAULT_SEEDS=1-50 runs more.
    void nothingIsLostOrDoubled_data()
    {
        QTest::addColumn<int>("seed");
        const QStringList range = qEnvironmentVariable("PRDESK_FAULT_SEEDS", u"1-3"_s).split(u'-');
        for (int seed = range.first().toInt(); seed <= range.last().toInt(); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void nothingIsLostOrDoubled()
    {
        QFETCH(int, seed);
        Storm storm(seed);
        storm.queueMisfits();
        storm.rage();
        storm.verify();
    }
};

PRDESK_TEST(FaultsTest)

} // namespace prdesk

#include "tst_faults.moc"
