#include "review/reviewdialog.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/markdownview.h"
#include "kit/picker.h"
#include "kit/pills.h"
#include "review/composer.h"
#include "review/pendingcard.h"
#include "review/reviewsession.h"
#include "rules/ci/blame.h"
#include "rules/diff/patch.h"
#include "rules/review/answers.h"
#include "rules/review/linecomments.h"

#include <QScrollArea>
#include <QShortcut>

#include <algorithm>
#include <array>

namespace prdesk {
namespace {

constexpr std::array verdictChoices{ReviewState::Approved, ReviewState::ChangesRequested, ReviewState::Commented};

Card *begunCard(const ReviewSession &session, const LineComment &comment)
{
    auto *card = new Card;
    auto *pills = new PillRow;
    pills->setPills({{.text = Tr::tr("Begun on GitHub"), .tone = Tone::Accent, .icon = u"external"_s}});
    card->header()->addWidget(pills);
    card->header()->addWidget(new TextLabel(comment.at.path.isEmpty() ? QString() : comment.at.text(), TextRole::Small,
                                            TextLabel::Overflow::Elide),
                              1);
    card->body()->addWidget(session.markdownView(comment.body, comment.code.lines));
    return card;
}

} // namespace

ReviewDialog::ReviewDialog(ReviewSession &session, const PullDetail &detail, QWidget *parent,
                           std::optional<ReviewState> proposed)
    : QDialog(parent),
      m_session(session),
      m_detail(std::make_shared<const PullDetail>(detail)),
      m_number(detail.pull.number),
      m_commit(session.seenCommit(detail.pull)),
      m_comments(session.pending().comments(m_number)),
      m_verdict(new SegmentedSwitch({Tr::tr("Approve"), Tr::tr("Request changes"), Tr::tr("Comment")})),
      m_caveat(new Banner),
      m_composer(new Composer(session, Composer::Size::Tall))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Review #%1").arg(m_number));
    auto *list = new QWidget;
    m_cards = makeColumn(list);
    m_scroll = makeScrollingPane(list);
    m_scroll->setAccessibleName(Tr::tr("Comments"));

    QVBoxLayout *column = makeColumn(this, Space::Xl, Space::L);
    column->addWidget(new TextLabel(detail.pull.title, TextRole::Heading, TextLabel::Overflow::Elide));
    column->addWidget(m_scroll, 2);
    QHBoxLayout *row = makeRow(nullptr);
    column->addLayout(row);
    row->addWidget(m_verdict);
    row->addStretch();
    row->addWidget(new TextLabel(Tr::tr("On commit %1").arg(shortCommit(m_commit)), TextRole::Muted));
    column->addWidget(m_caveat);
    column->addWidget(m_composer, 1);

    offerVerdicts(proposed);
    showComments();
    resize(m_scroll->isHidden() ? QSize(560, 340) : QSize(720, 620));
    m_composer->setFocus();

    const auto keepVerdict = [this] { m_session.keepVerdict(m_number, verdict(), m_commit); };
    connect(m_verdict, &SegmentedSwitch::currentChanged, this, keepVerdict);
    connect(m_verdict, &SegmentedSwitch::currentChanged, this, &ReviewDialog::aimComposer);
    connect(&session.drafts(), &Drafts::changed, this, [this, keepVerdict] {
        if (!m_session.drafts().text(reviewPlace(m_number)).isEmpty())
            keepVerdict();
    });
    connect(&session.pending(), &PendingReviews::changed, this, &ReviewDialog::followComments);
    connect(m_composer, &Composer::sent, this, [this] {
        accept();
        emit m_session.reviewed(m_number);
    });
    connect(m_composer, &Composer::left, this, &QDialog::reject);
    session.pending().reload();
}

ReviewState ReviewDialog::verdict() const
{
    return verdictChoices[m_verdict->currentIndex()];
}

