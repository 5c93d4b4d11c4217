#include "store/database.h"
#include "support/paths.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "support/standin.h"
#include "workflows/workspace.h"

#include <QJsonArray>
#include <QJsonObject>

#include <memory>

namespace prdesk {

/// The program itself, on worlds in which CI is not what GitHub's list of checks makes it seem.
class CiCommandsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<StandIn> m_github;
    std::unique_ptr<Sandbox> m_sandbox;

    void start(const QString &world = u"incidents.mjs"_s, const QString &scope = u"recent"_s)
    {
        m_github = std::make_unique<StandIn>(QStringList{u"--world"_s, testPath(u"fixtures/ci/"_s + world)});
        m_sandbox = std::make_unique<Sandbox>();
        const Outcome synced = run(u"sync --results "_s + scope);
        QVERIFY2(synced.exitCode == 0, synced.err);
        m_github->resetStats();
    }

    Outcome run(const QString &words) const { return m_sandbox->run(words.split(u' ')); }
    QJsonValue cached(int number) const { return run(u"show %1 --offline --json"_s.arg(number)).json(); }
    QString reason(int number) const { return cached(number)[u"turn"][u"reason"].toString(); }
    int stat(QStringView name) const { return m_github->stats().value(name).toInt(); }

    QJsonValue incidentOf(const QString &job) const
    {
        for (const QJsonValue incident : run(u"incidents --json"_s).json().toArray()) {
            if (incident[u"job"] == job)
                return incident;
        }
        return {};
    }

    QStringList comments(int number) const
    {
        QStringList bodies;
        for (const QJsonValue comment : m_github->pull(number).value(u"comments").toArray())
            bodies << comment[u"body"].toString();
        return bodies;
    }

private slots:
    void cleanup()
    {
        m_sandbox.reset();
        m_github.reset();
    }

    void anUnreadFailureIsNeverExcused()
    {
        start(u"unread-failures.json"_s);
        for (const int number : {101, 102, 103, 104})
            QVERIFY2(reason(number) == u"ci-failed", qPrintable(QString::number(number)));
        QCOMPARE(reason(105), u"ci-unrelated"_s);
    }

    void causesAreJudgedAsTestsAre()
    {
        start();
        const QJsonValue shared = cached(13)[u"checks"][0];
        QCOMPARE(shared[u"cause"][u"kind"], u"build"_s);
        QCOMPARE(shared[u"cause"][u"line"], 3);
        QCOMPARE(shared[u"causes"][0][u"verdict"], u"trunk"_s);
        QCOMPARE(reason(13), u"ci-unrelated"_s);
        QCOMPARE(reason(14), u"ci-failed"_s);

        QCOMPARE(cached(15)[u"checks"][0][u"cause"][u"kind"], u"infrastructure"_s);
        QCOMPARE(reason(15), u"ci-unrelated"_s);
        QCOMPARE(cached(16)[u"checks"][0][u"unexplained"][0][u"kind"], u"unexplained-step"_s);
        QCOMPARE(reason(16), u"ci-failed"_s);
        QVERIFY(cached(11)[u"checks"][0][u"cause"].isNull());
        QCOMPARE(reason(11), u"ci-unrelated"_s);

        // A passing run for one event hides no failing run for another.
        QCOMPARE(cached(31)[u"ci"], u"failing"_s);
        QCOMPARE(cached(31)[u"checks"].toArray().size(), 2);
    }

    void aBrokenTrunkIsOneIncident()
    {
        start();
        const QJsonValue tests = incidentOf(u"Linux-CPU / Build and test"_s);
        QCOMPARE(tests[u"tests"].toArray(), (QJsonArray{u"test_cumsum_op"_s, u"test_tile_op"_s}));
        QCOMPARE(tests[u"suspects"].toArray(), (QJsonArray{1, 2}));
        QCOMPARE(tests[u"pulls"].toArray(), (QJsonArray{11, 12, 16}));
        QCOMPARE(tests[u"since"], m_github->pull(2).value(u"merged"));
        QCOMPARE(tests[u"fixed"], false);
        QVERIFY(tests[u"cause"].isNull());

        const QJsonValue build = incidentOf(u"Linux-DCU / Test"_s);
        QCOMPARE(build[u"cause"][u"kind"], u"build"_s);
        QCOMPARE(build[u"suspects"].toArray(), QJsonArray{3});
        QCOMPARE(build[u"fixed"], true);

        const QJsonValue widespread = incidentOf(u"Linux-XPU / Test"_s);
        QCOMPARE(widespread[u"pulls"].toArray(), (QJsonArray{21, 22, 23, 24}));
        QVERIFY(widespread[u"suspects"].toArray().isEmpty());
        QCOMPARE(run(u"incidents --json"_s).json().toArray().size(), 3);
        QCOMPARE(stat(u"requests"), 0);
    }

    void aRerunTakesNoEvidenceBack()
    {
        start();
        // The incident that blocks the most comes first.
        const Outcome rerun = run(u"incidents --rerun 1 --yes --profile "_s + m_sandbox->unpacedProfile());
        QVERIFY2(rerun.exitCode == 0, rerun.err);
        QCOMPARE(m_github->stats().value(u"writes").toArray().size(), 4);

        // The re-run of #21 fails again, while the others still wait for a runner.
        QJsonArray checks = m_github->pull(21).value(u"checks").toArray();
        QJsonObject again = checks.last().toObject();
        again[u"status"] = u"COMPLETED"_s;
        again[u"conclusion"] = u"FAILURE"_s;
        again[u"at"] = checks.first()[u"at"];
        again[u"log"] =
            u"Test project /b\n1/1 Test #1: test_abs_op ...***Failed 1.00 sec\n\n0% tests passed, 1 tests failed out of 1\n"_s;
        checks.replace(1, again);
        m_github->patchPull(21, {{u"checks"_s, checks}});
        QCOMPARE(run(u"sync"_s).exitCode, 0);
        QCOMPARE(cached(22)[u"ci"], u"pending"_s);
        QCOMPARE(cached(21)[u"tests"][0][u"verdict"], u"widespread"_s);
    }

