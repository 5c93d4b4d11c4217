#include "review/pendingcard.h"

#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/markdownview.h"
#include "kit/pills.h"
#include "review/composer.h"
#include "review/reviewsession.h"
#include "rules/review/linecomments.h"
#include "shell/shell.h"

namespace prdesk {
namespace {

QList<Pill> pendingPills(const PendingComment &comment)
{
    QList<Pill> pills;
    if (comment.isDraft())
        pills.append({.text = Tr::tr("Draft", "a comment"), .icon = u"edit"_s});
    else if (comment.hasUnsavedEdit())
        pills.append({.text = Tr::tr("Edit not saved"), .tone = Tone::Warning, .icon = u"edit"_s});
    else
        pills.append({.text = Tr::tr("In your review"), .tone = Tone::Accent, .icon = u"clock"_s});
    if (comment.lost)
        pills.append({.text = Tr::tr("Its lines changed"), .tone = Tone::Warning, .icon = u"warning"_s});
    return pills;
}

} // namespace

PendingCard::PendingCard(ReviewSession &session, const PendingComment &comment, QWidget *parent)
    : Card({}, parent),
      m_session(session),
      m_comment(comment),
      m_place(new TextLabel({}, TextRole::Small, TextLabel::Overflow::Elide)),
      m_pills(new PillRow),
      m_edit(makeButton(Tr::tr("Edit"), ButtonLook::Flat)),
      m_remove(makeButton({}, ButtonLook::Flat)),
      m_text(makeColumn(nullptr))
{
    body()->setContentsMargins(Space::L, Space::S, Space::L, Space::M);
    body()->setSpacing(Space::Xs);
    header()->addWidget(m_pills);
    header()->addWidget(m_place, 1);
    header()->addWidget(m_edit);
    header()->addWidget(m_remove);
    body()->addLayout(m_text);
    connect(m_edit, &QPushButton::clicked, this, &PendingCard::startEditing);
    connect(m_remove, &QPushButton::clicked, this, &PendingCard::remove);
    showState();
}

void PendingCard::showComment(const PendingComment &comment)
{
    if (std::exchange(m_comment, comment) != comment)
        showState();
}

void PendingCard::showState()
{
    m_place->setText(m_comment.at.text());
    m_pills->setPills(pendingPills(m_comment));
    m_edit->setVisible(!m_composer);
    m_remove->setText(m_comment.hasUnsavedEdit() && !m_composer ? Tr::tr("Drop the edit") : Tr::tr("Delete"));
    setTone(m_composer ? std::optional(Tone::Accent) : std::nullopt);
    clearLayout(m_text);
    if (m_composer)
        return aimComposer();
    if (m_comment.lost && !m_comment.code.lines.isEmpty())
        m_text->addWidget(m_session.markdownView(fenced(m_comment.code.lines)));
    m_text->addWidget(m_session.markdownView(m_comment.text(), m_comment.code.lines));
}

void PendingCard::startEditing()
{
    if (!m_composer) {
        if (m_session.drafts().text(m_comment.id).isEmpty())
            m_session.drafts().setText(m_comment.id, m_comment.body);
        m_composer = new Composer(m_session, Composer::Size::Card);
        body()->addWidget(m_composer);
        connect(m_composer, &Composer::sent, this, &PendingCard::stopEditing);
        connect(m_composer, &Composer::left, this, &PendingCard::stopEditing);
        showState();
    }
    m_composer->show();
    m_composer->setFocus();
}

void PendingCard::aimComposer()
{
    const auto keep = [this](const QString &text, const Composer::Stored &done) {
        m_comment.body = text;
        m_session.pending().save(m_comment);
        done(true);
    };
    const auto sendAlone = [this](const QString &text, const Composer::Stored &done) {
        const auto &[path, line, startLine, onOldSide] = m_comment.at;
        m_session.pending().send(
            StartThread{m_comment.number, path, line, startLine, onOldSide, m_comment.commit, text}, {m_comment}, done);
    };
    m_composer->setTarget({.place = m_comment.id,
                           .hint = Tr::tr("Comment on %1").arg(m_comment.at.text()),
                           .verb = m_comment.isDraft() ? Tr::tr("Add to review") : Tr::tr("Save"),
                           .store = keep,
                           .sendNow = m_comment.lost ? Composer::Store() : sendAlone,
                           .code = m_comment.at.onOldSide ? QStringList() : m_comment.code.lines});
}

void PendingCard::stopEditing()
{
    if (!m_composer)
        return;
    emit finished();
    m_composer->hide();
    std::exchange(m_composer, nullptr)->deleteLater();
    m_comment.draft = m_session.drafts().text(m_comment.id);
    showState();
    m_session.pending().endEdit(m_comment.id);
}

void PendingCard::remove()
{
    ReviewSession *session = &m_session;
    PendingComment comment = m_comment;
    comment.draft = session->drafts().text(comment.id);
    const bool onlyTheEdit = comment.hasUnsavedEdit() && !m_composer;
    emit finished();
    session->drafts().setText(comment.id, {});
    onlyTheEdit ? session->pending().endEdit(comment.id) : session->pending().remove(comment.id);
    if (comment.text().isEmpty())
        return;
    session->shell().announce(Tr::tr("Deleted."), Tr::tr("Undo"), [session, comment] {
        session->drafts().setText(comment.id, comment.draft);
        session->pending().save(comment);
    });
}

} // namespace prdesk
