#include "review/reviewsession.h"

#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "kit/desktop.h"
#include "live/desk.h"
#include "rules/review/answers.h"
#include "shell/shell.h"
#include "workflows/outbox/outbox.h"
#include "workflows/pulls.h"
#include "workflows/review/drafts.h"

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

QString replyPlace(int number, const QString &discussionId)
{
    return discussionId.isEmpty() ? u"%1/comment"_s.arg(number)
                                  : u"%1/reply/%2"_s.arg(QString::number(number), discussionId);
}

QString reviewPlace(int number)
{
    return u"%1/review"_s.arg(number);
}

QString linePlace(const StartThread &start)
{
    return u"%1/%2/%3/%4"_s.arg(QString::number(start.number), start.onOldSide ? u"old-line"_s : u"line"_s,
                                QString::number(start.line), start.path);
}

ReviewSession::ReviewSession(Shell &shell) : QObject(&shell), m_shell(shell)
{
    desk().run(
        Jobs::Lane::Ordered, this, [](Workspace &workspace, const Task &) { return loadDrafts(workspace); },
        [this](Result<QMap<QString, QString>> stored) {
            if (!stored)
                return announce(stored.error().message);
            stored->insert(m_drafts);
            m_drafts = *stored;
            emit draftChanged();
        });
    connect(&desk(), &Desk::detailChanged, this, [this] {
        if (const DetailPtr &detail = desk().detail(); detail && detail->pull.number != m_seenBefore.first)
            m_seenBefore = {detail->pull.number, detail->marks.seenAt};
    });
}

Desk &ReviewSession::desk() const
{
    return m_shell.desk();
}

RepoId ReviewSession::repo() const
{
    return desk().repo();
}

QString ReviewSession::viewer() const
{
    return desk().repository().viewer;
}

const ReviewSettings &ReviewSession::settings() const
{
    return desk().profile().review;
}

void ReviewSession::announce(const QString &message) const
{
    m_shell.announce(message);
}

int ReviewSession::selectedNumber() const
{
    const QList<SummaryPtr> rows = m_shell.selectedPulls();
    return rows.size() == 1 ? rows.first()->number : 0;
}

void ReviewSession::withSelectedPull(const std::function<void(const PullDetail &)> &use)
{
    const int number = selectedNumber();
    if (const DetailPtr shown = desk().detail(); shown && shown->pull.number == number)
        return use(*shown);
    desk().run(
        Jobs::Lane::Quick, this, [number](Workspace &workspace, const Task &) { return loadDetail(workspace, number); },
        [this, use](const Result<PullDetail> &detail) { detail ? use(*detail) : announce(detail.error().message); });
}

void ReviewSession::setDraft(const QString &place, const QString &text)
{
    if (draft(place) == text)
        return;
    m_drafts.insert(place, text);
    desk().change([place, text](Workspace &workspace) { return saveDraft(workspace, place, text); });
    emit draftChanged();
}

QList<OutboxEntry> ReviewSession::unsent(int number) const
{
    QList<OutboxEntry> entries;
    std::ranges::copy_if(desk().outbox(), std::back_inserter(entries),
                         [number](const OutboxEntry &entry) { return entry.write.number() == number; });
    return entries;
}

void ReviewSession::retry(const QList<OutboxEntry> &entries)
{
    desk().change(forEachWrite(entries, retryWrite));
    desk().sendNow();
}

void ReviewSession::discard(const QList<OutboxEntry> &entries, Notice notice)
{
    desk().change(forEachWrite(entries, discardWrite));
    QStringList texts;
    for (const OutboxEntry &entry : entries) {
        if (entry.state != OutboxEntry::State::Sent && !entry.write.text().isEmpty())
            texts << entry.write.text();
    }
    if (notice == Notice::OfferText && !texts.isEmpty())
        m_shell.announce(Tr::tr("Discarded."), Tr::tr("Copy the text"),
                         [texts] { copyToClipboard(texts.join(u"\n\n")); });
}

QList<Write> ReviewSession::resolvableDone(const PullDetail &detail) const
{
    QList<Write> writes = resolveDoneWrites(detail);
    for (const OutboxEntry &entry : unsent(detail.pull.number)) {
        if (entry.write.as<ResolveThread>())
            writes.removeIf([&entry](const Write &write) { return write.thread() == entry.write.thread(); });
    }
    return writes;
}

void ReviewSession::resolveDone(const PullDetail &detail)
{
    const QList<Write> writes = resolvableDone(detail);
    if (writes.isEmpty())
        return announce(Tr::tr("There is no “Done” with changed lines that you can resolve."));
    desk().submit(writes);
    announce(Tr::tr("Resolving %Ln threads.", nullptr, writes.size()));
}

void ReviewSession::showDiff()
{
    m_shell.showPull(selectedNumber(), u"files"_s);
    emit diffWanted();
}

void ReviewSession::showDiscussion(const DiscussionWish &wish)
{
    m_shell.showPull(wish.number, u"threads"_s);
    m_wish = wish;
    emit discussionWanted();
}

std::optional<DiscussionWish> ReviewSession::takeWish(int number)
{
    return m_wish && m_wish->number == number ? std::exchange(m_wish, std::nullopt) : std::nullopt;
}

QDateTime ReviewSession::seenBefore(const PullDetail &detail) const
{
    return detail.pull.number == m_seenBefore.first ? m_seenBefore.second : detail.marks.seenAt;
}

} // namespace prdesk
