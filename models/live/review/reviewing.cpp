#include "live/review/reviewing.h"

#include "live/desk.h"
#include "live/review/diffprefetcher.h"
#include "workflows/outbox/outbox.h"
#include "workflows/pulls.h"
#include "workflows/review/answering.h"
#include "workflows/review/attention.h"
#include "workflows/review/diffs.h"
#include "workflows/review/followups.h"
#include "workflows/review/rounds.h"
#include "workflows/review/texts.h"

#include <algorithm>

namespace prdesk {
namespace {

auto forEachWrite(const QList<OutboxEntry> &entries, Result<void> (*act)(Workspace &, qint64))
{
    return [entries, act](Workspace &workspace) {
        Result<void> outcome;
        for (const OutboxEntry &entry : entries) {
            if (const Result<void> result = act(workspace, entry.id); !result)
                outcome = result;
        }
        return outcome;
    };
}

/// What is stored must not queue behind network calls.
template<typename T>
Job readOrFetch(Desk &desk, QObject *context, auto read, auto fetch, const Reviewing::Done<T> &done)
{
    const std::stop_source stop;
    const auto current = std::make_shared<Job>();
    const auto link =
        std::make_shared<std::stop_callback<std::function<void()>>>(stop.get_token(), [current] { current->cancel(); });
    *current = desk.run(Jobs::Lane::Quick, context, read, [=, &desk](const std::optional<T> &stored) {
        if (stored)
            return done(*stored);
        *current =
            desk.run(Jobs::Lane::Slow, context, fetch, [done, link](const Result<T> &fetched) { done(fetched); });
    });
    return Job(stop);
}

} // namespace

Reviewing::Reviewing(Desk &desk, QObject *parent) : QObject(parent), m_desk(desk)
{
    new DiffPrefetcher(desk, this);
}

void Reviewing::loadDetail(int number, QObject *context, const Done<PullDetail> &done)
{
    const auto load = [number](Workspace &workspace, const Task &) { return prdesk::loadDetail(workspace, number); };
    m_desk.run(Jobs::Lane::Quick, context, load, done);
}

Job Reviewing::loadDiff(const DetailPtr &detail, const DiffRange &range, QObject *context, const Done<PullDiff> &done)
{
    const auto read = [=](Workspace &workspace, const Task &) { return storedDiff(workspace, detail->pull, range); };
    const auto fetch = [=](Workspace &workspace, const Task &task) {
        return prdesk::loadDiff(workspace, detail->pull, range, task);
    };
    return readOrFetch<PullDiff>(m_desk, context, read, fetch, done);
}

Job Reviewing::loadPatches(const DetailPtr &detail, const PullDiff &diff, const QStringList &paths, QObject *context,
                           const Done<PullDiff> &done)
{
    const auto load = [=](Workspace &workspace, const Task &task) {
        return withPatches(workspace, detail->pull, diff, paths, task);
    };
    return m_desk.run(Jobs::Lane::Slow, context, load, done);
}

Job Reviewing::loadText(const QString &commit, const QString &path, QObject *context, const Done<FileText> &done)
{
    const auto load = [file = FileAt{commit, path}](Workspace &workspace, const Task &task) -> Result<FileText> {
        const Result<FileTexts> texts = loadTexts(workspace, {file}, task);
        PRDESK_TRY(texts);
        return texts->value(file);
    };
    return m_desk.run(Jobs::Lane::Slow, context, load, done);
}

Job Reviewing::loadRound(const DetailPtr &detail, const QStringList &asks, QObject *context, const Done<Round> &done)
{
    const auto load = [=](Workspace &workspace, const Task &task) {
        return prdesk::loadRound(workspace, detail->pull, asks, task);
    };
    return m_desk.run(Jobs::Lane::Slow, context, load, done);
}

Job Reviewing::loadFollowUps(QObject *context, const Done<QList<FollowUp>> &done)
{
    return m_desk.run(Jobs::Lane::Quick, context, prdesk::loadFollowUps, done);
}

void Reviewing::overrule(int number, const Discussion &discussion, std::optional<DiscussionState> state)
{
    m_desk.change([=](Workspace &workspace) { return overruleDiscussion(workspace, number, discussion, state); });
}

void Reviewing::tickFollowUp(int number, const QString &id, const std::optional<FollowUpTick> &tick)
{
    m_desk.change([=](Workspace &workspace) { return prdesk::tickFollowUp(workspace, number, id, tick); });
}

void Reviewing::setUnread(const QList<int> &numbers, bool unread)
{
    m_desk.change(
        [=](Workspace &workspace) { return unread ? markUnread(workspace, numbers) : markRead(workspace, numbers); });
}

void Reviewing::snooze(const QList<int> &numbers, const QDateTime &until)
{
    m_desk.change([=](Workspace &workspace) { return snoozePulls(workspace, numbers, until); });
}

void Reviewing::wake(const QList<int> &numbers)
{
    m_desk.change([=](Workspace &workspace) { return wakePulls(workspace, numbers); });
}

QList<OutboxEntry> Reviewing::unsent(int number) const
{
    QList<OutboxEntry> entries;
    std::ranges::copy_if(m_desk.outbox(), std::back_inserter(entries),
                         [number](const OutboxEntry &entry) { return entry.write.number() == number; });
    return entries;
}

void Reviewing::retry(const QList<OutboxEntry> &entries)
{
    m_desk.change(forEachWrite(entries, retryWrite));
    m_desk.sendNow();
}

void Reviewing::discard(const QList<OutboxEntry> &entries)
{
    m_desk.change(forEachWrite(entries, discardWrite));
}

} // namespace prdesk