void ReviewDialog::offerVerdicts(std::optional<ReviewState> proposed)
{
    // Words that were written with no verdict must not become an approval by one Ctrl+Enter.
    const bool blank = m_comments.isEmpty() && m_session.drafts().text(reviewPlace(m_number)).isEmpty()
                       && commentsBegunOnGitHub(m_detail->pull).isEmpty();
    const QString whyNot = whyNotJudge(m_detail->pull, m_session.viewer());
    const ReviewState first = m_session.keptVerdict(m_number).value_or(
        proposed.value_or(blank ? ReviewState::Approved : ReviewState::Commented));
    for (int index = 0; index < int(verdictChoices.size()); ++index) {
        QAbstractButton *segment = m_verdict->segment(index);
        const QKeySequence key(Qt::CTRL | Qt::Key(Qt::Key_1 + index));
        segment->setEnabled(whyNot.isEmpty() || verdictChoices[index] == ReviewState::Commented);
        segment->setToolTip(segment->isEnabled() ? key.toString(QKeySequence::NativeText) : whyNot);
        connect(new QShortcut(key, this), &QShortcut::activated, segment, &QAbstractButton::click);
        if (verdictChoices[index] == (whyNot.isEmpty() ? first : ReviewState::Commented))
            m_verdict->setCurrentIndex(index);
    }
}

/// With no diff to go by, only those that were written on this commit have a place.
QList<PendingComment> ReviewDialog::placedComments() const
{
    QList<PendingComment> comments =
        m_diff ? m_session.pending().comments(m_number, *m_diff) : m_session.pending().comments(m_number);
    for (PendingComment &comment : comments)
        comment.lost = comment.lost || (!comment.isDraft() && comment.commit != m_commit);
    std::ranges::stable_sort(comments, {}, [](const PendingComment &comment) {
        return std::tuple(!comment.lost, comment.at.path, comment.at.line);
    });
    return comments;
}

/// Not while a card is typed in, which ends with another change.
void ReviewDialog::followComments()
{
    const bool typing = m_scroll->isAncestorOf(focusWidget()) && qobject_cast<Composer *>(focusWidget()->parent());
    if (!typing && (m_stale || m_comments != placedComments()))
        showComments();
}

void ReviewDialog::showComments()
{
    m_stale = false;
    m_comments = placedComments();
    if (!m_comments.isEmpty() && !std::exchange(m_askedForDiff, true)) {
        m_session.reviewing().loadDiff(m_detail, DiffRange(), this, [this](const Result<PullDiff> &diff) {
            if (diff && diff->head == m_commit)
                m_diff = *diff;
            m_stale = true;
            followComments();
        });
    }
    if (m_scroll->isAncestorOf(focusWidget()))
        m_composer->setFocus();
    clearLayout(m_cards);
    for (const PendingComment &comment : std::as_const(m_comments)) {
        auto *card = new PendingCard(m_session, comment);
        connect(card, &PendingCard::finished, m_composer, qOverload<>(&QWidget::setFocus));
        if (comment.lost)
            addLostActions(card->body(), comment);
        m_cards->addWidget(card);
    }
    for (const LineComment &comment : commentsBegunOnGitHub(m_detail->pull))
        m_cards->addWidget(begunCard(m_session, comment));
    m_scroll->setVisible(m_cards->count() > 0);
    m_cards->addStretch();
    showCaveat();
    aimComposer();
}

void ReviewDialog::addLostActions(QVBoxLayout *card, const PendingComment &comment)
{
    QHBoxLayout *row = makeRow(nullptr);
    card->addLayout(row);
    QPushButton *place = makeButton(Tr::tr("Choose a line…"));
    QPushButton *quote = makeButton(Tr::tr("Move into the review’s text"));
    place->setEnabled(m_diff.has_value());
    row->addWidget(place);
    row->addWidget(quote);
    row->addStretch();
    connect(place, &QPushButton::clicked, this, [this, comment] { chooseLine(comment); });
    connect(quote, &QPushButton::clicked, this, [this, comment] {
        m_composer->takeBack(quotedInText(comment));
        m_session.pending().remove(comment.id);
    });
}

