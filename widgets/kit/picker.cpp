#include "kit/picker.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/icons.h"
#include "kit/labels.h"
#include "kit/shapes.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QStyledItemDelegate>

namespace prdesk {
namespace {

constexpr int WidePicker = 620;
constexpr int ReasonWidth = WidePicker - 4 * Space::Xxl;

int pickerRowHeight(const PickerItem &item)
{
    if (item.reason.isEmpty())
        return RowHeight;
    const QFontMetrics metrics(Theme::font(TextRole::Small));
    return RowHeight + metrics.boundingRect({0, 0, ReasonWidth, 0}, Qt::TextWordWrap, inertLine(item.reason)).height();
}

class PickerDelegate : public QStyledItemDelegate
{
public:
    PickerDelegate(const QList<PickerItem> &items, QObject *parent) : QStyledItemDelegate(parent), m_items(items) {}

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &index) const override
    {
        return {0, pickerRowHeight(m_items.value(index.row()))};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const PickerItem item = m_items.value(index.row());
        if (option.state.testFlag(QStyle::State_Selected))
            paintBox(painter, option.rect, Theme::color(ColorRole::Selection));
        QRect rest = option.rect.adjusted(Space::M, 0, -Space::M, RowHeight - option.rect.height());
        if (item.swatch.isValid() || !item.icon.isEmpty()) {
            const bool dot = item.swatch.isValid();
            paintIcon(painter, {rest.x(), rest.y(), IconSize, rest.height()}, dot ? u"dot"_s : item.icon,
                      dot ? item.swatch : Theme::color(Tone::Neutral));
            rest.setLeft(rest.left() + Space::Xxl);
        }
        if (!item.reason.isEmpty()) {
            painter->setFont(Theme::font(TextRole::Small));
            painter->setPen(Theme::color(TextRole::Small));
            painter->drawText(QRect(rest.x(), rest.bottom() - Space::Xs, ReasonWidth, option.rect.height()),
                              Qt::TextWordWrap, inertLine(item.reason));
        }
        if (item.checked) {
            paintIcon(painter, rest.adjusted(rest.width() - IconSize, 0, 0, 0), u"check"_s, Theme::color(Tone::Accent));
            rest.setRight(rest.right() - Space::Xxl);
        }
        const int detail = paintText(painter, rest.adjusted(rest.width() / 2, 0, 0, 0), item.detail, TextRole::Small,
                                     {}, Qt::AlignRight);
        paintText(painter, rest.adjusted(0, 0, -detail - Space::M, 0), item.text);
    }

private:
    const QList<PickerItem> &m_items;
};

} // namespace

Picker::Picker(const QString &placeholder, const QList<PickerItem> &items, QWidget *parent)
    : QFrame(parent, Qt::Popup),
      m_items(items),
      m_search(makeSearchBox(placeholder)),
      m_list(new QListWidget),
      m_nothing(new TextLabel(Tr::tr("Nothing matches."), TextRole::Muted))
{
    setAttribute(Qt::WA_DeleteOnClose);
    m_search->setFrame(false);
    m_search->setMinimumHeight(RowHeight + Space::Xs);
    m_search->installEventFilter(this);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setMouseTracking(true);
    m_list->setAccessibleName(placeholder);
    m_list->setItemDelegate(new PickerDelegate(m_shown, this));
    m_nothing->setAlignment(Qt::AlignCenter);
    QVBoxLayout *column = makeColumn(this, Space::S, Space::Xs);
    column->addWidget(m_search);
    column->addWidget(makeDivider());
    column->addWidget(m_list, 1);
    column->addWidget(m_nothing, 1);
    connect(m_search, &QLineEdit::textChanged, this, &Picker::narrow);
    connect(m_list, &QListWidget::entered, m_list, &QListWidget::setCurrentIndex);
    connect(m_list, &QListWidget::clicked, this, [this](const QModelIndex &index) { pick(index.row()); });
    narrow();
}

void Picker::setExtraItems(const std::function<QList<PickerItem>(const QString &)> &source)
{
    m_extraItems = source;
    narrow();
}

void Picker::popupBelow(const QWidget *anchor)
{
    popupAt({anchor->mapToGlobal(QPoint(0, anchor->height() + Space::Xs)), QSize(340, heightFor(3, 12))});
}

void Picker::popupCentered()
{
    const QWidget *host = parentWidget()->window();
    const QSize size(std::min(WidePicker, host->width()), heightFor(6, 12));
    popupAt({host->mapToGlobal(QPoint((host->width() - size.width()) / 2, host->height() / 8)), size});
}

int Picker::heightFor(int fewestRows, int mostRows) const
{
    int height = 0;
    for (const PickerItem &item : m_shown)
        height += pickerRowHeight(item);
    return std::clamp(height, fewestRows * RowHeight, mostRows * RowHeight) + 56;
}

void Picker::popupAt(const QRect &wanted)
{
    const QRect screen = parentWidget()->screen()->availableGeometry();
    resize(wanted.size());
    move(std::max(screen.left(), std::min(wanted.x(), screen.right() - wanted.width())),
         std::max(screen.top(), std::min(wanted.y(), screen.bottom() - wanted.height())));
    show();
    m_search->setFocus();
}

void Picker::narrow()
{
    const QString typed = m_search->text().trimmed();
    const QStringList words = typed.split(u' ', Qt::SkipEmptyParts);
    m_shown.clear();
    for (const PickerItem &item : std::as_const(m_items)) {
        const QString all = item.text + u' ' + item.otherName + u' ' + item.detail + u' ' + item.keywords;
        if (std::all_of(words.begin(), words.end(),
                        [&](const QString &w) { return all.contains(w, Qt::CaseInsensitive); }))
            m_shown.append(item);
    }
    const auto starts = std::stable_partition(m_shown.begin(), m_shown.end(), [&](const PickerItem &item) {
        return item.text.startsWith(typed, Qt::CaseInsensitive)
               || item.otherName.startsWith(typed, Qt::CaseInsensitive);
    });
    std::stable_partition(m_shown.begin(), starts,
                          [&](const PickerItem &item) { return item.text.size() == typed.size(); });
    if (m_extraItems)
        m_shown += m_extraItems(typed);
    m_list->clear();
    for (const PickerItem &item : std::as_const(m_shown)) {
        auto *row = new QListWidgetItem(inertLine(item.text), m_list);
        row->setToolTip(plainToolTip(item.toolTip));
        row->setData(Qt::AccessibleDescriptionRole, inertLine(item.detail + u' ' + item.reason));
    }
    m_list->setCurrentRow(0);
    m_list->setHidden(m_shown.isEmpty());
    m_nothing->setHidden(!m_shown.isEmpty());
}

void Picker::pick(int row)
{
    if (row < 0 || row >= m_shown.size())
        return;
    // First, so that what the pick opens gets the focus.
    hide();
    emit picked(m_shown[row]);
    close();
}

bool Picker::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return QFrame::eventFilter(watched, event);
    switch (static_cast<QKeyEvent *>(event)->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        QCoreApplication::sendEvent(m_list, event);
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        pick(m_list->currentRow());
        return true;
    default:
        return false;
    }
}

void Picker::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBox(&painter, rect(), Theme::color(ColorRole::Surface), Theme::color(ColorRole::BorderStrong), 0);
}

} // namespace prdesk
