#include "live/review/reviewing.h"

#include "live/desk.h"
#include "workflows/outbox/outbox.h"
#include "workflows/pulls.h"
#include "workflows/review/answering.h"
#include "workflows/review/attention.h"
#include "workflows/review/diffs.h"
#include "workflows/review/followups.h"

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

} // namespace

Reviewing::Reviewing(Desk &desk, QObject *parent) : QObject(parent), m_desk(desk) {}

void Reviewing::loadDetail(int number, QObject *context, const Done<PullDetail> &done)
{
    const auto load = [number](Workspace &workspace, const Task &) { return prdesk::loadDetail(workspace, number); };
    m_desk.run(Jobs::Lane::Quick, context, load, done);
}

void Reviewing::loadDiff(const DetailPtr &detail, const QString &since, QObject *context, const Done<PullDiff> &done)
{
    const auto read = [detail, since](Workspace &workspace, const Task &) {
        return storedDiff(workspace, detail->pull, since);
    };
    const auto fetch = [detail, since](Workspace &workspace, const Task &task) {
        return prdesk::loadDiff(workspace, detail->pull, since, task);
    };
    cancelDiff();
    // A stored diff must not queue behind network calls.
    m_loadingDiff = m_desk.run(Jobs::Lane::Quick, context, read,
                               [this, context, fetch, done](const std::optional<PullDiff> &stored) {
                                   if (stored)
                                       done(*stored);
                                   else
                                       m_loadingDiff = m_desk.run(Jobs::Lane::Slow, context, fetch, done);
                               });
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
