#include "review/discussionview.h"

#include "diff/hunkview.h"
#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "kit/controls.h"
#include "kit/desktop.h"
#include "kit/keymap.h"
#include "kit/labels.h"
#include "kit/picker.h"
#include "live/desk.h"
#include "review/commentlist.h"
#include "review/composer.h"
#include "review/discussionlook.h"
#include "review/reviewsession.h"
#include "review/sidebyside.h"
#include "rules/review/answers.h"
#include "rules/review/linecomments.h"

#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>

namespace prdesk {
namespace {

QList<Comment> topLevelComments(const PullRequest &pull)
{
    QList<Comment> comments = pull.comments;
    for (const Review &review : pull.reviews) {
        if (!review.post.body.isEmpty()
            || (review.state != ReviewState::Commented && review.state != ReviewState::Pending))
            comments << review.post;
    }
    std::ranges::stable_sort(comments, {}, &Comment::at);
    return comments;
}

QString withKey(const QString &hint, KeyScope scope, const QKeySequence &standard)
{
    return Tr::tr("%1 (%2)").arg(hint, keyText(scope, standard));
}

} // namespace

DiscussionView::DiscussionView(ReviewSession &session, QWidget *parent)
    : QWidget(parent),
      m_session(session),
      m_pills(new PillRow),
      m_why(new TextLabel({}, TextRole::Muted, TextLabel::Overflow::Elide)),
      m_resolve(makeButton({}, ButtonLook::Normal, u"check"_s)),
      m_handOver(makeButton(Tr::tr("To the author"), ButtonLook::Normal, u"person"_s)),
      m_state(makeButton(Tr::tr("Set state…"), ButtonLook::Flat)),
      m_browse(makeIconButton(u"external"_s, Tr::tr("Open in the browser"))),
      m_scroll(new QScrollArea),
      m_path(new TextLabel({}, TextRole::Small, TextLabel::Overflow::Elide)),
      m_hunk(new HunkView),
      m_comments(new CommentList(session)),
      m_composer(new Composer(session, Composer::Size::Growing))
{
    QVBoxLayout *column = makeColumn(this, 0, 0);
    QHBoxLayout *header = makePaneHeader(column);
    header->addWidget(m_pills);
    header->addWidget(m_why, 1);
    header->addWidget(m_state);
    header->addWidget(m_handOver);
    header->addWidget(m_resolve);
    header->addWidget(m_browse);
    column->addWidget(m_scroll, 1);
    column->addWidget(m_composer);
    m_composer->layout()->setContentsMargins(Space::L, Space::S, Space::L, Space::M);
    m_scroll->setWidget(buildBody());
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setAccessibleName(Tr::tr("Comments"));
    m_state->setToolTip(
        withKey(Tr::tr("Overrule what prdesk read, until someone writes again"), KeyScope::Review, u"Shift+S"_s));
    m_handOver->setToolTip(
        withKey(Tr::tr("It asks something of the author, so it is their turn"), KeyScope::Review, u"H"_s));

    connect(m_resolve, &QPushButton::clicked, this, &DiscussionView::toggleResolved);
    connect(m_handOver, &QPushButton::clicked, this, &DiscussionView::handToAuthor);
    connect(m_state, &QPushButton::clicked, this, &DiscussionView::chooseState);
    connect(m_browse, &QToolButton::clicked, this, [this] {
        if (!discussion() || !openLink(discussion()->comments.first().url))
            openLink(m_session.repo().pullUrl(m_detail->pull.number));
    });
    connect(m_composer, &Composer::left, this, &DiscussionView::replyEnded);
    connect(m_composer, &Composer::sent, this, [this] {
        m_followsEnd = true;
        emit replyEnded();
    });
    connect(m_scroll->verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] { m_followsEnd = false; });
    connect(m_scroll->verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int, int end) {
        if (m_followsEnd)
            m_scroll->verticalScrollBar()->setValue(end);
    });
    connect(m_comments, &CommentList::editRequested, this, &DiscussionView::reword);
    connect(&session.desk(), &Desk::outboxChanged, this, &DiscussionView::refresh);
}

