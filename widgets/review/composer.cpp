#include "review/composer.h"

#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/picker.h"
#include "live/desk.h"
#include "review/reviewsession.h"
#include "rules/maintain/stalled.h"
#include "rules/review/answers.h"

#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QPointer>

#include <QShortcut>
#include <algorithm>

namespace prdesk {

Composer::Composer(ReviewSession &session, Size size, QWidget *parent)
    : QWidget(parent),
      m_session(session),
      m_size(size),
      m_editor(new QPlainTextEdit),
      m_send(makeButton({}, ButtonLook::Primary))
{
    QHBoxLayout *row = makeRow(size == Size::Tall ? nullptr : this);
    if (size == Size::Tall) {
        QPushButton *cancel = makeButton(Tr::tr("Cancel"));
        cancel->setToolTip(Tr::tr("What you wrote is kept as a draft"));
        connect(cancel, &QPushButton::clicked, this, &Composer::left);
        QVBoxLayout *column = makeColumn(this, 0, Space::L);
        column->addWidget(m_editor, 1);
        column->addLayout(row);
        row->addStretch();
        row->addWidget(cancel);
    } else {
        row->addWidget(m_editor, 1);
    }
    QToolButton *replies = makeIconButton(u"bookmark"_s, Tr::tr("Insert a saved reply (Ctrl+.)"));
    replies->setFocusPolicy(Qt::NoFocus);
    replies->setEnabled(!session.desk().profile().maintainer.replies.isEmpty());
    connect(replies, &QToolButton::clicked, this, &Composer::chooseSavedReply);
    new QShortcut(Qt::CTRL | Qt::Key_Period, m_editor, this, &Composer::chooseSavedReply, Qt::WidgetShortcut);
    row->addWidget(replies, 0, Qt::AlignBottom);
    row->addWidget(m_send, 0, Qt::AlignBottom);
    setFocusProxy(m_editor);
    m_editor->setTabChangesFocus(true);
    m_editor->installEventFilter(this);

    connect(m_send, &QPushButton::clicked, this, &Composer::send);
    connect(&session.drafts(), &Drafts::changed, this, &Composer::showDraft);
    connect(m_editor, &QPlainTextEdit::textChanged, this, [this] {
        m_session.drafts().setText(m_target.place, m_editor->toPlainText());
        adapt();
    });
}

void Composer::setTarget(Target target)
{
    m_target = std::move(target);
    const QString &hint = m_target.whyNot.isEmpty() ? m_target.hint : m_target.whyNot;
    m_editor->setPlaceholderText(hint);
    m_editor->setAccessibleName(hint);
    m_editor->setReadOnly(!m_target.whyNot.isEmpty());
    m_send->setText(m_target.verb);
    m_send->setToolTip(plainToolTip(m_target.whyNot.isEmpty() ? Tr::tr("Ctrl+Enter") : m_target.whyNot));
    showDraft();
    adapt();
}

void Composer::takeBack(const QString &text)
{
    const QString typed = m_editor->toPlainText();
    m_session.drafts().setText(m_target.place, typed.isEmpty() ? text : typed + u"\n\n"_s + text);
    setFocus();
}

void Composer::chooseSavedReply()
{
    const DetailPtr &detail = m_session.desk().detail();
    if (!detail || m_editor->isReadOnly())
        return;
    QList<PickerItem> items;
    for (const SavedReply &reply : m_session.desk().profile().maintainer.replies) {
        const QString text = filledReply(reply, detail->pull, detail->summary.turn, QDateTime::currentDateTimeUtc());
        items.append({.text = text.simplified(), .keywords = reply.english + reply.chinese, .data = text});
    }
    auto *picker = new Picker(Tr::tr("Insert a saved reply"), items, this);
    connect(picker, &Picker::picked, this, [this](const PickerItem &item) {
        m_editor->insertPlainText(item.data.toString());
        setFocus();
    });
    picker->popupCentered();
}

void Composer::showDraft()
{
    if (const QString draft = m_session.drafts().text(m_target.place); draft != m_editor->toPlainText()) {
        const QSignalBlocker notAnEdit(m_editor);
        m_editor->setPlainText(draft);
        m_editor->moveCursor(QTextCursor::End);
        adapt();
    }
}

void Composer::adapt()
{
    const bool blank = m_editor->toPlainText().trimmed().isEmpty();
    m_send->setEnabled(m_target.whyNot.isEmpty() && !m_storing && (!blank || m_target.mayBeEmpty));
    if (m_size == Size::Growing) {
        const int lines = m_editor->hasFocus() || !blank ? std::clamp(m_editor->document()->lineCount(), 3, 7) : 1;
        m_editor->setFixedHeight(ControlHeight + (lines - 1) * m_editor->fontMetrics().lineSpacing()
                                 + (lines > 1 ? Space::Xs : 0));
        m_editor->setVerticalScrollBarPolicy(lines > 1 ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    }
}

void Composer::send()
{
    if (!m_send->isEnabled())
        return;
    const QString text = m_editor->toPlainText();
    const Write write = m_target.write(text.trimmed().isEmpty() ? QString() : text);
    if (const Result<void> fit = checkCommentText(write.text()); !fit && !write.text().isEmpty())
        return m_session.announce(fit.error().message);
    m_storing = true;
    adapt();
    m_session.desk().submit(
        {write}, [session = QPointer(&m_session), self = QPointer(this), place = m_target.place, text](bool stored) {
            if (!session)
                return;
            // Typing may have gone on meanwhile.
            if (const QString draft = session->drafts().text(place); stored && draft.startsWith(text))
                session->drafts().setText(place, draft.mid(text.size()));
            if (!self)
                return;
            self->m_storing = false;
            self->adapt();
            if (stored)
                emit self->sent();
        });
}

bool Composer::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        QMetaObject::invokeMethod(this, &Composer::adapt, Qt::QueuedConnection);
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto *press = static_cast<QKeyEvent *>(event);
    const bool sends = (press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter)
                       && press->modifiers().testFlag(Qt::ControlModifier);
    if (!sends && press->key() != Qt::Key_Escape)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress && sends)
        send();
    else if (event->type() == QEvent::KeyPress)
        emit left();
    return true;
}

} // namespace prdesk
