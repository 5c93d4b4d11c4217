#include "review/composer.h"

#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/keymap.h"
#include "kit/labels.h"
#include "kit/markdownview.h"
#include "kit/picker.h"
#include "live/desk.h"
#include "review/mentioncompleter.h"
#include "review/reviewsession.h"
#include "rules/maintain/stalled.h"
#include "rules/review/answers.h"
#include "rules/review/linecomments.h"

#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QPointer>

#include <algorithm>

namespace prdesk {

Composer::Composer(ReviewSession &session, Size size, QWidget *parent)
    : QWidget(parent),
      m_session(session),
      m_size(size),
      m_editor(new QPlainTextEdit),
      m_preview(new MarkdownView),
      m_sendNow(makeButton(Tr::tr("Send now"))),
      m_send(makeButton({}, ButtonLook::Primary))
{
    QBoxLayout *layout = size == Size::Growing ? static_cast<QBoxLayout *>(makeRow(this)) : makeColumn(this);
    layout->addWidget(m_editor, 1);
    layout->addWidget(m_preview, 1);
    QHBoxLayout *buttons = makeRow(nullptr);
    layout->addLayout(buttons);
    addButtons(buttons);
    setFocusProxy(m_editor);
    m_editor->setTabChangesFocus(true);
    m_editor->installEventFilter(this);
    m_preview->installEventFilter(this);
    m_preview->setRepositoryUrl(session.repo().webUrl());
    m_preview->setAccessibleName(Tr::tr("Preview"));
    m_preview->setFrameShape(QFrame::StyledPanel);
    m_preview->hide();
    new MentionCompleter(session.desk(), m_editor);

    connect(&session.drafts(), &Drafts::changed, this, &Composer::showDraft);
    connect(m_editor, &QPlainTextEdit::textChanged, this, [this] {
        m_session.drafts().setText(m_target.place, m_editor->toPlainText());
        adapt();
    });
}

QToolButton *Composer::addTool(QHBoxLayout *row, const QString &icon, const QString &name, const QKeySequence &key)
{
    QToolButton *tool = makeIconButton(icon, Tr::tr("%1 (%2)").arg(name, keyText(KeyScope::Review, key)));
    tool->setFocusPolicy(Qt::NoFocus);
    row->addWidget(tool, 0, Qt::AlignBottom);
    addKey(this, KeyScope::Review, key, [tool] { tool->click(); });
    return tool;
}

void Composer::addButtons(QHBoxLayout *row)
{
    m_suggest = addTool(row, u"diff"_s, Tr::tr("Suggest a change"), u"Ctrl+G"_s);
    m_showPreview = addTool(row, u"eye"_s, Tr::tr("Preview"), u"Ctrl+Shift+P"_s);
    m_showPreview->setCheckable(true);
    QToolButton *replies = addTool(row, u"bookmark"_s, Tr::tr("Insert a saved reply"), u"Ctrl+."_s);
    replies->setEnabled(!m_session.desk().profile().maintainer.replies.isEmpty());
    if (m_size != Size::Growing) {
        QPushButton *cancel = makeButton(Tr::tr("Cancel"));
        cancel->setToolTip(Tr::tr("What you wrote is kept as a draft"));
        connect(cancel, &QPushButton::clicked, this, &Composer::left);
        row->addStretch();
        row->addWidget(cancel);
    }
    row->addWidget(m_sendNow, 0, Qt::AlignBottom);
    row->addWidget(m_send, 0, Qt::AlignBottom);
    m_suggest->hide();
    m_sendNow->hide();
    m_sendNow->setToolTip(Tr::tr("By itself, outside your review (Ctrl+Shift+Enter)"));

    connect(m_suggest, &QToolButton::clicked, this, &Composer::suggestChange);
    connect(m_showPreview, &QToolButton::toggled, this, &Composer::showPreview);
    connect(replies, &QToolButton::clicked, this, &Composer::chooseSavedReply);
    connect(m_sendNow, &QPushButton::clicked, this, [this] { send(m_target.sendNow); });
    connect(m_send, &QPushButton::clicked, this, [this] { send(m_target.store); });
}

void Composer::setTarget(Target target)
{
    if (target.place != m_target.place)
        m_showPreview->setChecked(false);
    m_target = std::move(target);
    const QString &hint = m_target.whyNot.isEmpty() ? m_target.hint : m_target.whyNot;
    m_editor->setPlaceholderText(hint);
    m_editor->setAccessibleName(hint);
    m_editor->setReadOnly(!m_target.whyNot.isEmpty());
    m_suggest->setVisible(!m_target.code.isEmpty());
    m_sendNow->setVisible(m_target.sendNow != nullptr);
    m_send->setText(m_target.verb);
    m_send->setToolTip(plainToolTip(m_target.whyNot.isEmpty() ? Tr::tr("Ctrl+Enter") : m_target.whyNot));
    showDraft();
    adapt();
}

void Composer::takeBack(const QString &text)
{
    m_session.drafts().append(m_target.place, text);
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
        m_showPreview->setChecked(false);
        m_editor->insertPlainText(item.data.toString());
        setFocus();
    });
    picker->popupCentered();
}