QWidget *DiscussionView::buildBody()
{
    auto *body = new QWidget;
    QVBoxLayout *column = makeColumn(body, 0, Space::S);
    column->setContentsMargins(Space::L, Space::S, Space::L, Space::M);
    column->addWidget(m_path);
    column->addWidget(m_hunk);
    column->addWidget(m_comments);
    column->addStretch();
    return body;
}

void DiscussionView::showDiscussion(const DetailPtr &detail, const QString &id)
{
    if (!m_detail || m_detail->pull.number != detail->pull.number || m_id != id) {
        // Where the author has answered, the answer is what one has come to read.
        const Discussion *next = findDiscussion(*detail, id);
        m_followsEnd =
            next && (next->state == DiscussionState::ClaimedDone || next->state == DiscussionState::AwaitingReviewer);
        m_scroll->verticalScrollBar()->setValue(m_followsEnd ? m_scroll->verticalScrollBar()->maximum() : 0);
    }
    m_detail = detail;
    m_id = id;
    refresh();
}

const Discussion *DiscussionView::discussion() const
{
    return m_detail ? findDiscussion(*m_detail, m_id) : nullptr;
}

void DiscussionView::refresh()
{
    if (!m_detail)
        return;
    const Discussion *shown = discussion();
    const bool unclear = shown && shown->state == DiscussionState::Unclear;
    m_state->setVisible(shown && !unclear);
    m_handOver->setVisible(unclear);
    m_pills->setVisible(shown);
    if (!shown)
        return showTopLevel();

    const PullRequest &pull = m_detail->pull;
    showState(*shown);
    showCode(*shown);
    QList<OutboxEntry> unsent = m_session.reviewing().unsent(pull.number);
    unsent.removeIf([shown](const OutboxEntry &entry) { return !isWriteOn(entry.write, *shown); });
    const ReviewThread *thread = findThread(pull, shown->id);
    const QStringList code = thread ? codeOf(*thread) : QStringList();
    m_comments->setPull(pull.number);
    m_comments->setCode(code);
    m_comments->showComments(shown->comments, unsent, m_session.seenBefore(*m_detail), m_detail->pull.reviews);
    m_composer->setTarget(
        {.place = replyPlace(pull.number, shown->id),
         .hint = withKey(Tr::tr("Reply"), KeyScope::Review, u"R"_s),
         .verb = Tr::tr("Reply"),
         .whyNot = whyNotReply(pull, *shown),
         .write = [number = pull.number, to = *shown](const QString &text) { return replyWrite(number, to, text); },
         .code = thread && !thread->onOldSide && !thread->outdated ? code : QStringList()});
}

void DiscussionView::showState(const Discussion &discussion)
{
    const PullRequest &pull = m_detail->pull;
    QList<Pill> pills{statePill(pull, discussion)};
    // The state says as much of the author.
    if (const QString waits = waitsOnText(discussion, m_session.viewer());
        !waits.isEmpty() && discussion.state != DiscussionState::AwaitingAuthor)
        pills.append({.text = waits, .icon = u"person"_s});
    m_pills->setPills(pills);
    const bool unchanged = isDoneWithoutChange(pull, discussion);
    m_why->setTone(unchanged ? std::optional(Tone::Bad) : std::nullopt);
    m_why->setText(unchanged ? Tr::tr("“Done”, but these lines did not change.") : discussion.why);

    const ReviewThread *thread = findThread(pull, discussion.id);
    const QString whyNot = thread ? whyNotResolve(*thread) : QString();
    m_resolve->setVisible(thread || discussion.isOpen());
    m_resolve->setEnabled(whyNot.isEmpty());
    if (thread) {
        m_resolve->setText(m_session.willBeResolved(m_detail->pull.number, *thread) ? Tr::tr("Unresolve")
                                                                                    : Tr::tr("Resolve"));
        m_resolve->setToolTip(whyNot.isEmpty()
                                  ? withKey(Tr::tr("Resolve or reopen the thread on GitHub"), KeyScope::Review, u"X"_s)
                                  : whyNot);
    } else if (discussion.state == DiscussionState::Unclear) {
        m_resolve->setText(Tr::tr("Dismiss it"));
        m_resolve->setToolTip(withKey(Tr::tr("It asks for nothing. Only you see this"), KeyScope::Review, u"X"_s));
    } else {
        m_resolve->setText(Tr::tr("Mark settled"));
        m_resolve->setToolTip(
            withKey(Tr::tr("GitHub resolves only review threads, so only you see this"), KeyScope::Review, u"X"_s));
    }
}

