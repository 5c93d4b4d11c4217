#include "github/client.h"
#include "support/registry.h"
#include "workflows/sync/syncfixture.h"

#include <algorithm>

namespace prdesk {

class SetAsideTest : public QObject
{
    Q_OBJECT

    static QStringList generated(int open) { return {u"--generate"_s, u"40"_s, u"--open"_s, QString::number(open)}; }

    static int numberInState(const SyncFixture &fixture, bool open, int from)
    {
        while ((fixture.github.pull(from).value(u"state") == u"OPEN"_s) != open)
            --from;
        return from;
    }

private slots:
    void everyOverloadShrinksTheQuery_data()
    {
        QTest::addColumn<QString>("form");
        for (const char *form : {"502", "cut", "empty", "validation"})
            QTest::newRow(form) << form;
    }

    void everyOverloadShrinksTheQuery()
    {
        QFETCH(QString, form);
        const SyncFixture fixture(generated(20) << u"--timeout-nodes"_s << u"150"_s << u"--overload"_s << form);
        VERIFY_OK(fixture.sync());
        QCOMPARE(countPulls(*fixture.workspace)->open, 20);
        QCOMPARE(fixture.listedOnly() + fixture.setAside(), QList<int>());
        QVERIFY(fixture.count("timeouts") > 0);

        // Another run starts from the size that worked.
        const QList<SummaryPtr> rows = *loadSummaries(*fixture.workspace, Which::Open);
        QList<int> numbers;
        for (const SummaryPtr &row : rows)
            numbers << row->number;
        fixture.github.resetStats();
        VERIFY_OK(refreshPulls(*fixture.sandbox.openWorkspace(), numbers, {}));
        QCOMPARE_LE(fixture.count("timeouts"), 1);
    }

    void oneBadPullRequestStopsNoOther_data()
    {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("type");
        QTest::addColumn<bool>("titled");
        QTest::newRow("a detail") << "reviewThreads"
                                  << "INTERNAL" << true;
        QTest::newRow("a detail, unnamed") << "commits"
                                           << "" << true;
        QTest::newRow("in the listing") << "labels"
                                        << "FORBIDDEN" << true;
        QTest::newRow("in the listing, unnamed") << "body"
                                                 << "" << true;
        QTest::newRow("the title") << "title"
                                   << "INTERNAL" << false;
    }

    void oneBadPullRequestStopsNoOther()
    {
        QFETCH(QString, field);
        QFETCH(QString, type);
        QFETCH(bool, titled);
        const SyncFixture fixture(generated(15));
        QList<int> bad{numberInState(fixture, true, 35), numberInState(fixture, false, 10)};
        std::ranges::sort(bad, std::greater());
        const QJsonObject poison{{u"field"_s, field}, {u"type"_s, type}, {u"message"_s, u"Broken here"_s}};
        for (const int number : std::as_const(bad))
            fixture.patchQuietly(number, {{u"poison"_s, poison}});

        for (int round = 0; round < 2; ++round) {
            VERIFY_OK(fixture.syncAll());
            QCOMPARE(countPulls(*fixture.workspace)->all, 40);
            QCOMPARE(fixture.listedOnly(), bad);
        }
        for (const int number : std::as_const(bad)) {
            const PullSummary row = fixture.row(number);
            QVERIFY2(row.problem.contains(type.isEmpty() ? u"Something went wrong" : u"Broken here"),
                     qPrintable(row.problem));
            QCOMPARE(!row.title.isEmpty(), titled);
            fixture.patchQuietly(number, {{u"poison"_s, QJsonValue()}});
        }

        VERIFY_OK(fixture.sync(Retry::WhenDue));
        QCOMPARE(fixture.setAside().size(), 2);
        VERIFY_OK(fixture.sync());
        QCOMPARE(fixture.listedOnly() + fixture.setAside(), QList<int>());
        QCOMPARE(fixture.row(bad.first()).problem, QString());
    }

    void oneThatGoesBadKeepsWhatWasKnown_data()
    {
        QTest::addColumn<QString>("type");
        QTest::newRow("named") << "INTERNAL";
        QTest::newRow("unnamed") << "";
    }

