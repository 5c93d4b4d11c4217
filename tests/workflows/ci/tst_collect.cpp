#include "domain/names.h"
#include "github/client.h"
#include "rules/ci/checks.h"
#include "rules/ci/wording.h"
#include "store/pullstore.h"
#include "support/paths.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "support/standin.h"
#include "workflows/ci/collect.h"
#include "workflows/ci/health.h"
#include "workflows/findings.h"
#include "workflows/pulls.h"
#include "workflows/sync/sync.h"
#include "workflows/workspace.h"

#include <QDir>
#include <QtConcurrent>

namespace prdesk {

class CollectTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<StandIn> m_github;
    QStringList m_options;
    std::unique_ptr<Sandbox> m_sandbox;
    std::shared_ptr<Workspace> m_workspace;

    void start(const QStringList &options, const QByteArray &ciSettings = {})
    {
        // Starting a server takes most of a test's time, so the next test with the same world keeps it.
        if (!m_github || options != m_options) {
            m_github.reset();
            m_github = std::make_unique<StandIn>(options);
            m_options = options;
        }
        m_github->setFaults("[]");
        m_sandbox = std::make_unique<Sandbox>();
        writeFile(m_sandbox->unpacedProfile(), readFile(m_sandbox->unpacedProfile()) + "\n[ci]\n" + ciSettings);
        m_workspace = m_sandbox->openWorkspace();
        VERIFY_OK(syncRecent(*m_workspace, {}));
        m_github->resetStats();
    }

    void startOwnWorld(const QByteArray &ciSettings = {})
    {
        start({u"--world"_s, testPath(u"fixtures/ci/world.mjs"_s)}, ciSettings);
    }

    CiFindings findings(int number) const { return loadDetail(*m_workspace, number).value_or({}).findings; }
    PullSummary row(int number) const { return *loadSummaries(*m_workspace, QList{number})->first(); }
    int stat(QStringView name) const { return m_github->stats().value(name).toInt(); }

    QJsonObject verdicts(int number) const
    {
        QJsonObject verdicts;
        for (const JudgedTest &test : findings(number).tests) {
            if (test.verdict || test.result.status == TestStatus::Flaky)
                verdicts.insert(test.result.name, test.verdict ? nameOf(*test.verdict) : u"flaky"_s);
        }
        return verdicts;
    }

    JudgedCheck check(int number, const QString &name) const
    {
        for (const JudgedCheck &judged : findings(number).checks) {
            if (judged.check.name == name)
                return judged;
        }
        return {};
    }

    QStringList logFiles() const
    {
        return QDir(m_sandbox->folders().cacheOf(Sandbox::repo()) + u"/logs"_s).entryList(QDir::Files);
    }

private slots:
    void cleanup()
    {
        m_workspace.reset();
        m_sandbox.reset();
    }

    void cleanupTestCase() { m_github.reset(); }

    void defaultWorldReadsAsExpected_data()
    {
        QTest::addColumn<bool>("all");
        QTest::newRow("recent") << false;
        QTest::newRow("all") << true;
    }

    void defaultWorldReadsAsExpected()
    {
        QFETCH(bool, all);
        const ResultsScope scope = all ? ResultsScope::All : ResultsScope::Recent;
        start({});
        VERIFY_OK(collectResults(*m_workspace, scope, {}));
        QCOMPARE(stat(u"peakConcurrent"), 1);

        const QJsonObject expected = m_github->expected().value(u"pulls").toObject();
        const QList<SummaryPtr> rows = loadSummaries(*m_workspace, Which::Open).value_or({});
        QVERIFY(rows.size() > 40);
        for (const SummaryPtr &open : rows) {
            QJsonObject benchmarks;
            for (const JudgedBenchmark &benchmark : findings(open->number).benchmarks)
                benchmarks.insert(benchmark.comparison.head.name, nameOf(benchmark.comparison.verdict));
            const QJsonValue right = expected.value(QString::number(open->number));
            const auto reading = [&](const QJsonValue &ci, const QJsonValue &turn, const QJsonValue &tests,
                                     const QJsonValue &timed) {
                return QJsonArray{open->number, ci, turn, tests, timed};
            };
            QCOMPARE(reading(nameOf(open->ci), nameOf(open->turn.reason), verdicts(open->number), benchmarks),
                     reading(right[u"ci"], right[u"turn"][u"reason"], right[u"tests"], right[u"benchmarks"]));
        }
        QCOMPARE(findings(152).tests.size(), 6);

        m_github->resetStats();
        VERIFY_OK(collectResults(*m_workspace, scope, {}));
        QCOMPARE(stat(u"requests"), 0);
    }

