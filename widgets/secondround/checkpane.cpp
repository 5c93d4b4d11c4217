#include "secondround/checkpane.h"

#include "diff/hunkview.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/keymap.h"
#include "kit/labels.h"
#include "review/commentlist.h"
#include "review/composer.h"
#include "review/reviewsession.h"
#include "review/sidebyside.h"
#include "rules/review/answers.h"
#include "rules/review/linecomments.h"
#include "rules/versions/diffwording.h"

#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>

namespace prdesk {

CheckPane::CheckPane(ReviewSession &session, QWidget *parent)
    : QWidget(parent),
      m_session(session),
      m_path(new TextLabel({}, TextRole::Strong, TextLabel::Overflow::Elide)),
      m_reopen(makeButton({}, ButtonLook::Normal, u"undo"_s)),
      m_accept(makeButton({}, ButtonLook::Primary, u"check"_s)),
      m_comments(new CommentList(session)),
      m_fate(new TextLabel({}, TextRole::Body, TextLabel::Overflow::Wrap)),
      m_oldSide(new TextLabel({}, TextRole::Small)),
      m_newSide(new TextLabel(Tr::tr("After the change"), TextRole::Small)),
      m_lines(new HunkView),
      m_more(new TextLabel(Tr::tr("There is more. Enter opens it in the diff."), TextRole::Muted)),
      m_composer(new Composer(session, Composer::Size::Growing))
{
    QPushButton *open = makeButton(Tr::tr("Open in the diff"), ButtonLook::Flat);
    m_scroll = makeScrollingPane(buildBody());
    QVBoxLayout *column = makeColumn(this, 0, 0);
    QHBoxLayout *header = makePaneHeader(column);
    header->addWidget(m_path, 1);
    for (QPushButton *button : {open, m_reopen, m_accept}) {
        button->setFocusPolicy(Qt::TabFocus);
        header->addWidget(button);
    }
    column->addWidget(m_scroll, 1);
    column->addWidget(m_composer);
    m_composer->layout()->setContentsMargins(Space::L, Space::S, Space::L, Space::M);
    m_composer->hide();

    connect(open, &QPushButton::clicked, this, &CheckPane::diffWanted);
    connect(m_reopen, &QPushButton::clicked, this, &CheckPane::reopened);
    connect(m_accept, &QPushButton::clicked, this, &CheckPane::accepted);
    connect(m_composer, &Composer::sent, this, [this] { emit replyEnded(true); });
    connect(m_composer, &Composer::left, this, [this] { emit replyEnded(false); });
}

QWidget *CheckPane::buildBody()
{
    QHBoxLayout *sides = makeRow(nullptr, 0, 0);
    sides->addWidget(m_oldSide, 1);
    sides->addWidget(m_newSide, 1);
    m_comments->setContentsMargins(0, 0, 0, Space::L);
    auto *body = new QWidget;
    QVBoxLayout *column = makeColumn(body, Space::L, Space::S);
    column->addWidget(m_comments);
    column->addWidget(m_fate);
    column->addLayout(sides);
    column->addWidget(m_lines);
    column->addWidget(m_more);
    column->addStretch();
    return body;
}

void CheckPane::showItem(const Checklist &list, const Checklist::Item &item)
{
    if (std::exchange(m_item, item) != item) {
        m_scroll->verticalScrollBar()->setValue(0);
        m_composer->hide();
    }
    const bool isAsk = item.kind == Checklist::Kind::Ask;
    m_comments->setVisible(isAsk);
    m_reopen->setVisible(isAsk);
    m_reopen->setText(Tr::tr("Reopen (%1)").arg(keyText(KeyScope::Review, u"R"_s)));
    m_accept->setText((isAsk ? Tr::tr("Accept (%1)") : Tr::tr("Seen (%1)")).arg(keyText(KeyScope::Review, u"X"_s)));
    isAsk ? showAsk(list) : showFile(list);
}

void CheckPane::showAsk(const Checklist &list)
{
    const PullDetail &detail = *list.detail();
    const Discussion &ask = *findDiscussion(detail, m_item.id);
    QList<OutboxEntry> unsent = m_session.reviewing().unsent(detail.pull.number);
    unsent.removeIf([&ask](const OutboxEntry &entry) { return !isWriteOn(entry.write, ask); });
    const ReviewThread *thread = findThread(detail.pull, ask.id);
    m_comments->setCode(thread ? codeOf(*thread) : QStringList());
    m_comments->showComments(ask.comments, unsent, {}, detail.pull.reviews);
    m_composer->setTarget(
        {.place = replyPlace(detail.pull.number, ask.id),
         .hint = Tr::tr("Tell the author what is still missing"),
         .verb = Tr::tr("Reply"),
         .whyNot = whyNotReply(detail.pull, ask),
         .write = [number = detail.pull.number, ask](const QString &text) { return replyWrite(number, ask, text); }});

    const AskedCode code = list.codeOf(m_item);
    const Pill fate = list.fatePill(m_item);
    const bool conflicts = list.round() && list.round()->rest.notes.value(code.path) == FileNote::Conflict;
    m_path->setText(thread ? thread->path : Tr::tr("On the whole pull request"));
    m_fate->setText(conflicts ? fate.toolTip + u' ' + noteText(FileNote::Conflict) : fate.toolTip);
    m_fate->setTone(thread && (conflicts || fate.tone == Tone::Warning) ? std::optional(Tone::Warning) : std::nullopt);
    showPatch(code.path, code.hunks.join(u'\n'), Tr::tr("Before the change"), code.lines);
    if (code.hunks.isEmpty() && thread) {
        m_oldSide->setText(Tr::tr("The diff that you commented on"));
        m_oldSide->setVisible(!thread->hunk.isEmpty());
        m_lines->showThread(thread);
    }
}

void CheckPane::showFile(const Checklist &list)
{
    const PullDiff &rest = list.round()->rest;
    const FileChange &file = list.fileOf(m_item);
    const FileNote note = rest.notes.value(file.path);
    m_path->setText(file.previousPath.isEmpty() ? file.path : file.previousPath + u" → "_s + file.path);
    m_fate->setTone(note == FileNote::Conflict ? std::optional(Tone::Warning) : std::nullopt);
    if (lacksPatch(rest, file))
        m_fate->setText(Tr::tr("GitHub sent no diff for this file. Enter opens it, to be loaded."));
    else if (note != FileNote::None)
        m_fate->setText(noteText(note));
    else
        m_fate->setText(Tr::tr("This also changed since your review, away from your comments."));
    if (file.patch.isEmpty())
        showPatch(file.path, list.round()->conflicts.value(file.path), Tr::tr("On the base branch"));
    else
        showPatch(file.path, file.patch, Tr::tr("Before the change"));
}

void CheckPane::showPatch(const QString &path, const QString &patch, const QString &oldSide, LineRange marked)
{
    constexpr qsizetype mostLines = 300;
    const QList<DiffLine> lines = parsePatch(patch.section(u'\n', 0, mostLines));
    const auto hasSide = [&lines](int DiffLine::*number) {
        return std::ranges::any_of(lines, [number](const DiffLine &line) { return line.*number > 0; });
    };
    const bool twoSides = hasSide(&DiffLine::oldNumber) && hasSide(&DiffLine::newNumber);
    m_oldSide->setText(oldSide);
    m_oldSide->setVisible(twoSides);
    m_newSide->setVisible(twoSides);
    m_more->setVisible(patch.count(u'\n') > mostLines);
    m_lines->setSideBySide(twoSides);
    m_lines->showLines(path, lines, marked);
}

void CheckPane::startReply()
{
    m_composer->show();
    m_composer->setFocus();
}

void CheckPane::turnPage(int step)
{
    m_scroll->verticalScrollBar()->triggerAction(step > 0 ? QAbstractSlider::SliderPageStepAdd
                                                          : QAbstractSlider::SliderPageStepSub);
}

} // namespace prdesk