    void recentReadsOnlyTheJobsThatFailed()
    {
        start(u"incidents.mjs"_s, u"none"_s);
        const auto unread = [](const Outcome &shown) { return shown.out.count("not-collected"); };
        const Outcome recent = run(u"show 32 --results recent --json"_s);
        QCOMPARE(recent.json()[u"tests"].toArray().size(), 8);
        QCOMPARE(recent.out.count("\"new\""), 2);
        QCOMPARE(unread(recent), 58);
        QCOMPARE_LE(stat(u"restCalls"), 8);
        QCOMPARE(unread(run(u"show 32 --json"_s)), 0);
        QCOMPARE(run(u"show 32 --results some"_s).exitCode, 2);
    }

    void aBadArtifactIsSetAside()
    {
        start(u"incidents.mjs"_s, u"none"_s);
        m_github->setFaults(R"([{"kind": "html", "match": "/blobs/", "skip": 1, "times": 3}])");
        const Outcome first = run(u"show 33 --json"_s);
        QCOMPARE(first.exitCode, 2);
        QVERIFY2(first.err.contains("test-reports"), first.err);

        m_github->setFaults(R"([{"kind": "html", "match": "artifacts/\\d+/zip", "times": 9}])");
        const Outcome later = run(u"sync"_s);
        QVERIFY2(later.exitCode == 0, later.err);
        QCOMPARE(reason(11), u"ci-unrelated"_s);
        QVERIFY(run(u"list #33 --json"_s).json()[0][u"problem"].toString().contains(u"test-reports"));

        m_github->setFaults("[]");
        QCOMPARE(run(u"sync"_s).exitCode, 0);
        QVERIFY(!run(u"list #33 --json"_s).json()[0][u"problem"].isString());
        QCOMPARE(cached(33)[u"tests"][0][u"status"], u"failed"_s);
    }

    void aBetterReaderReadsTheKeptLogsAgain()
    {
        start();
        // As version 1 stored them: with no word of a later step.
        VERIFY_OK(m_sandbox->openWorkspace()->cache().execute(
            u"UPDATE ci_jobs SET json = json_remove(json, '$.reader', '$.profile', '$.account')"_s));
        QCOMPARE(reason(16), u"ci-failed"_s);
        QCOMPARE(run(u"sync"_s).exitCode, 0);
        QCOMPARE(stat(u"downloads"), 0);
        const Result<QVariant> old = m_sandbox->openWorkspace()->cache().value(
            u"SELECT count(*) FROM ci_jobs JOIN ci_heads USING (commit_oid) WHERE outcome = 'FAILURE'"
            " AND json_extract(json, '$.reader') IS NULL"_s);
        QCOMPARE(old->toInt(), 0);
        QCOMPARE(run(u"list #16 --json"_s).json()[0][u"turn"][u"reason"], u"ci-failed"_s);
        QCOMPARE(cached(33)[u"tests"].toArray().size(), 4);
    }

    void anotherProfileRewritesNoResult()
    {
        start();
        const QString profile = m_sandbox->path(u"other.toml"_s);
        writeFile(
            profile,
            "include = [\"paddle.toml\"]\n[[logs.more_causes]]\nkind = \"infrastructure\"\nline = ['^The library grew']\n");
        const auto stored = [this] {
            return m_sandbox->openWorkspace()->cache().value(u"SELECT group_concat(json) FROM ci_jobs"_s)->toString();
        };
        const QString before = stored();
        const Outcome shown = run(u"show 16 --json --profile "_s + profile);
        QVERIFY2(shown.exitCode == 0, shown.err);
        QCOMPARE(shown.json()[u"checks"][0][u"cause"][u"kind"], u"infrastructure"_s);
        QVERIFY(stored() == before);

        QCOMPARE(run(u"sync --profile "_s + profile).exitCode, 0);
        QCOMPARE(run(u"list #16 --json --profile "_s + profile).json()[0][u"turn"][u"reason"], u"ci-unrelated"_s);
    }

    void postingAgainEditsTheReport()
    {
        start();
        const QString post = u"report 12 --post --profile "_s + m_sandbox->unpacedProfile();
        const QString text = QString::fromUtf8(run(u"report 12"_s).out);
        QVERIFY2(text.section(u"Not caused by"_s, 0, 0).contains(u"-R '^test_gather_op$'"), qPrintable(text));
        QVERIFY(text.section(u"Not caused by"_s, 1).contains(u"test_cumsum_op"));
        QVERIFY(comments(12).isEmpty());

        m_github->setFaults(R"([{"kind": "lost-reply", "match": "addComment"}])");
        run(post);
        QCOMPARE(run(post).exitCode, 0);
        QCOMPARE(comments(12), QStringList{text.trimmed()});

        m_github->patchPull(12, {{u"checks"_s, QJsonArray{QJsonObject{{u"name"_s, u"Lint"_s}}}}});
        QCOMPARE(run(post).exitCode, 0);
        QCOMPARE(comments(12).size(), 1);
        QVERIFY(comments(12).first().contains(u"1 check passed"));
    }
};

PRDESK_TEST(CiCommandsTest)

} // namespace prdesk

#include "tst_cicommands.moc"
