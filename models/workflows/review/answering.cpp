#include "workflows/review/answering.h"

#include "domain/tr.h"
#include "rules/review/answers.h"
#include "workflows/marks.h"
#include "workflows/outbox/outbox.h"
#include "workflows/pulls.h"

namespace prdesk {
namespace {

Result<PullDetail> detailOfDiscussion(Workspace &workspace, const QString &id)
{
    const Result<int> number = pullOfDiscussion(workspace, id);
    PRDESK_TRY(number);
    Result<PullDetail> detail = loadDetail(workspace, *number);
    if (detail && !findDiscussion(*detail, id)) {
        return Error{
            Error::Kind::NotFound,
            Tr::tr("“%1” is not a discussion. “prdesk show %2” lists them.").arg(id, QString::number(*number))};
    }
    return detail;
}

Result<qint64> enqueueOnce(Workspace &workspace, const Write &write)
{
    const Result<QList<OutboxEntry>> unfinished = unfinishedWrites(workspace);
    PRDESK_TRY(unfinished);
    for (const OutboxEntry &entry : *unfinished) {
        const Write &other = entry.write;
        if (other.kind != write.kind || other.number != write.number || other.thread != write.thread
            || other.text != write.text)
            continue;
        if (entry.state == OutboxEntry::State::Failed)
            PRDESK_TRY(retryWrite(workspace, entry.id));
        if (entry.state != OutboxEntry::State::Sent)
            return entry.id;
    }
    const Result<QList<qint64>> ids = enqueue(workspace, {write});
    PRDESK_TRY(ids);
    return ids->first();
}

Result<Answered> sendAndWait(Workspace &workspace, const Write &write, const Task &task)
{
    const Result<qint64> id = enqueueOnce(workspace, write);
    PRDESK_TRY(id);
    const Result<void> sending = sendOutbox(workspace, task);
    const Result<OutboxEntry> entry = outboxEntry(workspace, *id);
    PRDESK_TRY(entry);
    if (entry->isWaiting()) {
        const Error cause = sending ? Error{Error::Kind::Offline, entry->problem} : sending.error();
        return Error{cause.kind,
                     Tr::tr("%1 It is kept in the outbox; “prdesk outbox --send” sends it.").arg(cause.message)};
    }
    if (entry->state == OutboxEntry::State::Failed)
        return Error{Error::Kind::Refused, Tr::tr("%1 It is kept in the outbox.").arg(entry->problem)};
    if (entry->state == OutboxEntry::State::Discarded)
        return Error{Error::Kind::Cancelled, Tr::tr("It was discarded from the outbox before it was sent.")};
    if (entry->state == OutboxEntry::State::Sent && !entry->problem.isEmpty())
        return Error{Error::Kind::Refused, entry->problem};
    return Answered{write.number};
}

} // namespace

Result<Answered> replyToDiscussion(Workspace &workspace, const QString &id, const QString &text, const Task &task)
{
    PRDESK_TRY(checkCommentText(text));
    const Result<PullDetail> detail = detailOfDiscussion(workspace, id);
    PRDESK_TRY(detail);
    const Discussion &discussion = *findDiscussion(*detail, id);
    if (const QString why = whyNotReply(detail->pull, discussion); !why.isEmpty())
        return Error{Error::Kind::Forbidden, why};
    return sendAndWait(workspace, replyWrite(detail->pull.number, discussion, text), task);
}

Result<Answered> resolveDiscussion(Workspace &workspace, const QString &id, const Task &task)
{
    const Result<PullDetail> detail = detailOfDiscussion(workspace, id);
    PRDESK_TRY(detail);
    const int number = detail->pull.number;
    const ReviewThread *thread = findThread(detail->pull, id);
    if (!thread) {
        PRDESK_TRY(overruleDiscussion(workspace, number, *findDiscussion(*detail, id), DiscussionState::Settled));
        return Answered{number, false};
    }
    if (const QString why = whyNotResolve(*thread); !why.isEmpty() && !thread->resolved)
        return Error{Error::Kind::Forbidden, why};
    return sendAndWait(workspace, resolveWrite(number, id, true), task);
}

Result<void> overruleDiscussion(Workspace &workspace, int number, const Discussion &discussion,
                                std::optional<DiscussionState> state)
{
    return editMarks(workspace, {number}, [&](int, PullMarks &marks) {
        if (state)
            marks.overrules.insert(discussion.id, {*state, discussion.comments.last().id});
        else
            marks.overrules.remove(discussion.id);
    });
}

} // namespace prdesk
