#include "domain/tr.h"
#include "live/desk.h"
#include "live/repositories.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "support/standin.h"
#include "workflows/workspace.h"

#include <QScopeGuard>
#include <QSemaphore>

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
