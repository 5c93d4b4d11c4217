#include "shell/querybox.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "kit/icons.h"
#include "kit/keymap.h"
#include "kit/labels.h"
#include "kit/shapes.h"

#include <QKeyEvent>
#include <QListWidget>
#include <QStyledItemDelegate>

namespace prdesk {
namespace {

constexpr int KeyCapSize = 18;

class CompletionDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver))
            paintBox(painter, option.rect.adjusted(2, 1, -2, -1), Theme::color(ColorRole::Selection), {}, 4);
        const QRect rect = option.rect.adjusted(Space::L, 0, -Space::L, 0);
        const int used = paintText(painter, rect, index.data().toString());
        paintText(painter, rect.adjusted(used + Space::L, 0, 0, 0), index.data(Qt::UserRole).toString(),
                  TextRole::Small, {}, Qt::AlignRight);
    }
};

} // namespace

QueryBox::QueryBox(Completer completer, QWidget *parent) : QLineEdit(parent), m_completer(std::move(completer))
{
    // A chart or the notes may ask for thousands of pull requests by number.
    setMaxLength(1 << 20);
    setAccessibleName(Tr::tr("Search"));
    setPlaceholderText(Tr::tr("Search: words, #number, author:, category:, ci:failing…"));
    addAction(themedIcon(u"search"_s), LeadingPosition);
    setMinimumHeight(RowHeight);
    connect(this, &QLineEdit::textEdited, this, [this] { offerCompletions(false); });
}

void QueryBox::setNote(const QString &note)
{
    m_note = note;
    setTextMargins(0, 0, QFontMetrics(Theme::font(TextRole::Small)).horizontalAdvance(note) + KeyCapSize + Space::Xl,
                   0);
    update();
}

bool QueryBox::isCompleting() const
{
    return m_popup && m_popup->isVisible();
}

void QueryBox::offerCompletions(bool asked)
{
    m_completions = m_completer(text(), cursorPosition());
    const QList<Completion> &items = m_completions.items;
    const QString before = text().left(cursorPosition());
    const bool finished =
        items.size() == 1 && items.first().text == text().mid(m_completions.start, m_completions.length);
    if (items.isEmpty() || finished || (!asked && (before.isEmpty() || before.endsWith(u' ')))) {
        hideCompletions();
        return;
    }
    if (!m_popup) {
        // A child of the window and not a popup, which would take the keyboard and an input method's state.
        m_popup = new QListWidget(window());
        m_popup->setAccessibleName(Tr::tr("Completions"));
        m_popup->setFocusPolicy(Qt::NoFocus);
        m_popup->setFocusProxy(this);
        m_popup->setUniformItemSizes(true);
        m_popup->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_popup->viewport()->setAttribute(Qt::WA_Hover);
        m_popup->setItemDelegate(new CompletionDelegate(m_popup));
        connect(this, &QObject::destroyed, m_popup, &QObject::deleteLater);
        connect(m_popup, &QListWidget::clicked, this,
                [this](const QModelIndex &index) { acceptCompletion(index.row()); });
    }
    m_popup->clear();
    for (const Completion &item : items)
        (new QListWidgetItem(inertLine(item.label), m_popup))->setData(Qt::UserRole, item.detail);
    const int popupWidth = std::min(440, width());
    const int indent = std::clamp(fontMetrics().horizontalAdvance(text().left(m_completions.start)) + Space::Xl, 0,
                                  width() - popupWidth);
    m_popup->move(mapTo(window(), QPoint(indent, height() + Space::Xs)));
    m_popup->resize(popupWidth,
                    std::min(int(items.size()), 10) * m_popup->sizeHintForRow(0) + 2 * m_popup->frameWidth());
    m_popup->raise();
    m_popup->show();
}

void QueryBox::hideCompletions()
{
    if (m_popup)
        m_popup->hide();
}

void QueryBox::acceptCompletion(int row)
{
    const QString completion = m_completions.items.at(row).text;
    const bool endsQuery = !completion.endsWith(u':') && m_completions.start + m_completions.length == text().size();
    setSelection(int(m_completions.start), int(m_completions.length));
    insert(endsQuery ? completion + u' ' : completion);
    if (!completion.endsWith(u':'))
        hideCompletions();
}

bool QueryBox::handleKey(const QKeyEvent &key)
{
    const bool enter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    const bool down = key.key() == Qt::Key_Down;
    if (key.key() == Qt::Key_Space && key.modifiers() == Qt::ControlModifier) {
        offerCompletions(true);
    } else if (isCompleting() && (down || key.key() == Qt::Key_Up)) {
        m_popup->setCurrentRow(std::clamp(m_popup->currentRow() + (down ? 1 : -1), 0, m_popup->count() - 1));
    } else if (isCompleting() && (key.key() == Qt::Key_Tab || (enter && m_popup->currentRow() >= 0))) {
        acceptCompletion(std::max(0, m_popup->currentRow()));
    } else if (isCompleting() && key.key() == Qt::Key_Escape) {
        hideCompletions();
    } else if (enter || down || key.key() == Qt::Key_Escape) {
        hideCompletions();
        emit left();
    } else {
        return false;
    }
    return true;
}

bool QueryBox::event(QEvent *event)
{
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide)
        hideCompletions();
    return (event->type() == QEvent::KeyPress && handleKey(*static_cast<QKeyEvent *>(event)))
           || QLineEdit::event(event);
}

void QueryBox::paintEvent(QPaintEvent *event)
{
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    QRect rest = rect().adjusted(0, 0, -Space::M, 0);
    if (const QString key = keyText(KeyScope::Window, Qt::Key_Slash); key.size() == 1 && !hasFocus()) {
        const QRect cap(rest.right() - KeyCapSize + 2, (height() - KeyCapSize) / 2, KeyCapSize, KeyCapSize);
        paintBox(&painter, cap, Theme::color(ColorRole::Sunken), Theme::color(ColorRole::BorderStrong), 4);
        paintText(&painter, cap, key, TextRole::Caption, {}, Qt::AlignHCenter);
        rest.setRight(cap.left() - Space::M);
    }
    paintText(&painter, rest, m_note, TextRole::Small, {}, Qt::AlignRight);
}

} // namespace prdesk
