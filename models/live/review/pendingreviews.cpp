#include "live/review/pendingreviews.h"

#include "domain/tr.h"
#include "live/desk.h"
#include "live/review/drafts.h"
#include "rules/review/linecomments.h"
#include "workflows/review/submitting.h"

#include <QRegularExpression>
#include <QUuid>

namespace prdesk {
namespace {

PendingComment newPendingComment(int number, const QString &commit, const LineComment &comment)
{
    const QString id = u"%1/lines/%2/%3"_s.arg(number)
                           .arg(QDateTime::currentMSecsSinceEpoch())
                           .arg(QUuid::createUuid().toString(QUuid::Id128));
    return {comment, id, number, commit};
}

/// An earlier release kept nothing of a draft on a line but the name of its place.
PendingComments draftsOfEarlierRelease(const QStringList &places)
{
    static const QRegularExpression onLine(uR"(^(\d+)/(old-)?line/(\d+)/(.+)$)"_s);
    PendingComments comments;
    for (const QString &place : places) {
        if (const QRegularExpressionMatch match = onLine.match(place); match.hasMatch()) {
            const LineSpan at{match.captured(4), match.captured(3).toInt(), 0, match.hasCaptured(2)};
            comments[place] = {{at}, place, match.captured(1).toInt()};
        }
    }
    return comments;
}

} // namespace

PendingReviews::PendingReviews(Desk &desk, Drafts &drafts, QObject *parent)
    : QObject(parent), m_desk(desk), m_drafts(drafts)
{
    reload();
}

// The lane is ordered, so the drafts have been loaded by the time that this is.
void PendingReviews::reload()
{
    const auto load = [](Workspace &workspace, const Task &) { return loadPendingComments(workspace); };
    m_desk.run(Jobs::Lane::Ordered, this, load, [this, edits = m_edits](const Result<PendingComments> &stored) {
        if (edits != m_edits)
            return reload();
        if (!stored)
            return emit m_desk.failed(stored.error());
        m_comments = draftsOfEarlierRelease(m_drafts.places());
        m_comments.insert(*stored);
        emit changed();
    });
}

QList<PendingComment> PendingReviews::comments(int number) const
{
    QList<PendingComment> listed;
    for (PendingComment comment : m_comments) {
        comment.draft = m_drafts.text(comment.id);
        if (comment.number == number && (!comment.text().isEmpty() || comment.id == m_begun))
            listed << comment;
    }
    return listed;
}

QList<PendingComment> PendingReviews::comments(int number, const PullDiff &diff) const
{
    QList<PendingComment> listed;
    for (const PendingComment &written : comments(number)) {
        const PendingComment comment = followedInto(diff, written);
        if (diff.since.isEmpty() || (!comment.lost && !comment.at.onOldSide))
            listed << comment;
    }
    return listed;
}

Result<PendingComment> PendingReviews::begin(int number, const QString &commit, const FileChange &file,
                                             const LineSpan &span)
{
    const std::optional<QuotedCode> code = quoteCode(file.patch, span);
    if (!code)
        return Error{Error::Kind::BadInput,
                     Tr::tr("GitHub takes a comment only on lines within one hunk of the diff.")};
    for (const PendingComment &comment : comments(number, {.head = commit, .files = {file}})) {
        if (comment.isDraft() && !comment.lost && comment.at == span)
            return comment;
    }
    const PendingComment comment = newPendingComment(number, commit, {span, {}, *code});
    m_begun = comment.id;
    save(comment);
    return comment;
}

void PendingReviews::save(const PendingComment &comment)
{
    ++m_edits;
    m_comments[comment.id] = comment;
    m_desk.change([comment](Workspace &workspace) { return savePendingComment(workspace, comment); });
    emit changed();
}

void PendingReviews::endEdit(const QString &id)
{
    const PendingComment comment = m_comments.value(id);
    if (const QString draft = m_drafts.text(id); draft.trimmed().isEmpty() || draft == comment.body) {
        if (comment.isDraft())
            return remove(id);
        m_drafts.setText(id, {});
    }
    emit changed();
}

void PendingReviews::remove(const QString &id)
{
    ++m_edits;
    m_comments.remove(id);
    m_drafts.setText(id, {});
    m_desk.change([id](Workspace &workspace) { return removePendingComment(workspace, id); });
    emit changed();
}

void PendingReviews::send(const Write &write, const QList<PendingComment> &comments,
                          const std::function<void(bool)> &done)
{
    QStringList ids;
    for (const PendingComment &comment : comments)
        ids << comment.id;
    const auto queue = [write, ids](Workspace &workspace, const Task &) { return queuePending(workspace, write, ids); };
    m_desk.run(Jobs::Lane::Ordered, this, queue, [this, ids, done](const Result<void> &queued) {
        done(queued.has_value());
        if (!queued)
            return emit m_desk.failed(queued.error());
        m_desk.sendNow();
        for (const QString &id : ids)
            remove(id);
    });
}

void PendingReviews::takeBack(const OutboxEntry &entry)
{
    QList<PendingComment> comments;
    for (const LineComment &comment : commentsOf(entry.write)) {
        comments << newPendingComment(entry.write.number(), entry.write.commit(), comment);
        m_comments[comments.last().id] = comments.last();
    }
    ++m_edits;
    m_desk.change([id = entry.id, comments](Workspace &workspace) { return unqueuePending(workspace, id, comments); });
    emit changed();
}

} // namespace prdesk
