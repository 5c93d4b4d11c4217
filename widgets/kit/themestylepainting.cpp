#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/icons.h"
#include "kit/labels.h"
#include "kit/shapes.h"
#include "kit/themestyle.h"

#include <QAbstractItemView>
#include <QPlainTextEdit>
#include <QStyleOption>

namespace prdesk {
namespace {

bool isIn(const QStyleOption *option, QStyle::StateFlag state)
{
    return option->state.testFlag(state);
}

bool hasKeyFocus(const QStyleOption *option)
{
    return isIn(option, QStyle::State_HasFocus) && isIn(option, QStyle::State_KeyboardFocusChange);
}

QColor inkOf(const QStyleOption *option, ColorRole role)
{
    return Theme::color(isIn(option, QStyle::State_Enabled) ? role : ColorRole::TextFaint);
}

void paintButtonPanel(const QStyleOption *option, QPainter *painter, ButtonLook look)
{
    const bool enabled = isIn(option, QStyle::State_Enabled);
    const bool down = isIn(option, QStyle::State_Sunken) || isIn(option, QStyle::State_On);
    const double press = down ? 0.12 : enabled && isIn(option, QStyle::State_MouseOver) ? 0.06 : 0;
    const QColor ink = Theme::color(ColorRole::Text);
    QColor fill = mixColors(Theme::color(enabled ? ColorRole::Raised : ColorRole::Sunken), ink, press);
    QColor border = Theme::color(enabled ? ColorRole::BorderStrong : ColorRole::Border);
    if (look == ButtonLook::Flat) {
        fill = QColor(ink.red(), ink.green(), ink.blue(), int(255 * press));
        border = QColor();
    } else if (look == ButtonLook::Primary && enabled) {
        fill = mixColors(Theme::color(ColorRole::AccentFill), ink, 2 * press);
        border = QColor();
    }
    if (hasKeyFocus(option))
        border = look == ButtonLook::Primary ? ink : Theme::color(Tone::Accent);
    paintBox(painter, option->rect, fill, border);
}

void paintButtonLabel(const QStyleOption *option, QPainter *painter, const QIcon &icon, const QString &text,
                      const QWidget *widget)
{
    const bool enabled = isIn(option, QStyle::State_Enabled);
    const ButtonLook look = enabled ? buttonLook(widget) : ButtonLook::Normal;
    const QColor ink = look == ButtonLook::Danger
                           ? Theme::color(Tone::Bad)
                           : inkOf(option, look == ButtonLook::Primary ? ColorRole::OnAccent : ColorRole::Text);
    const int iconWidth = icon.isNull() ? 0 : IconSize + (text.isEmpty() ? 0 : Space::S);
    const int width = iconWidth + (text.isEmpty() ? 0 : option->fontMetrics.size(Qt::TextShowMnemonic, text).width());
    const QRect box = option->rect.adjusted(std::max(0, (option->rect.width() - width) / 2), 0, 0, 0);
    if (!icon.isNull()) {
        QPixmap pixmap = icon.pixmap({IconSize, IconSize}, painter->device()->devicePixelRatio(),
                                     enabled ? QIcon::Normal : QIcon::Disabled);
        if (look == ButtonLook::Primary || look == ButtonLook::Danger) {
            QPainter tint(&pixmap);
            tint.setCompositionMode(QPainter::CompositionMode_SourceIn);
            tint.fillRect(pixmap.rect(), ink);
        }
        painter->drawPixmap(QRect(box.x(), box.y() + (box.height() - IconSize) / 2, IconSize, IconSize), pixmap);
    }
    painter->setPen(ink);
    painter->drawText(box.adjusted(iconWidth, 0, 0, 0), Qt::AlignVCenter | Qt::TextHideMnemonic, text);
}

void paintPushLabel(QStyleOptionButton button, QPainter *painter, const QWidget *widget)
{
    if (button.features.testFlag(QStyleOptionButton::HasMenu)) {
        QStyleOptionButton chevron = button;
        chevron.rect.setLeft(button.rect.right() - IconSize - Space::L);
        paintButtonLabel(&chevron, painter, themedIcon(u"chevron-down"_s), {}, widget);
        button.rect.setRight(button.rect.right() - IconSize);
    }
    paintButtonLabel(&button, painter, button.icon, button.text, widget);
}

void paintField(const QStyleOption *option, QPainter *painter, bool filled)
{
    const ColorRole fill = isIn(option, QStyle::State_Enabled) ? ColorRole::Surface : ColorRole::Sunken;
    const ColorRole border = isIn(option, QStyle::State_HasFocus) ? ColorRole::AccentFill : ColorRole::BorderStrong;
    paintBox(painter, option->rect, filled ? Theme::color(fill) : QColor(), Theme::color(border),
             filled ? CornerRadius : 3);
}

void paintTick(const QStyleOption *option, QPainter *painter, bool round)
{
    const QRect box = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {IconSize, IconSize}, option->rect);
    const bool partly = isIn(option, QStyle::State_NoChange);
    const bool on = isIn(option, QStyle::State_On) || partly;
    const QColor border = hasKeyFocus(option) ? Theme::color(ColorRole::Text)
                                              : inkOf(option, on ? ColorRole::AccentFill : ColorRole::TextFaint);
    paintBox(painter, box, on ? inkOf(option, ColorRole::AccentFill) : Theme::color(ColorRole::Surface), border,
             round ? IconSize / 2 : 4);
    if (on)
        paintIcon(painter, box,
                  round    ? u"dot"_s
                  : partly ? u"minus"_s
                           : u"check"_s,
                  Theme::color(ColorRole::OnAccent), 12);
}

void paintChevron(const QStyleOption *option, QPainter *painter, const QRect &rect, const QString &direction)
{
    paintIcon(painter, rect, u"chevron-"_s + direction, inkOf(option, ColorRole::TextMuted), 12);
}

void paintBottomLine(QPainter *painter, const QRect &rect)
{
    painter->fillRect(rect.x(), rect.bottom(), rect.width(), 1, Theme::color(ColorRole::Border));
}

void paintItemPanel(const QStyleOptionViewItem &item, QPainter *painter)
{
    if (isIn(&item, QStyle::State_Selected))
        painter->fillRect(item.rect, Theme::color(ColorRole::Selection));
    else if (item.backgroundBrush.style() != Qt::NoBrush)
        painter->fillRect(item.rect, item.backgroundBrush);
    else if (isIn(&item, QStyle::State_MouseOver))
        painter->fillRect(item.rect, Theme::color(ColorRole::Sunken));
}

void paintMenuItem(const QStyleOptionMenuItem &item, QPainter *painter)
{
    const QRect inner = item.rect.adjusted(Space::M, 0, -Space::M, 0);
    if (item.menuItemType == QStyleOptionMenuItem::Separator) {
        if (item.text.isEmpty())
            painter->fillRect(inner.x(), inner.center().y(), inner.width(), 1, Theme::color(ColorRole::BorderStrong));
        paintText(painter, inner, item.text, TextRole::Caption);
        return;
    }
    const bool enabled = isIn(&item, QStyle::State_Enabled);
    if (enabled && isIn(&item, QStyle::State_Selected))
        paintBox(painter, item.rect, Theme::color(ColorRole::Selection), {}, 4);
    const QRect iconBox(inner.x(), inner.y(), IconSize, inner.height());
    if (item.checked)
        paintIcon(painter, iconBox, u"check"_s, Theme::color(Tone::Accent));
    else
        item.icon.paint(painter, iconBox, Qt::AlignCenter, enabled ? QIcon::Normal : QIcon::Disabled);
    painter->setFont(item.font);
    painter->setPen(inkOf(&item, ColorRole::Text));
    painter->drawText(inner.adjusted(Space::Xxl, 0, 0, 0), Qt::AlignVCenter | Qt::TextHideMnemonic,
                      item.text.section(u'\t', 0, 0));
    paintText(painter, inner, item.text.section(u'\t', 1), TextRole::Small, {}, Qt::AlignRight);
    if (item.menuItemType == QStyleOptionMenuItem::SubMenu)
        paintChevron(&item, painter, inner.adjusted(inner.width() - Space::L, 0, 0, 0), u"right"_s);
}

void paintProgress(const QStyleOptionProgressBar &bar, QPainter *painter)
{
    QRect track(bar.rect.x(), bar.rect.center().y() - 1, bar.rect.width(), 4);
    paintBox(painter, track, Theme::color(ColorRole::Border), {}, 2);
    const qint64 range = qint64(bar.maximum) - bar.minimum;
    QColor fill = Theme::color(ColorRole::AccentFill);
    if (range > 0)
        track.setWidth(int(track.width() * std::max<qint64>(0, qint64(bar.progress) - bar.minimum) / range));
    else
        fill.setAlpha(90);
    paintBox(painter, track, fill, {}, 2);
}

} // namespace

void ThemeStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                               const QWidget *widget) const
{
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    switch (element) {
    case PE_PanelButtonCommand:
        return paintButtonPanel(option, painter,
                                button && button->features.testFlag(QStyleOptionButton::Flat) ? ButtonLook::Flat
                                                                                              : buttonLook(widget));
    case PE_PanelButtonTool:
        return paintButtonPanel(option, painter, isIn(option, State_AutoRaise) ? ButtonLook::Flat : buttonLook(widget));
    case PE_PanelLineEdit:
        // A cell's editor has no frame, but must hide the text under it.
        if ((frame && frame->lineWidth > 0)
            || (widget && widget->parent() && qobject_cast<const QAbstractItemView *>(widget->parent()->parent())))
            paintField(option, painter, true);
        return;
    case PE_Frame:
        return paintField(option, painter, qobject_cast<const QPlainTextEdit *>(widget) != nullptr);
    case PE_FrameLineEdit:
    case PE_FrameGroupBox:
        return paintField(option, painter, false);
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
    case PE_IndicatorRadioButton:
        return paintTick(option, painter, element == PE_IndicatorRadioButton);
    case PE_IndicatorBranch:
        if (isIn(option, State_Children))
            paintChevron(option, painter, option->rect, isIn(option, State_Open) ? u"down"_s : u"right"_s);
        return;
    case PE_IndicatorArrowDown:
        return paintChevron(option, painter, option->rect, u"down"_s);
    case PE_IndicatorHeaderArrow:
        if (const auto *header = qstyleoption_cast<const QStyleOptionHeader *>(option)) {
            // Qt calls the arrow of an ascending order "down".
            paintChevron(option, painter, option->rect,
                         header->sortIndicator == QStyleOptionHeader::SortDown ? u"up"_s : u"down"_s);
        }
        return;
    case PE_PanelItemViewRow:
    case PE_PanelItemViewItem:
        if (const auto *item = qstyleoption_cast<const QStyleOptionViewItem *>(option))
            paintItemPanel(*item, painter);
        return;
    case PE_PanelMenu:
    case PE_PanelTipLabel:
        return paintBox(painter, option->rect, Theme::color(ColorRole::Raised), Theme::color(ColorRole::BorderStrong),
                        0);
    case PE_FrameTabBarBase:
        return paintBottomLine(painter, option->rect);
    case PE_FrameTabWidget:
        return paintBottomLine(painter, {option->rect.topLeft(), QSize(option->rect.width(), 2)});
    case PE_FrameFocusRect:
    case PE_FrameMenu:
    case PE_PanelScrollAreaCorner:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void ThemeStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                             const QWidget *widget) const
{
    const auto *push = qstyleoption_cast<const QStyleOptionButton *>(option);
    const auto *tool = qstyleoption_cast<const QStyleOptionToolButton *>(option);
    const auto *header = qstyleoption_cast<const QStyleOptionHeader *>(option);
    const auto *tab = qstyleoption_cast<const QStyleOptionTab *>(option);
    const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
    const auto *bar = qstyleoption_cast<const QStyleOptionProgressBar *>(option);
    painter->save();
    if (element == CE_PushButtonBevel && push && push->features.testFlag(QStyleOptionButton::HasMenu)) {
        // The chevron is painted with the label, in its ink.
        drawPrimitive(PE_PanelButtonCommand, option, painter, widget);
    } else if (element == CE_PushButtonLabel && push) {
        paintPushLabel(*push, painter, widget);
    } else if (element == CE_ToolButtonLabel && tool && !tool->features.testFlag(QStyleOptionToolButton::Arrow)) {
        const bool iconOnly = tool->toolButtonStyle == Qt::ToolButtonIconOnly && !tool->icon.isNull();
        paintButtonLabel(option, painter, tool->toolButtonStyle == Qt::ToolButtonTextOnly ? QIcon() : tool->icon,
                         iconOnly ? QString() : tool->text, widget);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, Theme::color(ColorRole::Surface));
        paintBottomLine(painter, option->rect);
    } else if (element == CE_HeaderLabel && header) {
        const QRect text = header->rect.adjusted(header->icon.isNull() ? 0 : IconSize + Space::Xs, 0, 0, 0);
        header->icon.paint(painter, {header->rect.x(), header->rect.center().y() - 7, IconSize, IconSize});
        paintText(painter, text, header->text, TextRole::Caption, {}, header->textAlignment);
    } else if (element == CE_TabBarTabShape) {
        if (hasKeyFocus(option))
            paintBox(painter, option->rect.adjusted(2, 4, -2, -5), {}, Theme::color(Tone::Accent));
        if (isIn(option, State_Selected)) {
            painter->fillRect(option->rect.adjusted(Space::M, option->rect.height() - 2, -Space::M, 0),
                              Theme::color(ColorRole::AccentFill));
        }
    } else if (element == CE_TabBarTabLabel && tab) {
        QStyleOptionTab label = *tab;
        const bool lit = isIn(option, State_Selected) || isIn(option, State_MouseOver);
        label.palette.setColor(QPalette::WindowText, inkOf(option, lit ? ColorRole::Text : ColorRole::TextMuted));
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_MenuItem && item) {
        paintMenuItem(*item, painter);
    } else if (element == CE_ProgressBar && bar) {
        paintProgress(*bar, painter);
    } else if (element == CE_Splitter) {
        painter->fillRect(option->rect, Theme::color(ColorRole::Border));
    } else if (element != CE_MenuEmptyArea) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
    painter->restore();
}

void ThemeStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                                    const QWidget *widget) const
{
    const QRect end = option->rect.adjusted(option->rect.width() - Space::Xxl, 0, 0, 0);
    if (control == CC_ScrollBar) {
        const bool lit = isIn(option, State_MouseOver) || isIn(option, State_Sunken);
        paintBox(painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3),
                 Theme::color(lit ? ColorRole::TextFaint : ColorRole::BorderStrong), {}, 2.5);
    } else if (const auto *combo = qstyleoption_cast<const QStyleOptionComboBox *>(option)) {
        if (combo->editable)
            paintField(option, painter, true);
        else
            paintButtonPanel(option, painter, ButtonLook::Normal);
        paintChevron(option, painter, end, u"down"_s);
    } else if (control == CC_SpinBox) {
        paintField(option, painter, true);
        paintChevron(option, painter, subControlRect(control, option, SC_SpinBoxUp, widget), u"up"_s);
        paintChevron(option, painter, subControlRect(control, option, SC_SpinBoxDown, widget), u"down"_s);
    } else if (const auto *tool = qstyleoption_cast<const QStyleOptionToolButton *>(option)) {
        // With no corner arrow for a menu, and with a panel even when only focused.
        QStyleOptionToolButton plain = *tool;
        plain.features.setFlag(QStyleOptionToolButton::HasMenu, false);
        plain.state.setFlag(State_Raised);
        QProxyStyle::drawComplexControl(control, &plain, painter, widget);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace prdesk
