#include "workflows/review/submitting.h"

#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "rules/ci/blame.h"
#include "rules/review/answers.h"
#include "rules/review/linecomments.h"
#include "store/database.h"
#include "store/formats/commentformat.h"
#include "store/records.h"
#include "workflows/outbox/outbox.h"
#include "workflows/pulls.h"
#include "workflows/sync/sync.h"
#include "workflows/workspace.h"

#include <QRegularExpression>

namespace prdesk {
namespace {

const auto pendingCommentRecords = u"pending-comment"_s;

/// A push since the interrupted attempt must not make a second review of it.
Result<std::optional<SubmitReview>> interruptedReview(Workspace &workspace, const SubmitReview &review)
{
    const Result<QList<OutboxEntry>> unfinished = unfinishedWrites(workspace);
    PRDESK_TRY(unfinished);
    for (const OutboxEntry &entry : *unfinished) {
        SubmitReview same = review;
        same.commit = entry.write.commit();
        if (entry.isWaiting() && same.commit.startsWith(review.commit) && entry.write == Write(same))
            return std::optional(same);
    }
    return std::optional<SubmitReview>();
}

/// A whole id need not be one of the pull request's commits, since a force-push may have replaced it.
Result<QString> wholeCommitId(const PullRequest &pull, const QString &given)
{
    if (pull.headOid.startsWith(given))
        return pull.headOid;
    for (const Commit &commit : pull.commits) {
        if (commit.oid.startsWith(given))
            return commit.oid;
    }
    if (given.size() == pull.headOid.size())
        return given;
    return Error{Error::Kind::Refused, Tr::tr("%1 is not a commit of #%2, whose head is %3. Nothing was sent.")
                                           .arg(given, QString::number(pull.number), shortCommit(pull.headOid))};
}

} // namespace

Result<PendingComments> loadPendingComments(Workspace &workspace)
{
    return Records(workspace.userData()).all<PendingComment>(pendingCommentRecords);
}

Result<void> savePendingComment(Workspace &workspace, const PendingComment &comment)
{
    return Records(workspace.userData()).put(pendingCommentRecords, comment.id, comment);
}

Result<void> removePendingComment(Workspace &workspace, const QString &id)
{
    return Records(workspace.userData()).remove(pendingCommentRecords, id);
}

Result<void> queuePending(Workspace &workspace, const Write &write, const QStringList &ids)
{
    PRDESK_TRY(workspace.userData().transaction([&]() -> Result<void> {
        for (const QString &id : ids)
            PRDESK_TRY(removePendingComment(workspace, id));
        PRDESK_TRY(enqueue(workspace, {write}));
        return {};
    }));
    emit workspace.outboxChanged();
    return {};
}

Result<void> unqueuePending(Workspace &workspace, qint64 entry, const QList<PendingComment> &comments)
{
    PRDESK_TRY(workspace.userData().transaction([&]() -> Result<void> {
        for (const PendingComment &comment : comments)
            PRDESK_TRY(savePendingComment(workspace, comment));
        return discardWrite(workspace, entry);
    }));
    emit workspace.outboxChanged();
    return {};
}

Result<SubmitReview> prepareReview(Workspace &workspace, SubmitReview review, const Task &task)
{
    static const QRegularExpression commitId(u"^([0-9a-fA-F]{4,64})?$"_s);
    if (!commitId.match(review.commit.trimmed()).hasMatch())
        return Error{Error::Kind::BadInput,
                     Tr::tr("“%1” is not a commit's id. Give at least its first four digits.").arg(review.commit)};
    review.commit = review.commit.trimmed().toLower();
    review.onlyAtHead = review.isVerdict() && !review.commit.isEmpty();
    const Result<std::optional<SubmitReview>> interrupted = interruptedReview(workspace, review);
    PRDESK_TRY(interrupted);
    if (*interrupted)
        return **interrupted;

    // With no network it is queued, for the pull request as it was last seen.
    const Result<void> fresh = refreshPulls(workspace, {review.number}, task);
    const Result<PullRequest> pull = cachedPull(workspace, review.number);
    if (!fresh && (!pull || !fresh.error().isTransient()))
        return fresh.error();
    if (!pull) {
        return Error{
            Error::Kind::NotFound,
            Tr::tr("%1 has no pull request #%2.").arg(workspace.repo().toString(), QString::number(review.number))};
    }
    if (const QString why = whyNotJudge(*pull, workspace.repository().viewer);
        !why.isEmpty() && review.verdict != ReviewState::Commented)
        return Error{Error::Kind::Forbidden, why};
    if (review.onlyAtHead && fresh && !pull->headOid.startsWith(review.commit)) {
        return Error{Error::Kind::Refused,
                     Tr::tr("%1 is not the head of #%2, so it was not approved. The head is %3: read what was pushed.")
                         .arg(shortCommit(review.commit), QString::number(pull->number), shortCommit(pull->headOid))};
    }
    const Result<QString> commit = wholeCommitId(*pull, review.commit);
    PRDESK_TRY(commit);
    review.commit = *commit;
    if (!review.text.isEmpty())
        PRDESK_TRY(checkCommentText(review.text));
    else if (!review.isVerdict() && review.comments.isEmpty() && commentsBegunOnGitHub(*pull).isEmpty())
        return Error{Error::Kind::BadInput, Tr::tr("Say something with --body TEXT or --comments FILE.")};
    return review;
}

} // namespace prdesk
