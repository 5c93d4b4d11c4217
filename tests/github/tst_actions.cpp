#include "github/actions.h"
#include "github/client.h"
#include "github/download.h"
#include "rules/ci/checks.h"
#include "support/paths.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "support/standin.h"
#include "workflows/workspace.h"

namespace prdesk {

class ActionsTest : public QObject
{
    Q_OBJECT

    StandIn m_github;
    Sandbox m_sandbox;
    std::shared_ptr<Workspace> m_workspace = m_sandbox.openWorkspace();

    QList<Check> checksOf(int number)
    {
        const QString head = m_github.pull(number).value(u"commits").toArray().last()[u"oid"].toString();
        QList<Check> jobs;
        for (const WorkflowRun &run : fetchRuns(m_workspace->github(), head, {}).value_or({}))
            jobs += fetchJobs(m_workspace->github(), run, {}).value_or({});
        return jobs;
    }

    QUrl logLink()
    {
        return m_workspace->github().locate(u"/actions/jobs/%1/logs"_s.arg(checksOf(141).value(0).id), {}).value_or({});
    }

private slots:
    void actionsStandInForCheckRuns()
    {
        QCOMPARE(checksOf(154).size(), 150);
        const QList<Check> attempts = checksOf(143);
        QCOMPARE(attempts.size(), 2);
        const Check newest = newestChecks(attempts).constFirst();
        QCOMPARE(checkTitle(newest), u"Coverage / Coverage test"_s);
        QCOMPARE(stateOf(newest), CheckState::Passing);
        QVERIFY(newest.finished && newest.completedAt.isValid());
    }

    void aDownloadEndsWithTheSameFileWhateverWasThere()
    {
        const QString path = m_sandbox.path(u"job.log"_s);
        const QUrl link = logLink();
        VERIFY_OK(downloadFile(link, path, 1'000'000, {}));
        const QByteArray whole = readFile(path);
        QVERIFY(whole.contains("test_cumsum_op"));
        for (const QByteArray &before : {whole.first(100), whole}) {
            writeFile(path, before);
            VERIFY_OK(downloadFile(link, path, 1'000'000, {}));
            QCOMPARE(readFile(path), whole);
        }
        writeFile(path, whole + "more than the server has");
        QVERIFY(!downloadFile(link, path, 1'000'000, {}));
        VERIFY_OK(downloadFile(link, path, 1'000'000, {}));
        QCOMPARE(readFile(path), whole);
    }

    void aDownloadFollowsOnlyWebLinks()
    {
        writeFile(m_sandbox.path(u"secret"_s), "secret");
        const Result<void> fetched =
            downloadFile(QUrl::fromLocalFile(m_sandbox.path(u"secret"_s)), m_sandbox.path(u"copy"_s), 100, {});
        QVERIFY(!fetched);
        QCOMPARE(fetched.error().kind, Error::Kind::Refused);
    }

    void aRefusedLinkKeepsTheFileAndItsSignature()
    {
        const QString path = m_sandbox.path(u"part.log"_s);
        const QUrl link = logLink();
        writeFile(path, "so far");
        m_github.setFaults(R"([{"kind": "reply", "status": 403, "match": "/blobs/"}])");
        const Result<void> fetched = downloadFile(link, path, 1'000'000, {});
        QVERIFY(!fetched);
        QCOMPARE(fetched.error().kind, Error::Kind::Forbidden);
        QVERIFY(!fetched.error().message.contains(u"sig="));
        QCOMPARE(readFile(path), "so far");
    }
};

PRDESK_TEST(ActionsTest)

} // namespace prdesk

#include "tst_actions.moc"