    void oneThatGoesBadKeepsWhatWasKnown()
    {
        QFETCH(QString, type);
        const SyncFixture fixture(SyncFixture::world(u"readiness.json"_s));
        VERIFY_OK(fixture.sync());
        fixture.patchQuietly(8, {{u"poison"_s, QJsonObject{{u"field"_s, u"mergeable"_s}, {u"type"_s, type}}}});
        fixture.patchQuietly(5, {{u"mergeable"_s, u"CONFLICTING"_s}});
        VERIFY_OK(fixture.sync());
        QCOMPARE(fixture.setAside(), QList{8});
        QVERIFY(fixture.row(5).conflict);
        QCOMPARE(fixture.pull(8).reviews.size(), 1);
        QVERIFY(fixture.row(8).turn.reason != Turn::Reason::Ready);
        QVERIFY(!refreshPulls(*fixture.workspace, {8}, {}));

        fixture.github.patchPull(8, {{u"merged"_s, QDateTime::currentDateTimeUtc().toString(Qt::ISODate)}});
        VERIFY_OK(fixture.sync(Retry::WhenDue));
        QCOMPARE(fixture.row(8).state, PullState::Merged);
    }

    void aGeneralOutageIsNotBlamedOnEveryPullRequest()
    {
        const SyncFixture fixture(generated(30));
        fixture.github.setFaults(R"([{"kind": "timeout", "match": "query Pulls", "times": 9999}])");
        const Result<void> synced = fixture.sync();
        QVERIFY(!synced);
        QCOMPARE(synced.error().kind, Error::Kind::TimedOut);
        QCOMPARE_LE(fixture.setAside().size(), 6);
    }

    void aCommitWhoseDiffFailsIsSetAside()
    {
        const SyncFixture fixture;
        fixture.github.setFaults(R"([{"kind": "reply", "status": 500, "match": "GET .*/commits/", "times": 999}])");
        VERIFY_OK(fixture.syncAll());
        QCOMPARE(fixture.listedOnly(), QList<int>());
        const int number = fixture.setAside().value(0);
        QVERIFY(fixture.row(number).problem.contains(u"HTTP 500"));
        QCOMPARE(fixture.pull(number).setAside->part, SetAside::Part::Commit);

        fixture.github.setFaults("[]");
        VERIFY_OK(fixture.sync(Retry::WhenDue));
        QCOMPARE(fixture.setAside(), QList<int>());
        QVERIFY(std::ranges::any_of(fixture.pull(number).commits, [](const Commit &one) { return bool(one.changes); }));
    }

    void gitHubsOwnWordsArePassedOn()
    {
        const SyncFixture fixture(SyncFixture::world(u"readiness.json"_s));
        fixture.github.setFaults(R"([{"kind": "reply", "status": 422, "body": {"message": "Validation Failed", "errors":
            ["Too long", {"resource": "Label", "field": "color", "code": "invalid"}, {"code": "custom", "message": "No"}]}}])");
        const Result<QJsonValue> refused = fixture.workspace->github().write("POST", u"/labels"_s, {}, {});
        QVERIFY(!refused);
        QCOMPARE(refused.error().message, u"GitHub refused: Validation Failed (Too long; Label color invalid; No).");

        fixture.github.setFaults(
            R"([{"kind": "reply", "status": 200, "match": "query Pulls", "times": 99, "body": {"errors":
            [{"path": ["fragment Pull", "autoMergeRequest"], "message": "No field autoMergeRequest"}]}}])");
        const Result<void> synced = fixture.sync();
        QVERIFY(!synced);
        QVERIFY2(synced.error().message.contains(u"autoMergeRequest"), qPrintable(synced.error().message));
        QCOMPARE(fixture.setAside(), QList<int>());
    }

    void aServerWithoutRunAttemptsIsAskedWithout()
    {
        const SyncFixture fixture(SyncFixture::world(u"readiness.json"_s));
        fixture.github.setFaults(
            R"([{"kind": "reply", "status": 200, "match": "runAttempt", "times": 99, "body": {"errors":
            [{"path": ["fragment Checks", "nodes"], "message": "No field runAttempt"}]}}])");
        VERIFY_OK(fixture.sync());
        QCOMPARE(fixture.pull(8).checks.size(), 3);
    }
};

PRDESK_TEST(SetAsideTest)

} // namespace prdesk

#include "tst_setaside.moc"
