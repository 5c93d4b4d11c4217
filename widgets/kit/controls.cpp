#include "kit/controls.h"

#include "kit/icons.h"
#include "kit/labels.h"
#include "kit/shapes.h"

#include <QButtonGroup>
#include <QHeaderView>
#include <QLineEdit>
#include <QPainter>
#include <QScrollArea>
#include <QTreeView>

namespace prdesk {
namespace {

constexpr const char *LookProperty = "buttonLook";

class Hairline : public QWidget
{
protected:
    void paintEvent(QPaintEvent *) override { QPainter(this).fillRect(rect(), Theme::color(ColorRole::Border)); }
};

class Segment : public QAbstractButton
{
public:
    explicit Segment(const QString &text)
    {
        setText(text);
        setCheckable(true);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
    }

    QSize sizeHint() const override
    {
        return {fontMetrics().horizontalAdvance(text()) + 2 * Space::L, ControlHeight - 2 * Space::Xxs};
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        if (isChecked() || hasFocus()) {
            paintBox(&painter, rect(), isChecked() ? Theme::color(ColorRole::Raised) : QColor(),
                     hasFocus() ? Theme::color(Tone::Accent) : Theme::color(ColorRole::BorderStrong), CornerRadius - 1);
        }
        const ColorRole ink = isChecked() || underMouse() ? ColorRole::Text : ColorRole::TextMuted;
        paintText(&painter, rect(), text(), TextRole::Body, Theme::color(isEnabled() ? ink : ColorRole::TextFaint),
                  Qt::AlignHCenter);
    }
};

template<typename Layout>
Layout *makeBoxLayout(QWidget *owner, int margin, int spacing)
{
    auto *layout = new Layout(owner);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(spacing);
    return layout;
}

} // namespace

void setButtonLook(QAbstractButton *button, ButtonLook look)
{
    button->setProperty(LookProperty, int(look));
    button->update();
}

ButtonLook buttonLook(const QWidget *button)
{
    return button ? ButtonLook(button->property(LookProperty).toInt()) : ButtonLook::Normal;
}

QPushButton *makeButton(const QString &text, ButtonLook look, const QString &icon)
{
    auto *button = new QPushButton(themedIcon(icon), text);
    button->setAutoDefault(false);
    setButtonLook(button, look);
    return button;
}

QToolButton *makeIconButton(const QString &icon, const QString &name)
{
    auto *button = new QToolButton;
    button->setIcon(themedIcon(icon));
    button->setAutoRaise(true);
    button->setToolTip(plainToolTip(name));
    button->setAccessibleName(name);
    return button;
}

QToolButton *makeActionButton(QAction *action, ButtonLook look)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setButtonLook(button, look);
    return button;
}

QLineEdit *makeSearchBox(const QString &placeholder)
{
    auto *box = new QLineEdit;
    box->setPlaceholderText(placeholder);
    box->setAccessibleName(placeholder);
    box->setClearButtonEnabled(true);
    box->addAction(themedIcon(QStringLiteral("search")), QLineEdit::LeadingPosition);
    return box;
}

QWidget *makeDivider(Qt::Orientation orientation)
{
    auto *line = new Hairline;
    if (orientation == Qt::Horizontal)
        line->setFixedHeight(1);
    else
        line->setFixedWidth(1);
    return line;
}

QVBoxLayout *makeColumn(QWidget *owner, int margin, int spacing)
{
    return makeBoxLayout<QVBoxLayout>(owner, margin, spacing);
}

QHBoxLayout *makeRow(QWidget *owner, int margin, int spacing)
{
    return makeBoxLayout<QHBoxLayout>(owner, margin, spacing);
}

QScrollArea *makeScrollingPane(QWidget *content)
{
    auto *pane = new QScrollArea;
    pane->setFrameShape(QFrame::NoFrame);
    pane->setWidgetResizable(true);
    pane->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    pane->setWidget(content);
    return pane;
}

void clearLayout(QLayout *layout)
{
    while (QLayoutItem *item = layout->takeAt(0)) {
        if (QWidget *widget = item->widget()) {
            // Later, since one of its own buttons may have caused this.
            widget->hide();
            widget->deleteLater();
        } else if (item->layout()) {
            clearLayout(item->layout());
        }
        delete item;
    }
}

void dressTree(QTreeView *view)
{
    view->setFrameShape(QFrame::NoFrame);
    view->setRootIsDecorated(false);
    view->setUniformRowHeights(true);
    view->setAllColumnsShowFocus(true);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->setIconSize({IconSize, IconSize});
    view->setIndentation(Space::Xl + Space::Xxs);
    view->viewport()->setAttribute(Qt::WA_Hover);
    view->header()->setHighlightSections(false);
    view->header()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
}

SegmentedSwitch::SegmentedSwitch(const QStringList &choices, QWidget *parent)
    : QWidget(parent), m_group(new QButtonGroup(this))
{
    QHBoxLayout *row = makeRow(this, Space::Xxs, 0);
    for (const QString &choice : choices) {
        auto *button = new Segment(choice);
        m_group->addButton(button, row->count());
        row->addWidget(button);
    }
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setCurrentIndex(0);
    connect(m_group, &QButtonGroup::idToggled, this, [this](int index, bool checked) {
        if (checked)
            emit currentChanged(index);
    });
}

int SegmentedSwitch::currentIndex() const
{
    return m_group->checkedId();
}

void SegmentedSwitch::setCurrentIndex(int index)
{
    if (QAbstractButton *button = segment(index))
        button->setChecked(true);
}

QAbstractButton *SegmentedSwitch::segment(int index) const
{
    return m_group->button(index);
}

void SegmentedSwitch::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBox(&painter, rect(), Theme::color(ColorRole::Hover), {}, CornerRadius + 1);
}

} // namespace prdesk
