#include "domain/writes/kinds.h"
#include "store/database.h"
#include "support/paths.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "support/standin.h"
#include "workflows/marks.h"
#include "workflows/outbox/outbox.h"
#include "workflows/workspace.h"

#include <QFile>
#include <QStandardPaths>

#include <csignal>
#include <sys/resource.h>

namespace prdesk {

class MishapsTest : public QObject
{
    Q_OBJECT

    static Outcome sync(const Sandbox &sandbox) { return sandbox.run({u"sync"_s, u"--results"_s, u"none"_s}); }
    static QByteArray titles(const Sandbox &sandbox, const QString &query = {})
    {
        return sandbox.run({u"list"_s, query}).out;
    }
    static QString cachePath(const Sandbox &sandbox)
    {
        return sandbox.folders().cacheOf(Sandbox::repo()) + u"/cache.sqlite"_s;
    }
    static QString dataPath(const Sandbox &sandbox)
    {
        return sandbox.folders().dataOf(Sandbox::repo()) + u"/user.sqlite"_s;
    }

    std::unique_ptr<StandIn> m_github;

private slots:
    void init() { m_github = std::make_unique<StandIn>(); }
    void cleanup() { m_github.reset(); }

    void aFullDiskIsNamedAndHarmsNothing()
    {
        const Sandbox sandbox;
        {
            // A limit on file size, which the command inherits, fails its writes as a full disk would.
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit small{300 << 10, usual.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &small);
            const auto process = sandbox.start({u"sync"_s});
            setrlimit(RLIMIT_FSIZE, &usual);
            QVERIFY(process->waitForFinished(120'000));
            QCOMPARE(process->exitCode(), 2);
            QVERIFY(process->readAllStandardError().contains("disk"));
        }
        const Sandbox fresh;
        QCOMPARE(sync(sandbox).exitCode + sync(fresh).exitCode, 0);
        QCOMPARE(titles(sandbox), titles(fresh));
    }

    void aDamagedCacheIsRebuiltAndTheUsersDataKept_data()
    {
        QTest::addColumn<int>("intactPercent");
        QTest::newRow("no database at all") << 0;
        QTest::newRow("damaged further in") << 30;
    }

    void aDamagedCacheIsRebuiltAndTheUsersDataKept()
    {
        QFETCH(int, intactPercent);
        const Sandbox sandbox;
        QCOMPARE(sync(sandbox).exitCode, 0);
        VERIFY_OK(editMarks(*sandbox.openWorkspace(), {103},
                            [](int, PullMarks &marks) { marks.assignment = Assignment{{u"CINN"_s}}; }));
        const QByteArray before = titles(sandbox);

        const QByteArray bytes = readFile(cachePath(sandbox));
        writeFile(cachePath(sandbox), bytes.left(bytes.size() * intactPercent / 100).leftJustified(bytes.size(), 'x'));
        const Outcome rebuilt = sync(sandbox);
        QVERIFY2(rebuilt.exitCode == 0 && rebuilt.err.contains("set aside"), rebuilt.err);
        QVERIFY(QFile::exists(cachePath(sandbox) + u".damaged"_s));
        QCOMPARE(titles(sandbox), before);
        QVERIFY(titles(sandbox, u"category:CINN"_s).startsWith("103\t"));
    }

    void filesFromANewerVersionAreRefusedUntouched()
    {
        for (const auto &[pathOf, schema] : {std::pair(&cachePath, u"cache"_s), std::pair(&dataPath, u"user"_s)}) {
            const Sandbox sandbox;
            VERIFY_OK((*Database::open(pathOf(sandbox), schema))->execute(u"PRAGMA user_version = 999"_s));
            const QByteArray before = readFile(pathOf(sandbox));
            const Outcome outcome = sync(sandbox);
            QVERIFY2(outcome.exitCode == 2 && outcome.err.contains("newer version"), outcome.err);
            QCOMPARE(readFile(pathOf(sandbox)), before);
        }
    }

    void theUsersDataIsNeverSetAside()
    {
        const Sandbox sandbox;
        const QByteArray garbage(8192, 'x');
        writeFile(dataPath(sandbox), garbage);
        QVERIFY(sync(sandbox).err.contains("backup"));
        QCOMPARE(readFile(dataPath(sandbox)), garbage);
    }

    void aRevokedTokenIsTriedOnceAndLosesNoWrite()
    {
        const Sandbox sandbox;
        VERIFY_OK(enqueue(*sandbox.openWorkspace(), {PostComment{.number = 101, .text = u"Kept"_s}}));
        qputenv("GH_TOKEN", "revoked");
        QCOMPARE(sandbox.run({u"outbox"_s, u"--send"_s}).exitCode, 2);
        QCOMPARE(m_github->stats()[u"requests"].toInt(), 1);
        qputenv("GH_TOKEN", "test-token");
        QCOMPARE(sandbox.run({u"outbox"_s, u"--send"_s}).exitCode, 0);
        QCOMPARE(m_github->pull(101)[u"comments"].toArray().size(), 1);
    }

    void aRenamedRepositoryGoesOnWorking()
    {
        const Sandbox sandbox;
        QCOMPARE(sync(sandbox).exitCode, 0);
        const QByteArray before = titles(sandbox);
        // GitHub answers for the old name, and gives the new one.
        m_github->setFaults(R"([{"kind": "reply", "status": 200, "match": "query Repository", "body": {"data": {
            "viewer": {"login": "maintainer-a"}, "repository": {"id": "R", "nameWithOwner": "PaddlePaddle/Oar"}}}}])");
        const Outcome outcome = sync(sandbox);
        QVERIFY2(outcome.exitCode == 0 && outcome.err.contains("now called PaddlePaddle/Oar"), outcome.err);
        QCOMPARE(titles(sandbox), before);
    }

    void aWrongClockMissesNoChange()
    {
        const QString faketime = QStandardPaths::findExecutable(u"faketime"_s);
        if (faketime.isEmpty())
            QSKIP("faketime is not installed.");
        Sandbox sandbox;
        for (const QString &offset : {u"+400d"_s, u"-400d"_s, u"+0d"_s}) {
            m_github->patchPull(101, {{u"title"_s, offset}});
            VERIFY_OK(enqueue(*sandbox.openWorkspace(), {PostComment{.number = 102, .text = offset}}));
            // Under faketime, Qt gives up its timed wait for its network thread, and leaves that thread unfreed.
            sandbox.setLauncher({u"env"_s, u"ASAN_OPTIONS=verify_asan_link_order=0:detect_leaks=0"_s, faketime,
                                 u"--exclude-monotonic"_s, u"-m"_s, u"-f"_s, offset});
            QCOMPARE(sandbox.run({u"outbox"_s, u"--send"_s}).exitCode, 0);
            m_github->setFaults(R"([{"kind": "rate-limit", "seconds": 1}])");
            QCOMPARE(sync(sandbox).exitCode, 0);
            QVERIFY(titles(sandbox).contains("101\t" + offset.toUtf8()));
        }
        QCOMPARE(m_github->pull(102)[u"comments"].toArray().size(), 3);
    }
};

PRDESK_TEST(MishapsTest)

} // namespace prdesk

#include "tst_mishaps.moc"
