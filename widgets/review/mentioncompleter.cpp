#include "review/mentioncompleter.h"

#include "domain/tr.h"
#include "kit/theme.h"
#include "live/desk.h"
#include "live/review/mentionable.h"
#include "rules/review/mentions.h"

#include <QAbstractItemView>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QPlainTextEdit>

namespace prdesk {

MentionCompleter::MentionCompleter(Desk &desk, QPlainTextEdit *editor)
    : QCompleter(editor), m_desk(desk), m_editor(editor)
{
    setCompletionMode(UnfilteredPopupCompletion);
    setModel(&m_choices);
    setMaxVisibleItems(10);
    setWidget(editor);
    popup()->setAccessibleName(Tr::tr("Completions"));
    connect(editor, &QPlainTextEdit::textChanged, this, &MentionCompleter::followTyping);
    connect(this, qOverload<const QString &>(&QCompleter::activated), this, &MentionCompleter::insert);
}

QString MentionCompleter::typedMention() const
{
    return mentionBeingTyped(m_editor->toPlainText().left(m_editor->textCursor().position()));
}

void MentionCompleter::followTyping()
{
    m_asking.cancel();
    offer({});
    if (const QString typed = typedMention(); typed.size() > 1)
        m_asking = findMentionable(m_desk, typed, this, [this](const QStringList &found) { offer(found); });
}

void MentionCompleter::offer(const QStringList &fromGitHub)
{
    const QString typed = typedMention();
    const QString current = popup()->isVisible() ? popup()->currentIndex().data().toString() : QString();
    const PullSummary *pull = m_desk.detail() ? &m_desk.detail()->summary : nullptr;
    m_choices.setStringList(typed.isEmpty() ? QStringList()
                                            : completionsOfMention(typed, pull, fromGitHub, m_desk.pulls()));
    if (m_choices.rowCount() == 0 || m_editor->window()->focusWidget() != m_editor)
        return popup()->hide();
    QRect place = m_editor->cursorRect().translated(m_editor->viewport()->pos());
    place.setWidth(std::min(popup()->sizeHintForColumn(0) + Space::Xxl, m_editor->width()));
    complete(place);
    const int row = fromGitHub.isEmpty() ? 0 : std::max(int(m_choices.stringList().indexOf(current)), 0);
    popup()->setCurrentIndex(completionModel()->index(row, 0));
}

void MentionCompleter::insert(const QString &choice)
{
    QTextCursor cursor = m_editor->textCursor();
    cursor.setPosition(cursor.position() - int(typedMention().size()), QTextCursor::KeepAnchor);
    cursor.insertText(choice.section(u' ', 0, 0) + u' ');
}

// QCompleter hands each key to the editor first, and past the editor's own filters.
bool MentionCompleter::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_editor || event->type() != QEvent::KeyPress)
        return QCompleter::eventFilter(watched, event);
    const auto *press = static_cast<QKeyEvent *>(event);
    const bool takes = press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter || press->key() == Qt::Key_Tab;
    if (!takes && press->key() != Qt::Key_Escape)
        return QCompleter::eventFilter(watched, event);
    m_asking.cancel();
    popup()->hide();
    if (press->modifiers().testFlag(Qt::ControlModifier))
        QCoreApplication::sendEvent(m_editor, event);
    else if (takes)
        insert(popup()->currentIndex().data().toString());
    return true;
}

} // namespace prdesk
