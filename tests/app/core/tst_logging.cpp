#include "domain/logging.h"
#include "store/programlog.h"
#include "support/paths.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "support/standin.h"

#include <QFileInfo>

namespace prdesk {

class LoggingTest : public QObject
{
    Q_OBJECT

private slots:
    void verboseShowsEachRequestAndNoCredential()
    {
        const StandIn github;
        const Sandbox sandbox;
        QVERIFY(!sandbox.run({u"sync"_s, u"--results"_s, u"none"_s}).err.contains("prdesk.network"));
        const Outcome shown = sandbox.run({u"show"_s, u"152"_s, u"--verbose"_s, u"--json"_s});
        QVERIFY2(shown.exitCode == 0, shown.err);
        QCOMPARE(shown.json()[u"number"].toInt(), 152);
        for (const QByteArray &log : {shown.err, readFile(programLogPath(sandbox.folders()))}) {
            QVERIFY2(log.contains("prdesk.network: POST /graphql Pulls") && log.contains("Downloaded a file"), log);
            QVERIFY2(!log.contains("test-token") && !log.contains('?'), log);
        }
    }

    void aFailureReachesTheFileUnasked()
    {
        const StandIn github;
        const Sandbox sandbox;
        github.setFaults(R"([{"kind": "reply", "status": 401, "body": {"message": "Bad credentials"}, "times": 9}])");
        const Outcome synced = sandbox.run({u"sync"_s});
        QCOMPARE(synced.exitCode, 2);
        QCOMPARE(synced.err.count('\n'), 1);
        const QByteArray log = readFile(programLogPath(sandbox.folders()));
        QVERIFY2(log.contains(": 401") && log.contains("warning prdesk.app: sync failed"), log);
    }

    void theFileRotatesAndHoldsNoCredential()
    {
        const Sandbox sandbox;
        const QString path = programLogPath(sandbox.folders());
        {
            const ProgramLog log(path);
            for (int line = 0; line < 300; ++line)
                qCInfo(appLog) << QByteArray(10'000, 'x');
            qCWarning(
                appLog,
                "ghp_SECRET1 github_pat_SECRET2 Bearer SECRET3\nhttps://me:SECRET4@p/ https://h/f?sig=SECRET5 end");
        }
        const QByteArray last = readFile(path).trimmed().split('\n').last();
        QVERIFY2(last.contains("https://h/f") && last.endsWith(" end") && !last.contains("SECRET"), last);
        QVERIFY(QFileInfo(path + u".1"_s).size() > 1'000'000);
        QVERIFY(QFileInfo(path).size() + QFileInfo(path + u".1"_s).size() < 2'200'000);
    }
};

PRDESK_TEST(LoggingTest)

} // namespace prdesk

#include "tst_logging.moc"