void ReviewDialog::chooseLine(const PendingComment &comment)
{
    const auto file = std::ranges::find(m_diff->files, comment.at.path, &FileChange::path);
    const QString patch = file == m_diff->files.end() ? QString() : file->patch;
    QList<PickerItem> items;
    for (const DiffLine &line : parsePatch(patch)) {
        if (const int number = comment.at.onOldSide ? line.oldNumber : line.newNumber; number > 0)
            items.append({.text = line.text.trimmed(), .detail = QString::number(number), .data = number});
    }
    auto *picker = new Picker(Tr::tr("Choose a line of %1").arg(inertLine(comment.at.path)), items, this);
    connect(picker, &Picker::picked, this, [this, patch, comment](const PickerItem &item) {
        PendingComment moved = comment;
        moved.at = {comment.at.path, item.data.toInt(), 0, comment.at.onOldSide};
        moved.code = quoteCode(patch, moved.at).value_or(QuotedCode());
        moved.commit = m_commit;
        m_session.pending().save(moved);
    });
    picker->popupCentered();
}

QString ReviewDialog::whyNotSend() const
{
    if (std::ranges::any_of(m_comments, [](const PendingComment &one) { return one.lost && !one.isDraft(); }))
        return Tr::tr("A comment is no longer on lines of the diff. Say where it goes, or delete it.");
    if (std::ranges::any_of(m_comments, &PendingComment::hasUnsavedEdit))
        return Tr::tr("A comment has an edit that is not saved. Save it or drop it.");
    return {};
}

void ReviewDialog::showCaveat()
{
    const auto drafts = std::ranges::count_if(m_comments, &PendingComment::isDraft);
    const auto open = std::ranges::count_if(m_detail->discussions, [this](const Discussion &one) {
        const ReviewThread *thread = findThread(m_detail->pull, one.id);
        const Comment &opening = one.comments.first();
        // Neither the reviewer's earlier bare verdict, nor a thread that they have just resolved.
        return one.isOpen()
               && !(thread ? m_session.willBeResolved(m_detail->pull.number, *thread)
                           : opening.body.isEmpty() && isSamePerson(opening.author, m_session.viewer()));
    });
    const bool behind = m_commit != m_detail->pull.headOid;
    QStringList caveats{whyNotSend(), whyNotJudge(m_detail->pull, m_session.viewer())};
    if (behind)
        caveats << Tr::tr("The newest commit is not the one whose diff you read.");
    if (drafts > 0)
        caveats << Tr::tr("%Ln drafts stay here unless you add them.", nullptr, int(drafts));
    if (open > 0)
        caveats << Tr::tr("%Ln discussions are still open.", nullptr, int(open));
    caveats.removeAll(QString());
    if (caveats.isEmpty())
        return m_caveat->hide();
    m_caveat->showMessage(Tone::Warning, caveats.join(u' '));
    if (behind) {
        m_caveat->addButton(Tr::tr("Show the diff"), [this] {
            reject();
            m_session.showDiff();
        });
    }
}

void ReviewDialog::aimComposer()
{
    const bool mayBeEmpty = verdict() == ReviewState::Approved || !commentsBegunOnGitHub(m_detail->pull).isEmpty()
                            || !std::ranges::all_of(m_comments, &PendingComment::isDraft);
    m_composer->setTarget({.place = reviewPlace(m_number),
                           .hint = mayBeEmpty ? Tr::tr("A word with it, if you like. Ctrl+Enter sends.")
                                              : Tr::tr("What you have to say. Ctrl+Enter sends."),
                           .verb = m_verdict->segment(m_verdict->currentIndex())->text(),
                           .whyNot = whyNotSend().isEmpty() ? QString() : Tr::tr("See to the marked comments first."),
                           .mayBeEmpty = mayBeEmpty,
                           .store = [this](const QString &text, const Composer::Stored &done) { send(text, done); }});
}

void ReviewDialog::send(const QString &text, const std::function<void(bool)> &done)
{
    // A card may have been typed in since the list was made.
    showComments();
    if (!whyNotSend().isEmpty())
        return done(false);
    QList<PendingComment> added = m_comments;
    added.removeIf([](const PendingComment &comment) { return comment.isDraft(); });
    const SubmitReview review{m_number, verdict(), m_commit, text, {added.begin(), added.end()}};
    m_session.pending().send(review, added, [session = &m_session, number = m_number, done](bool stored) {
        done(stored);
        if (stored)
            session->forgetVerdict(number);
    });
}

} // namespace prdesk
