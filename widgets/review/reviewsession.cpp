#include "review/reviewsession.h"

#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "kit/desktop.h"
#include "kit/markdownview.h"
#include "live/desk.h"
#include "review/reviewdialog.h"
#include "rules/review/answers.h"
#include "shell/shell.h"

namespace prdesk {
namespace {

/// Its draft is the verdict's name, a space, and the commit.
QString verdictPlace(int number)
{
    return u"%1/verdict"_s.arg(number);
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

ReviewSession::ReviewSession(Shell &shell)
    : QObject(&shell),
      m_shell(shell),
      m_reviewing(shell.desk(), this),
      m_drafts(shell.desk(), this),
      m_pending(shell.desk(), m_drafts, this),
      m_viewed(shell.desk(), this)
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

MarkdownView *ReviewSession::markdownView(const QString &markdown, const QStringList &code) const
{
    auto *view = new MarkdownView(MarkdownView::Sizing::FitContent);
    view->setRepositoryUrl(repo().webUrl());
    view->setReplacedLines(code);
    view->loadImagesThrough(desk());
    view->showMarkdown(markdown);
    return view;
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
        if (entry.state != OutboxEntry::State::Sent && !wholeText(entry.write).isEmpty())
            texts << wholeText(entry.write);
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

bool ReviewSession::willBeResolved(int number, const ReviewThread &thread) const
{
    bool resolved = thread.resolved;
    for (const OutboxEntry &entry : m_reviewing.unsent(number)) {
        if (entry.isWaiting() && entry.write.thread() == thread.id && !entry.write.as<PostReply>())
            resolved = entry.write.as<ResolveThread>() != nullptr;
    }
    return resolved;
}

void ReviewSession::openReviewDialog(std::optional<ReviewState> proposed)
{
    withSelectedPull(
        [this, proposed](const PullDetail &detail) { (new ReviewDialog(*this, detail, &m_shell, proposed))->open(); });
}

void ReviewSession::reopenReview(const OutboxEntry &entry)
{
    if (const auto *review = entry.write.as<SubmitReview>()) {
        m_drafts.append(reviewPlace(review->number), review->text);
        keepVerdict(review->number, review->verdict, review->commit);
    }
    m_pending.takeBack(entry);
    openReviewDialog();
}

void ReviewSession::keepVerdict(int number, ReviewState verdict, const QString &commit)
{
    m_drafts.setText(verdictPlace(number), nameOf(verdict) + u' ' + commit);
}

std::optional<ReviewState> ReviewSession::keptVerdict(int number) const
{
    // Where two windows disagree, their drafts have been joined, and neither counts.
    const QStringList kept = m_drafts.text(verdictPlace(number)).split(u' ');
    return kept.size() == 2 ? enumNamed<ReviewState>(kept.first()) : std::nullopt;
}

void ReviewSession::forgetVerdict(int number)
{
    m_drafts.setText(verdictPlace(number), {});
}

QString ReviewSession::seenCommit(const PullRequest &pull) const
{
    QString commit = m_seenCommits.value(pull.number);
    if (const QList<PendingComment> comments = m_pending.comments(pull.number); commit.isEmpty() && !comments.isEmpty())
        commit = comments.last().commit;
    if (commit.isEmpty())
        commit = m_drafts.text(verdictPlace(pull.number)).section(u' ', -1);
    return commit.isEmpty() ? pull.headOid : commit;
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