    void otherRowsFollowASharedFailure()
    {
        start({});
        for (const int number : {144, 145, 146})
            VERIFY_OK(collectResultsOf(*m_workspace, number, {}));
        QCOMPARE(row(144).newFailures, 1);
        VERIFY_OK(collectResultsOf(*m_workspace, 147, {}));
        QCOMPARE(row(144).turn.reason, Turn::Reason::CiUnrelated);

        m_github->patchPull(
            147, {{u"commits"_s,
                   QJsonArray{QJsonObject{{u"at"_s, QDateTime::currentDateTimeUtc().toString(Qt::ISODate)}}}}});
        VERIFY_OK(refreshPulls(*m_workspace, {147}, {}));
        VERIFY_OK(collectResultsOf(*m_workspace, 147, {}));
        m_github.reset(); // its world has changed
        QCOMPARE(row(144).turn.reason, Turn::Reason::CiFailed);
    }

    void eachJobFindsItsOwnBaseline()
    {
        startOwnWorld();
        VERIFY_OK(collectResults(*m_workspace, ResultsScope::Recent, {}));
        // The nearest CPU run has no results, and the only DCU run is over a week older than the base.
        QCOMPARE(verdicts(1), (QJsonObject{{u"test_cumsum_op"_s, u"trunk"_s},
                                           {u"test_softmax_op"_s, u"new"_s},
                                           {u"test_gather_op"_s, u"unknown"_s},
                                           {u"test_gelu_op"_s, u"flaky"_s}}));
        QCOMPARE(verdicts(2), (QJsonObject{{u"test_tile_op"_s, u"trunk"_s}}));
        QCOMPARE(row(4).turn.reason, Turn::Reason::CiFailed);
        QCOMPARE(row(5).turn.reason, Turn::Reason::CiUnrelated);

        const CiFindings found = findings(1);
        QCOMPARE(benchmarksHeadline(found.benchmarks),
                 u"1 regressed, 1 doubtful, 1 improved, 1 unchanged, 1 not compared"_s);
        QList<double> trend;
        for (const TrendPoint &point :
             benchmarkTrend(*m_workspace, *cachedPull(*m_workspace, 1), found.benchmarks.first()).value_or({}))
            trend.append(point.value / 1000);
        QCOMPARE(trend, (QList<double>{100, 101, 99, 102, 100, 98}));
    }

    void scopesChooseTheJobs()
    {
        startOwnWorld();
        VERIFY_OK(collectResults(*m_workspace, ResultsScope::None, {}));
        QCOMPARE(stat(u"requests"), 0);
        VERIFY_OK(collectResults(*m_workspace, ResultsScope::Recent, {}));
        QCOMPARE(check(1, u"Pre Commit"_s).availability, Availability::NotCollected);
        QVERIFY(verdicts(6).isEmpty());
        VERIFY_OK(collectResults(*m_workspace, ResultsScope::All, {}));
        QCOMPARE(check(1, u"Pre Commit"_s).availability, Availability::Read);
        QCOMPARE(verdicts(6).size(), 1);
    }

    void earlierAttemptsAreFoundThoughNotListed()
    {
        startOwnWorld();
        PullRequest pull = *cachedPull(*m_workspace, 1);
        pull.checks = newestChecks(pull.checks);
        VERIFY_OK(PullStore(m_workspace->cache()).put(pull, {}, QDateTime::currentDateTimeUtc()));
        VERIFY_OK(collectResultsOf(*m_workspace, 1, {}));
        QCOMPARE(verdicts(1).value(u"test_gelu_op"), u"flaky"_s);
    }

