#include "domain/writes/threads.h"

#include "domain/tr.h"
#include "domain/writes/kinds.h"

namespace prdesk {

namespace {

Result<WritePlan> planResolution(WriteApi &github, int number, const QString &id, bool resolved)
{
    const Result<PullRequest> pull = github.pull(number);
    PRDESK_TRY(pull);
    for (const ReviewThread &thread : pull->threads) {
        if (thread.id == id && thread.resolved == resolved)
            return WritePlan{};
    }
    return WritePlan{github.mutation(resolved ? u"resolve"_s : u"unresolve"_s, {{u"threadId"_s, id}})};
}

} // namespace

QString ResolveThread::description() const
{
    return Tr::tr("Resolve a thread on #%1").arg(number);
}

Result<WritePlan> ResolveThread::plan(WriteApi &github, const EarlierAttempt &) const
{
    return planResolution(github, number, thread, true);
}

QList<Write> ResolveThread::inverse(const QStringList &) const
{
    return {UnresolveThread{number, thread}};
}

QString UnresolveThread::description() const
{
    return Tr::tr("Unresolve a thread on #%1").arg(number);
}

Result<WritePlan> UnresolveThread::plan(WriteApi &github, const EarlierAttempt &) const
{
    return planResolution(github, number, thread, false);
}

QList<Write> UnresolveThread::inverse(const QStringList &) const
{
    return {ResolveThread{number, thread}};
}

} // namespace prdesk