void Composer::suggestChange()
{
    if (m_target.code.isEmpty() || m_editor->isReadOnly())
        return;
    m_showPreview->setChecked(false);
    QTextCursor cursor = m_editor->textCursor();
    cursor.clearSelection();
    cursor.insertText((cursor.atBlockStart() ? QString() : u"\n"_s) + fenced(m_target.code, u"suggestion"_s) + u'\n');
    // To the end of the last line of code.
    cursor.movePosition(QTextCursor::PreviousBlock, QTextCursor::MoveAnchor, 2);
    cursor.movePosition(QTextCursor::EndOfBlock);
    m_editor->setTextCursor(cursor);
    setFocus();
}

void Composer::showPreview(bool shown)
{
    QWidget *pane = shown ? static_cast<QWidget *>(m_preview) : m_editor;
    QWidget *other = focusProxy();
    const bool hadFocus = window()->focusWidget() == other;
    if (shown) {
        m_preview->setReplacedLines(m_target.code);
        m_preview->showMarkdown(m_editor->toPlainText());
    }
    pane->show();
    setFocusProxy(pane);
    if (hadFocus)
        setFocus();
    other->hide();
    adapt();
}

void Composer::showDraft()
{
    if (const QString draft = m_session.drafts().text(m_target.place); draft != m_editor->toPlainText()) {
        m_showPreview->setChecked(false);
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
    m_sendNow->setEnabled(m_send->isEnabled());
    m_showPreview->setEnabled(!blank);
    if (m_size == Size::Tall)
        return;
    const auto height = [this](int lines) {
        return ControlHeight + (lines - 1) * m_editor->fontMetrics().lineSpacing() + (lines > 1 ? Space::Xs : 0);
    };
    const int most = m_size == Size::Card ? 12 : 7;
    const bool open = m_editor->hasFocus() || !blank || m_size == Size::Card;
    const int lines = open ? std::clamp(m_editor->document()->lineCount(), 3, most) : 1;
    m_editor->setFixedHeight(height(lines));
    m_editor->setVerticalScrollBarPolicy(open ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    // Rendered text takes more room than its source.
    m_preview->setFixedHeight(height(std::min(lines + 5, most)));
}

void Composer::send(Store store)
{
    const QString typed = m_editor->toPlainText();
    QString text = typed.trimmed().isEmpty() ? QString() : typed;
    if (!store) {
        const Write write = m_target.write(text);
        text = write.text();
        store = [this, write](const QString &, const Stored &done) { m_session.desk().submit({write}, done); };
    }
    if (const Result<void> fit = checkCommentText(text); !fit && !text.isEmpty())
        return m_session.announce(fit.error().message);
    m_storing = true;
    adapt();
    store(text, [session = QPointer(&m_session), self = QPointer(this), place = m_target.place, typed](bool stored) {
        if (!session)
            return;
        // Typing may have gone on meanwhile.
        if (const QString draft = session->drafts().text(place); stored && draft.startsWith(typed))
            session->drafts().setText(place, draft.mid(typed.size()));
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
        (press->modifiers().testFlag(Qt::ShiftModifier) && m_target.sendNow ? m_sendNow : m_send)->click();
    else if (event->type() == QEvent::KeyPress)
        emit left();
    return true;
}

} // namespace prdesk
