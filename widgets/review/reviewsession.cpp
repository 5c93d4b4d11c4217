#include "review/reviewsession.h"

#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "kit/desktop.h"
#include "live/desk.h"
#include "rules/review/answers.h"
#include "shell/shell.h"

namespace prdesk {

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

ReviewSession::ReviewSession(Shell &shell)
    : QObject(&shell), m_shell(shell), m_reviewing(shell.desk(), this), m_drafts(shell.desk(), this)
{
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
    m_reviewing.loadDetail(number, this, [this, use](const Result<PullDetail> &detail) {
        detail ? use(*detail) : announce(detail.error().message);
    });
}

void ReviewSession::discard(const QList<OutboxEntry> &entries, Notice notice)
{
    m_reviewing.discard(entries);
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
    for (const OutboxEntry &entry : m_reviewing.unsent(detail.pull.number)) {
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