    void absentResultsSayWhy()
    {
        startOwnWorld();
        VERIFY_OK(collectResultsOf(*m_workspace, 3, {}));
        QCOMPARE(check(3, u"Expired"_s).availability, Availability::Expired);
        QCOMPARE(check(3, u"Running"_s).availability, Availability::Unfinished);
        QCOMPARE(check(3, u"PR-CI-Coverage"_s).availability, Availability::External);
        QCOMPARE(check(3, u"Damaged"_s).availability, Availability::Unreadable);
        QVERIFY(check(3, u"Damaged"_s).problem.contains(u"test-reports"));

        m_github->setFaults(R"([{"kind": "reply", "status": 404, "match": "/blobs/"}])");
        VERIFY_OK(collectResultsOf(*m_workspace, 2, {}));
        QCOMPARE(findings(2).checks.first().availability, Availability::Missing);
        QCOMPARE(row(2).turn.reason, Turn::Reason::CiFailed);
    }

    void downloadsSurviveFaults_data()
    {
        QTest::addColumn<QByteArray>("fault");
        QTest::newRow("cut again and again") << QByteArray(R"("kind": "truncate", "times": 5)");
        QTest::newRow("dropped") << QByteArray(R"("kind": "drop", "times": 2)");
        QTest::newRow("expired link") << QByteArray(R"("kind": "reply", "status": 403)");
        QTest::newRow("server error") << QByteArray(R"("kind": "reply", "status": 503)");
        QTest::newRow("sign-in page") << QByteArray(R"("kind": "html")");
    }

    void downloadsSurviveFaults()
    {
        QFETCH(QByteArray, fault);
        startOwnWorld();
        m_github->setFaults(R"([{"match": "/blobs/", )" + fault + "}]");
        VERIFY_OK(collectResultsOf(*m_workspace, 6, {}));
        QCOMPARE(findings(6).tests.size(), 12);
        QCOMPARE(findings(6).checks.first().availability, Availability::Read);
    }

    void aCutDownloadResumes()
    {
        startOwnWorld();
        m_github->setFaults(R"([{"kind": "truncate", "match": "/blobs/"}])");
        const Result<QString> file = jobLogFile(*m_workspace, findings(6).checks.first().check, {});
        VERIFY_OK(file);
        const qsizetype size = readFile(*file).size();
        QCOMPARE(stat(u"downloadBytes"), size + (size - size / 2));
    }

    void aDamagedArtifactIsNeverRead()
    {
        startOwnWorld();
        m_github->setFaults(R"([{"kind": "reply", "status": 200, "match": "/blobs/", "skip": 1, "times": 2}])");
        const Result<void> collected = collectResultsOf(*m_workspace, 5, {});
        QVERIFY(!collected);
        QVERIFY2(collected.error().message.contains(u"digest"), qPrintable(collected.error().message));
        VERIFY_OK(collectResultsOf(*m_workspace, 5, {}));
        QCOMPARE(row(5).turn.reason, Turn::Reason::CiUnrelated);
    }

    void oneBadJobStopsNoOther()
    {
        startOwnWorld();
        const QByteArray id = QByteArray::number(check(1, u"Coverage test"_s).check.id);
        m_github->setFaults(R"([{"kind": "drop", "times": 99, "match": "jobs/)" + id + R"(/logs"}])");
        const Result<void> collected = collectResults(*m_workspace, ResultsScope::Recent, {});
        QVERIFY(!collected);
        QVERIFY(collected.error().message.contains(u"Coverage test"));
        QVERIFY(!check(1, u"Coverage test"_s).problem.isEmpty());
        QCOMPARE(verdicts(1).size(), 3);
        QCOMPARE(verdicts(2).size(), 1);

        m_github->setFaults("[]");
        m_github->resetStats();
        VERIFY_OK(collectResults(*m_workspace, ResultsScope::Recent, {}));
        QCOMPARE(stat(u"downloads"), 1);
        QCOMPARE(row(1).newFailures, 1);
        QVERIFY(check(1, u"Coverage test"_s).problem.isEmpty());
    }

