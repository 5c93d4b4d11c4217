#include "files/threadcard.h"

#include "diff/hunkview.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/icons.h"
#include "kit/keymap.h"
#include "kit/labels.h"
#include "live/desk.h"
#include "review/commentlist.h"
#include "review/composer.h"
#include "review/discussionlook.h"
#include "review/reviewsession.h"
#include "rules/review/answers.h"
#include "rules/review/linecomments.h"

namespace prdesk {

ThreadCard::ThreadCard(ReviewSession &session, const DetailPtr &detail, const QString &id, QWidget *parent)
    : Card({}, parent),
      m_session(session),
      m_detail(detail),
      m_id(id),
      m_fold(makeIconButton({}, Tr::tr("Fold or unfold the thread"))),
      m_pills(new PillRow),
      m_summary(new TextLabel({}, TextRole::Small, TextLabel::Overflow::Elide)),
      m_reply(makeButton(Tr::tr("Reply"), ButtonLook::Flat, u"reply"_s)),
      m_resolve(makeButton({}, ButtonLook::Flat, u"check"_s)),
      m_oldCode(new HunkView),
      m_comments(new CommentList(session))
{
    body()->setContentsMargins(Space::Xs, Space::Xs, Space::Xs, Space::Xs);
    body()->setSpacing(0);
    header()->setSpacing(Space::Xs);
    header()->addWidget(m_fold);
    header()->addWidget(m_pills);
    header()->addWidget(m_summary, 1);
    header()->addWidget(m_reply);
    header()->addWidget(m_resolve);
    QVBoxLayout *code = makeColumn(nullptr);
    code->setContentsMargins(Space::M, 0, Space::M, 0);
    code->addWidget(m_oldCode);
    body()->addLayout(code);
    addPart(m_comments);
    m_reply->setToolTip(keyText(KeyScope::Review, u"R"_s));
    m_comments->setPull(detail->pull.number);
    m_comments->setCode(codeOf(*findThread(detail->pull, id)));

    connect(m_fold, &QToolButton::clicked, this, [this] {
        m_unfolded = m_comments->isHidden();
        refresh();
    });
    connect(m_reply, &QPushButton::clicked, this, &ThreadCard::startReply);
    connect(m_resolve, &QPushButton::clicked, this, &ThreadCard::toggleResolved);
    connect(m_comments, &CommentList::editRequested, this, [this](const OutboxEntry &entry) {
        startReply();
        m_composer->takeBack(entry.write.text());
        m_session.discard({entry}, ReviewSession::Notice::None);
    });
    refresh();
}

void ThreadCard::addPart(QWidget *part)
{
    part->setContentsMargins(Space::M, Space::Xs, Space::M, Space::S);
    body()->addWidget(part);
}

void ThreadCard::showDetail(const DetailPtr &detail)
{
    m_detail = detail;
    refresh();
}

void ThreadCard::refresh()
{
    const PullRequest &pull = m_detail->pull;
    const Discussion &discussion = *findDiscussion(*m_detail, m_id);
    const ReviewThread &thread = *findThread(pull, m_id);
    QList<OutboxEntry> unsent = m_session.reviewing().unsent(pull.number);
    unsent.removeIf([&discussion](const OutboxEntry &entry) { return !isWriteOn(entry.write, discussion); });
    const bool drafted = m_replying || !m_session.drafts().text(replyPlace(pull.number, m_id)).isEmpty();
    const bool unfolded = m_unfolded.value_or(discussion.isOpen() || drafted || !unsent.isEmpty());

    QList<Pill> pills{statePill(pull, discussion)};
    if (thread.outdated)
        pills.append({.text = Tr::tr("Outdated"), .icon = u"clock"_s});
    m_pills->setPills(pills);
    m_fold->setIcon(themedIcon(unfolded ? u"chevron-down"_s : u"chevron-right"_s));
    const Comment first = discussion.comments.value(0);
    m_summary->setText(unfolded ? placeOf(discussion)
                                : Tr::tr("%1: %2").arg(nameOrYou(first.author, m_session.viewer()), excerptOf(first)));
    const QString whyNot = whyNotResolve(thread);
    m_resolve->setText(m_session.willBeResolved(pull.number, thread) ? Tr::tr("Unresolve") : Tr::tr("Resolve"));
    m_resolve->setEnabled(whyNot.isEmpty());
    m_resolve->setToolTip(whyNot.isEmpty() ? keyText(KeyScope::Review, u"X"_s) : whyNot);
    for (QWidget *part : std::initializer_list<QWidget *>{m_reply, m_resolve, m_comments})
        part->setVisible(unfolded);
    m_oldCode->showThread(unfolded && thread.outdated ? &thread : nullptr);
    if (unfolded)
        m_comments->showComments(discussion.comments, unsent, m_session.seenBefore(*m_detail), pull.reviews);
    if (unfolded && drafted)
        showComposer(discussion, thread);
    else if (m_composer)
        m_composer->hide();
}

void ThreadCard::showComposer(const Discussion &discussion, const ReviewThread &thread)
{
    const PullRequest &pull = m_detail->pull;
    if (!m_composer) {
        addPart(m_composer = new Composer(m_session, Composer::Size::Card));
        connect(m_composer, &Composer::sent, this, &ThreadCard::endReply);
        connect(m_composer, &Composer::left, this, &ThreadCard::endReply);
    }
    m_composer->show();
    m_composer->setTarget({.place = replyPlace(pull.number, m_id),
                           .hint = Tr::tr("Reply"),
                           .verb = Tr::tr("Reply"),
                           .whyNot = whyNotReply(pull, discussion),
                           .write = [number = pull.number,
                                     discussion](const QString &text) { return replyWrite(number, discussion, text); },
                           .code = thread.onOldSide ? QStringList() : codeOf(thread)});
}

void ThreadCard::activate()
{
    m_comments->isHidden() ? m_fold->click() : startReply();
}

void ThreadCard::startReply()
{
    m_unfolded = m_replying = true;
    refresh();
    m_composer->setFocus();
}

void ThreadCard::endReply()
{
    emit finished();
    m_replying = false;
    refresh();
}

void ThreadCard::toggleResolved()
{
    const int number = m_detail->pull.number;
    const ReviewThread &thread = *findThread(m_detail->pull, m_id);
    if (!thread.canResolve)
        return m_session.announce(whyNotResolve(thread));
    m_unfolded.reset();
    m_session.desk().submit({resolveWrite(number, m_id, !m_session.willBeResolved(number, thread))});
}

} // namespace prdesk
