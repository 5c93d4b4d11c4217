// Syncs and collects once, while a second thread marks a pull request as read and stores a comment, over and over.
// Prints the longest that this took, in milliseconds. GH_REPO names the repository.

#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "workflows/ci/collect.h"
#include "workflows/marks.h"
#include "workflows/outbox/outbox.h"
#include "workflows/sync/sync.h"
#include "workflows/workspace.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTextStream>
#include <QThread>
#include <QtConcurrent>

#include <algorithm>

using namespace prdesk;

namespace {

Result<qint64> longestWait()
{
    const Result<RepoId> repo = RepoId::parse(qEnvironmentVariable("GH_REPO"));
    PRDESK_TRY(repo);
    const Result<std::shared_ptr<Workspace>> opened = Workspace::open({.repo = *repo});
    PRDESK_TRY(opened);
    Workspace &workspace = **opened;
    PRDESK_TRY(syncRecent(workspace, {}));

    const QFuture<bool> collected =
        QtConcurrent::run([&] { return collectResults(workspace, ResultsScope::Recent, {}).has_value(); });
    qint64 longest = 0;
    bool stored = true;
    do {
        QElapsedTimer timer;
        timer.start();
        stored &=
            editMarks(workspace, {2}, [](int, PullMarks &marks) { marks.seenAt = QDateTime::currentDateTimeUtc(); })
            && enqueue(workspace, {PostComment{2, u"Typed meanwhile"_s}});
        longest = std::max(longest, timer.elapsed());
        QThread::msleep(50);
    } while (!collected.isFinished());
    if (!stored || !collected.result())
        return Error{Error::Kind::Storage, u"The collection or a comment failed."_s};
    return longest;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const Result<qint64> longest = longestWait();
    QTextStream(longest ? stdout : stderr) << (longest ? QString::number(*longest) : longest.error().message) << '\n';
    return longest ? 0 : 1;
}
