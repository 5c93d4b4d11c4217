#include "domain/text.h"
#include "github/client.h"
#include "github/networktransport.h"
#include "support/paths.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "support/standin.h"
#include "workflows/pulls.h"
#include "workflows/sync/sync.h"
#include "workflows/workspace.h"

namespace prdesk {

class SyncTest : public QObject
{
    Q_OBJECT

    static PullSummary row(Workspace &workspace, int number)
    {
        const SummaryPtr found = loadSummaries(workspace, {number}).value_or({}).value(0);
        return found ? *found : PullSummary();
    }

    static QJsonArray threadsWithOneResolved(const StandIn &github, int number, int index, const QJsonValue &by)
    {
        QJsonArray threads = github.pull(number)[u"threads"].toArray();
        QJsonObject thread = threads[index].toObject();
        thread[u"resolvedBy"] = by;
        threads[index] = thread;
        return threads;
    }

private slots:
    void everyConnectionIsPagedToItsEnd_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::newRow("plain") << QStringList();
        QTest::newRow("a server that times out early") << QStringList{u"--timeout-nodes"_s, u"90"_s};
    }

    void everyConnectionIsPagedToItsEnd()
    {
        QFETCH(QStringList, options);
        const StandIn github(options);
        const Sandbox sandbox;
        const auto workspace = sandbox.openWorkspace();
        VERIFY_OK(syncRecent(*workspace, {}));
        const Result<PullRequest> pull = cachedPull(*workspace, 154);
        VERIFY_OK(pull);
        QCOMPARE(pull->files.size(), 130);
        QCOMPARE(pull->threads.size(), 120);
        QCOMPARE(pull->threads.last().comments.size(), 1);
        QCOMPARE(pull->checks.size(), 150);
        QVERIFY(pull->checks.last().required);
    }

    void aLongThreadIsPagedToo()
    {
        const StandIn github;
        QJsonArray comments;
        for (int index = 0; index < 230; ++index)
            comments << QJsonObject{{u"author"_s, u"reviewer-a"_s},
                                    {u"at"_s, u"2024-01-01T00:00:00Z"_s},
                                    {u"body"_s, QString::number(index)}};
        const QJsonObject talk{
            {u"threads"_s, QJsonArray{QJsonObject{{u"path"_s, u"a.cc"_s}, {u"comments"_s, comments}}}},
            {u"comments"_s, comments},
            {u"touch"_s, false}};
        github.patchPull(101, talk);
        github.patchPull(9, talk);
        const Sandbox sandbox;
        const auto workspace = sandbox.openWorkspace();
        VERIFY_OK(syncRecent(*workspace, {}));
        VERIFY_OK(syncHistory(*workspace, {}, {}));
        for (const int number : {101, 9}) {
            QCOMPARE(cachedPull(*workspace, number)->threads.first().comments.last().body, u"229");
            QCOMPARE(cachedPull(*workspace, number)->comments.size(), 230);
        }
    }

