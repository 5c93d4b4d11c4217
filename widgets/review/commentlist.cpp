#include "review/commentlist.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/markdownview.h"
#include "kit/panels.h"
#include "live/desk.h"
#include "review/composer.h"
#include "review/discussionlook.h"
#include "review/reviewsession.h"
#include "rules/review/remark.h"

#include <algorithm>

namespace prdesk {
namespace {

constexpr qsizetype mostShownComments = 20;

QString editPlace(int number, const QString &commentId)
{
    return u"%1/edit/%2"_s.arg(QString::number(number), commentId);
}

bool looksAlike(const Comment &one, const Comment &other)
{
    return one.id == other.id && one.body == other.body && one.pending == other.pending
           && one.minimized == other.minimized;
}

bool standsAlike(const OutboxEntry &one, const OutboxEntry &other)
{
    return one.id == other.id && one.problem == other.problem && outboxPill(one).text == outboxPill(other).text;
}

bool judgesAlike(const Review &one, const Review &other)
{
    return one.state == other.state && one.access == other.access;
}

QHBoxLayout *commentHeader(const QString &who, const QString &aside, const QList<Pill> &pills)
{
    QHBoxLayout *row = makeRow(nullptr);
    row->addWidget(new TextLabel(who, TextRole::Strong));
    row->addWidget(new TextLabel(aside, TextRole::Small));
    if (!pills.isEmpty()) {
        auto *tags = new PillRow;
        tags->setPills(pills);
        row->addWidget(tags);
    }
    row->addStretch();
    return row;
}

} // namespace

CommentList::CommentList(ReviewSession &session, QWidget *parent)
    : QWidget(parent), m_session(session), m_column(makeColumn(this, 0, Space::L))
{}

void CommentList::showComments(const QList<Comment> &comments, const QList<OutboxEntry> &unsent,
                               const QDateTime &seenAt, const QList<Review> &reviews)
{
    if (std::ranges::equal(comments, m_comments, looksAlike) && std::ranges::equal(unsent, m_unsent, standsAlike)
        && std::ranges::equal(reviews, m_reviews, judgesAlike))
        return;
    if (comments.value(0).id != m_comments.value(0).id) {
        m_showsNoise = m_showsAll = false;
        m_edited.clear();
    }
    m_comments = comments;
    m_unsent = unsent;
    m_reviews = reviews;
    m_seenAt = seenAt;
    rebuild();
}

void CommentList::rebuild()
{
    clearLayout(m_column);
    QList<Comment> shown = m_comments;
    const qsizetype noise = m_showsNoise ? 0 : shown.removeIf([this](const Comment &comment) {
        const ReviewSettings &settings = m_session.settings();
        return comment.minimized || (isBotNoise(comment, settings) && !verdictOf(comment))
               || (comment.body.startsWith(u'/') && Remark(comment, settings.phrases).isCommand());
    });
    const qsizetype skipped = m_showsAll ? 0 : std::max<qsizetype>(shown.size() - mostShownComments, 0);
    for (qsizetype index = 0; index < shown.size(); ++index) {
        if (index == 0 || index > skipped)
            addComment(shown[index]);
        else if (index == 1)
            addUnfolder(Tr::tr("Show %Ln more comments", nullptr, skipped), u"expand"_s, m_showsAll);
    }
    if (noise > 0) {
        addUnfolder(Tr::tr("Show %Ln bot comments, commands or hidden comments", nullptr, noise), u"bot"_s,
                    m_showsNoise);
    }
    for (const OutboxEntry &entry : std::as_const(m_unsent))
        addUnsent(entry);
}

std::optional<Pill> CommentList::verdictOf(const Comment &comment) const
{
    const auto review = std::ranges::find(m_reviews, comment.id, [](const Review &each) { return each.post.id; });
    return review == m_reviews.end() ? std::nullopt : verdictPill(*review, m_session.settings());
}

void CommentList::addComment(const Comment &comment)
{
    QList<Pill> pills;
    if (const std::optional<Pill> verdict = verdictOf(comment))
        pills << *verdict;
    if (comment.pending)
        pills.append({.text = Tr::tr("Only you see this until you submit your review"),
                      .tone = Tone::Warning,
                      .icon = u"warning"_s});
    else if (m_seenAt.isValid() && comment.at > m_seenAt && !isSamePerson(comment.author, m_session.viewer()))
        pills.append({.text = Tr::tr("New", "a comment that has not been read"), .tone = Tone::Accent});
    QHBoxLayout *header = commentHeader(nameOrYou(comment.author, m_session.viewer()),
                                        timeAgo(comment.at, QDateTime::currentDateTimeUtc()), pills);
    if (comment.id == m_edited)
        return addEditor(addBlock(header, {}), comment);
    QVBoxLayout *block = addBlock(header, comment.body);
    if (m_number > 0 && isSamePerson(comment.author, m_session.viewer()) && !comment.body.isEmpty())
        addOwnActions(header, block, comment);
}

void CommentList::addOwnActions(QHBoxLayout *header, QVBoxLayout *block, const Comment &comment)
{
    QToolButton *edit = makeIconButton(u"edit"_s, Tr::tr("Edit your comment"));
    header->addWidget(edit);
    connect(edit, &QToolButton::clicked, this, [this, comment] {
        if (const QString place = editPlace(m_number, comment.id); m_session.drafts().text(place).isEmpty())
            m_session.drafts().setText(place, comment.body);
        m_edited = comment.id;
        rebuild();
    });
    if (std::ranges::count(m_reviews, comment.id, [](const Review &review) { return review.post.id; }) > 0)
        return;
    QToolButton *remove = makeIconButton(u"trash"_s, Tr::tr("Delete your comment"));
    auto *question = new Banner;
    header->addWidget(remove);
    block->addWidget(question);
    connect(remove, &QToolButton::clicked, this, [this, question, id = comment.id] {
        question->showMessage(Tone::Warning, Tr::tr("Delete it on GitHub? This cannot be undone."));
        question->addButton(Tr::tr("Delete"), [this, question, id] {
            question->hide();
            m_session.desk().submit({DeletePost{m_number, id}});
        });
        question->addButton(Tr::tr("Keep it"), [question] { question->hide(); })->setFocus();
    });
}

void CommentList::addEditor(QVBoxLayout *block, const Comment &comment)
{
    const QString place = editPlace(m_number, comment.id);
    auto *editor = new Composer(m_session, Composer::Size::Card);
    block->addWidget(editor);
    editor->setTarget({.place = place,
                       .hint = Tr::tr("Edit your comment"),
                       .verb = Tr::tr("Save"),
                       .write =
                           [number = m_number, comment](const QString &text) {
                               return EditPost{number, comment.id, text, comment.body};
                           },
                       .code = m_code});
    editor->show();
    editor->setFocus();
    const auto close = [this, place, body = comment.body] {
        if (isSamePostedText(m_session.drafts().text(place), body))
            m_session.drafts().setText(place, {});
        m_edited.clear();
        rebuild();
    };
    connect(editor, &Composer::sent, this, close);
    connect(editor, &Composer::left, this, close);
}

void CommentList::addUnsent(const OutboxEntry &entry)
{
    QHBoxLayout *header = commentHeader(Tr::tr("You"), entry.write.description(), {outboxPill(entry)});
    const auto addAction = [&](const QString &text, const std::function<void()> &action) {
        QPushButton *button = makeButton(text, ButtonLook::Flat);
        connect(button, &QPushButton::clicked, this, action);
        header->addWidget(button);
    };
    const bool failed = entry.state == OutboxEntry::State::Failed;
    const bool stopped = failed || entry.state == OutboxEntry::State::Held;
    if (stopped)
        addAction(failed ? Tr::tr("Retry") : Tr::tr("Send anyway"),
                  [this, entry] { m_session.reviewing().retry({entry}); });
    if (failed && (entry.write.as<PostReply>() || entry.write.as<PostComment>()))
        addAction(Tr::tr("Edit"), [this, entry] { emit editRequested(entry); });
    if (stopped && (entry.write.as<SubmitReview>() || entry.write.as<StartThread>()))
        addAction(Tr::tr("Edit"), [this, entry] { m_session.reopenReview(entry); });
    if (entry.state != OutboxEntry::State::Sending) {
        addAction(entry.state == OutboxEntry::State::Sent ? Tr::tr("Dismiss") : Tr::tr("Discard"),
                  [this, entry] { m_session.discard({entry}); });
    }

    QVBoxLayout *block = addBlock(header, entry.state == OutboxEntry::State::Sent ? QString() : wholeText(entry.write));
    if (!entry.problem.isEmpty()) {
        auto *problem = new Banner;
        block->addWidget(problem);
        problem->showMessage(failed ? Tone::Bad : Tone::Warning, entry.problem);
    }
}

QVBoxLayout *CommentList::addBlock(QLayout *header, const QString &markdown)
{
    QVBoxLayout *block = makeColumn(nullptr, 0, Space::Xs);
    m_column->addLayout(block);
    block->addLayout(header);
    if (!markdown.isEmpty())
        block->addWidget(m_session.markdownView(markdown, m_code));
    return block;
}

void CommentList::addUnfolder(const QString &text, const QString &icon, bool &unfolded)
{
    QPushButton *button = makeButton(text, ButtonLook::Flat, icon);
    m_column->addWidget(button, 0, Qt::AlignLeft);
    connect(button, &QPushButton::clicked, this, [this, &unfolded] {
        unfolded = true;
        rebuild();
    });
}

} // namespace prdesk
