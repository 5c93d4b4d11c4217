#pragma once

#include "domain/followup.h"
#include "domain/pulldetail.h"
#include "domain/pulldiff.h"
#include "domain/write.h"
#include "live/jobs.h"

namespace prdesk {

class Desk;
struct Round;

/// What a reviewer reads beyond the detail, and notes on this computer. Callbacks end with their `context`.
class Reviewing : public QObject
{
    Q_OBJECT

public:
    template<typename T>
    using Done = std::function<void(const Result<T> &)>;

    Reviewing(Desk &desk, QObject *parent);

    void loadDetail(int number, QObject *context, const Done<PullDetail> &done);
    /// The stored diff, or else GitHub's.
    Job loadDiff(const DetailPtr &detail, const DiffRange &range, QObject *context, const Done<PullDiff> &done);
    /// The same diff, in which each of these files has a patch, or a note that says why not.
    Job loadPatches(const DetailPtr &detail, const PullDiff &diff, const QStringList &paths, QObject *context,
                    const Done<PullDiff> &done);
    Job loadText(const QString &commit, const QString &path, QObject *context, const Done<FileText> &done);
    Job loadRound(const DetailPtr &detail, const QStringList &asks, QObject *context, const Done<Round> &done);
    Job loadFollowUps(QObject *context, const Done<QList<FollowUp>> &done);

    /// With no state, goes back to what the conversation says.
    void overrule(int number, const Discussion &discussion, std::optional<DiscussionState> state);
    void tickFollowUp(int number, const QString &id, const std::optional<FollowUpTick> &tick);
    void setUnread(const QList<int> &numbers, bool unread);
    void snooze(const QList<int> &numbers, const QDateTime &until);
    void wake(const QList<int> &numbers);

    /// This pull request's writes that wait, have failed or have something to report.
    QList<OutboxEntry> unsent(int number) const;
    /// Also confirms those that are held.
    void retry(const QList<OutboxEntry> &entries);
    void discard(const QList<OutboxEntry> &entries);

private:
    Desk &m_desk;
};

} // namespace prdesk