    void aLongTimelineIsPagedToo()
    {
        const StandIn github;
        QJsonArray events;
        for (int index = 0; index < 230; ++index)
            events << QJsonObject{{u"type"_s, u"force-pushed"_s},
                                  {u"at"_s, isoTime(QDateTime::fromSecsSinceEpoch(1'700'000'000 + index))}};
        github.patchPull(101, {{u"events"_s, events}, {u"touch"_s, false}});
        const Sandbox sandbox;
        const auto workspace = sandbox.openWorkspace();
        VERIFY_OK(refreshPulls(*workspace, {101}, {}));
        const Result<PullRequest> pull = cachedPull(*workspace, 101);
        VERIFY_OK(pull);
        QCOMPARE(std::ranges::count(pull->events, TimelineEvent::Kind::ForcePushed, &TimelineEvent::kind), 230);
    }

    void theSweepFindsWhatUpdatedAtHides()
    {
        const StandIn github;
        const Sandbox sandbox;
        const auto workspace = sandbox.openWorkspace();
        VERIFY_OK(syncRecent(*workspace, {}));
        QCOMPARE(row(*workspace, 123).openThreads, 3);
        QCOMPARE(row(*workspace, 132).ci, CiState::Pending);

        QJsonObject check = github.pull(132)[u"checks"][0].toObject();
        check[u"status"] = u"COMPLETED"_s;
        check[u"conclusion"] = u"FAILURE"_s;
        github.patchPull(132, {{u"checks"_s, QJsonArray{check}}, {u"touch"_s, false}});
        github.patchPull(123,
                         {{u"threads"_s, threadsWithOneResolved(github, 123, 0, u"author-a"_s)}, {u"touch"_s, false}});
        github.patchPull(154, {{u"threads"_s, threadsWithOneResolved(github, 154, 115, {})}, {u"touch"_s, false}});
        github.patchPull(101, {{u"mergeable"_s, u"CONFLICTING"_s}, {u"touch"_s, false}});
        github.patchPull(127, {{u"mergeable"_s, u"UNKNOWN"_s}, {u"touch"_s, false}});
        VERIFY_OK(syncRecent(*workspace, {}));

        QCOMPARE(row(*workspace, 132).ci, CiState::Failing);
        QCOMPARE(row(*workspace, 123).openThreads, 2);
        QCOMPARE(row(*workspace, 154).openThreads, 1);
        QVERIFY(row(*workspace, 101).conflict);
        QVERIFY2(row(*workspace, 127).conflict, "a conflict that GitHub has merely forgotten must stay");
    }

    void deltasFollowEditsMergesAndDeletions()
    {
        const StandIn github;
        const Sandbox sandbox;
        const auto workspace = sandbox.openWorkspace();
        VERIFY_OK(syncRecent(*workspace, {}));
        VERIFY_OK(syncHistory(*workspace, {}, {}));

        github.patchPull(101, {{u"title"_s, u"改名"_s}});
        github.patchPull(104, {{u"merged"_s, QDateTime::currentDateTimeUtc().toString(Qt::ISODate)}});
        github.control("DELETE", u"pulls/105"_s);
        github.control("DELETE", u"pulls/9"_s);
        github.control("POST", u"pulls"_s, R"({"number": 900, "title": "New"})");
        VERIFY_OK(syncRecent(*workspace, {}));
        VERIFY_OK(syncHistory(*workspace, {}, {}));
        QCOMPARE(row(*workspace, 101).title, u"改名");
        QCOMPARE(row(*workspace, 104).state, PullState::Merged);
        QCOMPARE(row(*workspace, 900).title, u"New");
        QVERIFY(!cachedPull(*workspace, 105));
        QVERIFY(!cachedPull(*workspace, 9));

        // Stamps have whole seconds, so this edit may well bear the same one as the last.
        github.patchPull(101, {{u"title"_s, u"Again"_s}});
        VERIFY_OK(syncRecent(*workspace, {}));
        QCOMPARE(row(*workspace, 101).title, u"Again");
    }

    void sinceFetchesOnlyWhatChangedSinceThen()
    {
        const StandIn github;
        const Sandbox sandbox;
        const auto workspace = sandbox.openWorkspace();
        VERIFY_OK(syncHistory(*workspace, QDateTime::currentDateTimeUtc().addSecs(-21 * 24 * 3600), {}));
        QVERIFY2(cachedPull(*workspace, 22), "opened years ago, but merged 20 days ago");
        QVERIFY(!cachedPull(*workspace, 21));
    }

    void aBusyRepositoryStaysWithinBudgetAndResumes()
    {
        const StandIn github({u"--generate"_s, u"5000"_s, u"--open"_s, u"1000"_s});
        const Sandbox sandbox;
        const auto workspace = sandbox.openWorkspace();
        github.setFaults(R"([{"kind": "drop", "match": "query Pulls", "skip": 12, "times": 99}])");
        QVERIFY(!syncRecent(*workspace, {}));
        QVERIFY(countPulls(*workspace)->open >= 300);

        github.setFaults("[]");
        VERIFY_OK(syncRecent(*workspace, {}));
        const QList<SummaryPtr> rows = *loadSummaries(*workspace, Which::Open);
        QCOMPARE(rows.size(), 1000);
        QVERIFY(std::ranges::none_of(rows, &PullSummary::listedOnly));
        QCOMPARE_LE(github.stats()[u"points"].toInt(), 400);
        QCOMPARE_LE(github.stats()[u"peakConcurrent"].toInt(), 2);

        github.resetStats();
        VERIFY_OK(syncRecent(*workspace, {}));
        QCOMPARE_LE(github.stats()[u"points"].toInt(), 30);
    }

    void passingFaultsAreRiddenOut_data()
    {
        QTest::addColumn<QByteArray>("fault");
        for (const char *kind : {"drop", "lost-reply", "truncate", "timeout", "html", "secondary", "rate-limit"})
            QTest::newRow(kind)
                << QByteArray(R"([{"seconds": 1, "skip": 2, "times": 2, "kind": "KIND"}])").replace("KIND", kind);
    }

    void passingFaultsAreRiddenOut()
    {
        QFETCH(QByteArray, fault);
        const StandIn github;
        const Sandbox sandbox;
        const auto workspace = sandbox.openWorkspace();
        github.setFaults(fault);
        VERIFY_OK(syncRecent(*workspace, {}));
        QCOMPARE(countPulls(*workspace)->open, workspace->repository().openCount);
        QCOMPARE(row(*workspace, 154).totalThreads, 120);
    }

    void lastingFaultsAreNamedAndLoseNothing()
    {
        const StandIn github;
        const Sandbox sandbox;
        const auto workspace = sandbox.openWorkspace();
        VERIFY_OK(syncRecent(*workspace, {}));
        const int cached = countPulls(*workspace)->all;

        const std::vector<std::tuple<QByteArray, Error::Kind, QString>> faults{
            {R"("kind": "reply", "status": 401, "body": {"message": "Bad credentials"})", Error::Kind::BadToken,
             u"token"_s},
            {R"("kind": "reply", "status": 403, "headers": {"x-github-sso": "required"})", Error::Kind::Forbidden,
             u"single sign-on"_s},
            {R"("kind": "reply", "status": 500)", Error::Kind::BadResponse, u"HTTP 500"_s},
            {R"("kind": "html")", Error::Kind::BadResponse, u"sign-in page"_s},
            {R"("kind": "drop")", Error::Kind::Offline, u"Cannot reach"_s},
            {R"("kind": "timeout", "skip": 1)", Error::Kind::TimedOut, u"timed out"_s},
            {R"("kind": "reply", "status": 200, "skip": 1, "body": {"data": {"repository": null}})",
             Error::Kind::BadResponse, u"not GitHub's"_s},
            {R"("kind": "reply", "status": 200, "match": "Pulses", "body": {"data": {"nodes": null}})",
             Error::Kind::BadResponse, u"not GitHub's"_s},
            {R"("kind": "rate-limit", "seconds": 1800)", Error::Kind::RateLimited, u"rate limit"_s}};
        for (const auto &[fault, kind, words] : faults) {
            github.resetStats();
            github.setFaults(R"([{"times": 999, )" + fault + "}]");
            const Result<void> synced = syncRecent(*workspace, {});
            QVERIFY2(!synced, fault);
            QCOMPARE(synced.error().kind, kind);
            QVERIFY2(synced.error().message.contains(words), qPrintable(synced.error().message));
            QCOMPARE_LE(github.stats()[u"requests"].toInt(), 15);
            QCOMPARE(loadSummaries(*workspace, Which::All)->size(), cached);
        }
    }

    void silenceEndsInATimeOut()
    {
        const StandIn github;
        github.setFaults(R"([{"kind": "hang", "times": 99}])");
        const auto transport = std::make_shared<NetworkTransport>(u"github.com"_s);
        transport->setTimeout(std::chrono::milliseconds(100));
        Client client(Sandbox::repo(), *Endpoints::forHost(u"github.com"_s), transport);
        client.setRetryDelay({});
        const Result<QJsonValue> reply = client.get({}, {});
        QVERIFY(!reply);
        QVERIFY2(reply.error().message.contains(u"timed out"), qPrintable(reply.error().message));
    }

    void aSyncCanBeCancelledWhileItWaits()
    {
        const StandIn github;
        github.setFaults(R"([{"kind": "hang", "match": "query Pulls", "times": 99}])");
        const Sandbox sandbox;
        const auto workspace = sandbox.openWorkspace();
        std::stop_source stop;
        connect(
            workspace.get(), &Workspace::pullsChanged, this, [&stop] { stop.request_stop(); }, Qt::DirectConnection);
        const Result<void> synced = syncRecent(*workspace, {stop.get_token()});
        QVERIFY(!synced);
        QCOMPARE(synced.error().kind, Error::Kind::Cancelled);
        QVERIFY(row(*workspace, 101).listedOnly);
    }

    void aRedirectNeverTakesTheTokenElsewhere()
    {
        const StandIn elsewhere;
        const StandIn github;
        const Sandbox sandbox;
        const auto workspace = sandbox.openWorkspace();
        const auto redirectTo = [&github](const StandIn &target) {
            const QByteArray url = target.url().toUtf8() + "/repos/PaddlePaddle/Paddle/pulls/101";
            github.setFaults(QByteArray(R"([{"kind": "reply", "status": 301, "headers": {"location": "URL"}}])")
                                 .replace("URL", url));
        };
        redirectTo(elsewhere);
        VERIFY_OK(workspace->github().get(u"/pulls/9"_s, {}));
        QCOMPARE(elsewhere.stats()[u"requests"].toInt(), 0);

        // As after a rename.
        redirectTo(github);
        QCOMPARE(workspace->github().get(u"/pulls/9"_s, {}).value_or({})[u"number"].toInt(), 101);
    }
};

PRDESK_TEST(SyncTest)

} // namespace prdesk

#include "tst_sync.moc"