void DiscussionView::showCode(const Discussion &discussion)
{
    const ReviewThread *thread = findThread(m_detail->pull, discussion.id);
    m_path->setVisible(thread);
    m_hunk->showThread(thread);
    if (thread)
        m_path->setText(thread->outdated ? Tr::tr("%1, as it was then").arg(thread->path) : thread->path);
}

void DiscussionView::showTopLevel()
{
    const int number = m_detail->pull.number;
    const QList<Comment> comments = topLevelComments(m_detail->pull);
    for (QWidget *unused : std::initializer_list<QWidget *>{m_resolve, m_path, m_hunk})
        unused->hide();
    m_why->setTone(std::nullopt);
    m_why->setText(comments.isEmpty() ? Tr::tr("Nobody has commented yet.")
                                      : Tr::tr("All comments and reviews outside the code."));
    QList<OutboxEntry> unsent = m_session.reviewing().unsent(number);
    unsent.removeIf([&comments](const OutboxEntry &entry) {
        const Write &write = entry.write;
        return !write.as<PostComment>() && !write.as<SubmitReview>() && !write.as<StartThread>()
               && !changesOneOf(write, comments);
    });
    m_comments->setPull(number);
    m_comments->setCode({});
    m_comments->showComments(comments, unsent, m_session.seenBefore(*m_detail), m_detail->pull.reviews);
    m_composer->setTarget({.place = replyPlace(number, {}),
                           .hint = withKey(Tr::tr("Comment on the pull request"), KeyScope::List, u"C"_s),
                           .verb = Tr::tr("Comment"),
                           .write = [number](const QString &text) {
                               return PostComment{number, text};
                           }});
}

void DiscussionView::startReply()
{
    m_composer->setFocus();
}

void DiscussionView::toggleResolved()
{
    const Discussion *shown = discussion();
    if (!shown)
        return;
    const ReviewThread *thread = findThread(m_detail->pull, m_id);
    if (!thread && shown->isOpen())
        m_session.reviewing().overrule(m_detail->pull.number, *shown, DiscussionState::Settled);
    else if (thread && thread->canResolve)
        m_session.desk().submit(
            {resolveWrite(m_detail->pull.number, m_id, !m_session.willBeResolved(m_detail->pull.number, *thread))});
    else if (thread)
        m_session.announce(whyNotResolve(*thread));
    if (shown->state == DiscussionState::Unclear)
        emit remarkSorted();
}

void DiscussionView::handToAuthor()
{
    if (const Discussion *shown = discussion(); shown && shown->state == DiscussionState::Unclear) {
        m_session.reviewing().overrule(m_detail->pull.number, *shown, DiscussionState::AwaitingAuthor);
        emit remarkSorted();
    }
}

void DiscussionView::chooseState()
{
    const Discussion *shown = discussion();
    if (!shown)
        return;
    QList<PickerItem> items;
    if (shown->overruled)
        items.append({.text = Tr::tr("As read from the conversation"), .icon = u"undo"_s});
    for (const DiscussionState state :
         {DiscussionState::Settled, DiscussionState::FollowUp, DiscussionState::AwaitingAuthor,
          DiscussionState::AwaitingReviewer, DiscussionState::ClaimedDone, DiscussionState::Unclear}) {
        const Pill pill = statePill(state);
        items.append({.text = pill.text, .icon = pill.icon, .checked = state == shown->state, .data = int(state)});
    }
    auto *picker = new Picker(Tr::tr("Set the state"), items, this);
    connect(picker, &Picker::picked, this,
            [this, number = m_detail->pull.number, chosenFor = *shown](const PickerItem &item) {
                m_session.reviewing().overrule(number, chosenFor,
                                               item.data.isValid() ? std::optional(DiscussionState(item.data.toInt()))
                                                                   : std::nullopt);
            });
    picker->popupBelow(m_state->isVisible() ? m_state : m_handOver);
}

void DiscussionView::reword(const OutboxEntry &entry)
{
    m_composer->takeBack(discussion() ? typedText(entry.write, *discussion()) : entry.write.text());
    m_session.discard({entry}, ReviewSession::Notice::None);
}

} // namespace prdesk