    void collectorsAtOnceShareTheDownloads()
    {
        startOwnWorld();
        VERIFY_OK(collectResultsOf(*m_workspace, 1, {}));
        const int alone = stat(u"downloads");
        cleanup();

        startOwnWorld();
        QFuture<bool> other = QtConcurrent::run([this] { return collectResultsOf(*m_workspace, 1, {}).has_value(); });
        const Result<void> own = collectResultsOf(*m_workspace, 1, {});
        QVERIFY(other.result());
        VERIFY_OK(own);
        QCOMPARE(stat(u"downloads"), alone);
        QCOMPARE(verdicts(1).size(), 4);
    }

    void aCancelledCollectionCarriesOn()
    {
        startOwnWorld();
        std::stop_source stop;
        connect(m_workspace.get(), &Workspace::pullsChanged, this, [&] { stop.request_stop(); });
        const Result<void> collected = collectResults(*m_workspace, ResultsScope::Recent, {stop.get_token(), {}});
        m_workspace->disconnect(this);
        QVERIFY(!collected);
        QCOMPARE(collected.error().kind, Error::Kind::Cancelled);
        VERIFY_OK(collectResults(*m_workspace, ResultsScope::Recent, {}));
        QCOMPARE(verdicts(1).size(), 4);
    }

    void theDefaultCollectionLeavesRequestsForOtherWork()
    {
        start({u"--budget"_s, u"36"_s});
        const Result<void> collected = collectResults(*m_workspace, ResultsScope::Recent, {});
        QVERIFY(!collected);
        QVERIFY2(collected.error().message.contains(u"paused"), qPrintable(collected.error().message));
        VERIFY_OK(m_workspace->github().get(u"/labels"_s, {}));
    }

    void aTokenThatCannotReadChecksGetsTheSameVerdicts()
    {
        start({u"--world"_s, testPath(u"fixtures/ci/finegrained.mjs"_s)});
        VERIFY_OK(collectResults(*m_workspace, ResultsScope::Recent, {}));
        QCOMPARE(verdicts(1).size(), 4);
        QCOMPARE(row(2).turn.reason, Turn::Reason::CiUnrelated);
    }

    void keptLogsAreCapped()
    {
        startOwnWorld("kept_logs_mb = 0\n");
        VERIFY_OK(collectResults(*m_workspace, ResultsScope::Recent, {}));
        QCOMPARE(logFiles().size(), 1);
        const Result<QString> file = jobLogFile(*m_workspace, check(1, u"Coverage test"_s).check, {});
        VERIFY_OK(file);
        QVERIFY(readFile(*file).contains("test_softmax_op"));
        QCOMPARE(logFiles().size(), 1);
    }

    void anOversizedLogIsRefused()
    {
        startOwnWorld("max_log_mb = 0.001\n");
        VERIFY_OK(collectResultsOf(*m_workspace, 6, {}));
        QCOMPARE(findings(6).checks.first().availability, Availability::Unreadable);
        QVERIFY(findings(6).checks.first().problem.contains(u"larger than the limit"));
        QCOMPARE(logFiles(), QStringList());
    }

    void healthRanksAcrossPulls()
    {
        start({});
        VERIFY_OK(collectResults(*m_workspace, ResultsScope::Recent, {}));
        const CiHealth health = loadCiHealth(*m_workspace, {}).value_or({});
        QCOMPARE(health.failingTests.value(0).name, u"test_cumsum_op"_s);
        QCOMPARE(health.failingTests.value(1).pulls, (QList{144, 145, 146, 147}));
        QCOMPARE(health.flakyTests.value(0).pulls, QList{143});
        QCOMPARE(health.backends.size(), 4);
        QCOMPARE(health.regressedOperators.value(0).name, u"matmul"_s);
    }
};

PRDESK_TEST(CollectTest)

} // namespace prdesk

#include "tst_collect.moc"
