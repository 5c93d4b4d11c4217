#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "live/desk.h"
#include "live/repositories.h"
#include "store/knownrepositories.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "support/standin.h"
#include "workflows/pulls.h"
#include "workflows/workspace.h"

#include <QJsonDocument>
#include <QScopeGuard>
#include <QSemaphore>

#include <algorithm>
#include <atomic>

namespace prdesk {

class RepositoriesTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 120'000;

private slots:
    void switchingWaitsForNoWorker()
    {
        const Sandbox first;
        const Sandbox second;
        QSemaphore started;
        QSemaphore gate;
        std::atomic<bool> ended = false;
        std::atomic<bool> wasCancelled = false;
        bool delivered = false;
        {
            Repositories repositories(first.folders());
            const auto openGate = qScopeGuard([&gate] { gate.release(); });
            repositories.adopt(first.openWorkspace());
            // Work that is deaf to being cancelled, and goes on using its workspace.
            const auto work = [&](Workspace &workspace, const Task &task) {
                started.release();
                (void)gate.tryAcquire(1, patience);
                wasCancelled = !task.proceed() && workspace.repo() == Sandbox::repo();
                return ended = true;
            };
            repositories.current()->run(Jobs::Lane::Slow, this, work, [&delivered](bool) { delivered = true; });
            started.acquire();

            repositories.adopt(second.openWorkspace());
            QTRY_VERIFY_WITH_TIMEOUT(repositories.current()->isLoaded(), patience);
            QVERIFY(!ended);
            gate.release();
            QTRY_VERIFY_WITH_TIMEOUT(ended, patience);
        }
        QCoreApplication::processEvents();
        QVERIFY(wasCancelled && !delivered);
    }

    void changesOutliveTheirDeskAndAreFinishedOnClosing()
    {
        const Sandbox first;
        const Sandbox second;
        QSemaphore gate;
        {
            Repositories repositories(first.folders());
            repositories.adopt(first.openWorkspace());
            repositories.current()->change([&gate](Workspace &) {
                (void)gate.tryAcquire(1, patience);
                return Result<void>();
            });
            repositories.current()->setScope({.paths = {u"docs"_s}});
            repositories.adopt(second.openWorkspace());
            repositories.current()->setScope({.paths = {u"python"_s}});
            const QStringList early = first.openWorkspace()->scope().paths;
            gate.release();
            QVERIFY(early.isEmpty());
        }
        QCOMPARE(first.openWorkspace()->scope().paths, QStringList{u"docs"_s});
        QCOMPARE(second.openWorkspace()->scope().paths, QStringList{u"python"_s});
    }

    void aRepositoryOutOfViewSyncsAndSendsItsOutbox()
    {
        const StandIn github;
        const Sandbox sandbox;
        const RepoId other{u"github.com"_s, u"someone"_s, u"else"_s};
        VERIFY_OK(rememberRepository(sandbox.folders(), Sandbox::repo()));
        Repositories repositories(sandbox.folders());
        repositories.open(other);
        QTRY_VERIFY_WITH_TIMEOUT(repositories.countOf(Sandbox::repo()).yourTurn > 0, patience);
        const auto workspace = sandbox.openWorkspace();
        QCOMPARE(repositories.countOf(Sandbox::repo()).yourTurn,
                 findPulls(*workspace, u"turn:@me -is:snoozed"_s)->size());

        repositories.open(Sandbox::repo());
        QTRY_VERIFY_WITH_TIMEOUT(repositories.current(), patience);
        repositories.current()->submit({PostComment{101, u"Left behind"_s}});
        repositories.open(other);
        QTRY_VERIFY_WITH_TIMEOUT(QJsonDocument(github.pull(101)).toJson().contains("Left behind"), patience);
        QTRY_COMPARE_WITH_TIMEOUT(repositories.countOf(Sandbox::repo()).unsent, 0, patience);
    }

    void theBackgroundSharesOneBudget()
    {
        const StandIn github;
        const Sandbox first;
        const Sandbox second;
        const QList<RepoId> repos{{u"github.com"_s, u"a"_s, u"first"_s}, {u"github.com"_s, u"a"_s, u"second"_s}};
        BackgroundSync background({}, [&](const RepoId &repo) -> BackgroundSync::Opener {
            return [workspace = (repo == repos.first() ? first : second).openWorkspace()] { return workspace; };
        });
        const auto synced = [&] {
            return std::ranges::count_if(repos,
                                         [&](const RepoId &repo) { return background.countOf(repo).yourTurn > 0; });
        };
        const QDateTime now = QDateTime::currentDateTimeUtc();
        background.noteBudgets(u"github.com"_s, {.graphql = RateBudget{999, 5000, now.addSecs(1800)}});
        background.noteBudgets(u"github.com"_s, {.graphql = RateBudget{4000, 5000, now.addSecs(1800)}});
        background.setRepositories(repos);
        QTRY_VERIFY_WITH_TIMEOUT(background.isIdle(), patience);
        QCOMPARE(synced(), 0);

        background.noteBudgets(u"github.com"_s, {.graphql = RateBudget{5000, 5000, now.addSecs(5400)}});
        QTRY_VERIFY_WITH_TIMEOUT(synced() > 0, patience);
        QCOMPARE(synced(), 1);
    }

    void aRepositoryThatCannotBeOpenedSaysWhy()
    {
        BackgroundSync background({}, [](const RepoId &) -> BackgroundSync::Opener {
            return [] { return Error{Error::Kind::Storage, u"No room"_s}; };
        });
        background.setRepositories({Sandbox::repo()});
        QTRY_COMPARE_WITH_TIMEOUT(background.countOf(Sandbox::repo()).problem, u"No room"_s, patience);
        QVERIFY(background.isIdle());
    }

    void reopeningSeesWhatWasJustChanged()
    {
        const StandIn github;
        const Sandbox sandbox;
        Repositories repositories(sandbox.folders());
        repositories.adopt(sandbox.openWorkspace());
        repositories.current()->setScope({.paths = {u"docs"_s}});
        repositories.reopen();
        QVERIFY(!repositories.current());
        QTRY_VERIFY_WITH_TIMEOUT(repositories.current(), patience);
        QCOMPARE(repositories.current()->scope().paths, QStringList{u"docs"_s});
        QTRY_COMPARE_WITH_TIMEOUT(repositories.connected(), QList{Sandbox::repo()}, patience);
    }
};

PRDESK_TEST(RepositoriesTest)

} // namespace prdesk

#include "tst_repositories.moc"
