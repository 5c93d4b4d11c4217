#include "kit/themestyle.h"

#include "domain/tr.h"
#include "kit/icons.h"
#include "kit/theme.h"

#include <QAbstractItemView>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QStyleOption>
#include <QTabBar>

// The style's measures; themestylepainting.cpp has its looks.

namespace prdesk {
namespace {

QRect scrollBarPart(const QStyleOptionSlider &bar, QStyle::SubControl part)
{
    const bool horizontal = bar.orientation == Qt::Horizontal;
    const int length = horizontal ? bar.rect.width() : bar.rect.height();
    const qint64 range = qint64(bar.maximum) - bar.minimum;
    const int share = range == 0 ? length : int(qint64(bar.pageStep) * length / (range + bar.pageStep));
    const int handle = std::min(length, std::max(share, 32));
    const int start =
        QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition, length - handle, bar.upsideDown);
    const auto span = [&](int from, int size) {
        return horizontal ? QRect(from, 0, size, bar.rect.height()) : QRect(0, from, bar.rect.width(), size);
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove:
        return span(0, length);
    case QStyle::SC_ScrollBarSlider:
        return span(start, handle);
    case QStyle::SC_ScrollBarSubPage:
        return span(0, start);
    case QStyle::SC_ScrollBarAddPage:
        return span(start + handle, length - start - handle);
    default:
        return {};
    }
}

} // namespace

ThemeStyle::ThemeStyle() : QProxyStyle(u"fusion"_s) {}

void ThemeStyle::polish(QWidget *widget)
{
    QProxyStyle::polish(widget);
    if (qobject_cast<QHeaderView *>(widget))
        widget->setFont(Theme::font(TextRole::Caption));
    else if (qobject_cast<QTabBar *>(widget))
        widget->setAttribute(Qt::WA_Hover);
    else if (qobject_cast<QScrollBar *>(widget))
        widget->setAttribute(Qt::WA_OpaquePaintEvent, false);
}

int ThemeStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent:
        return 11;
    case PM_SplitterWidth:
    case PM_MenuPanelWidth:
        return 1;
    case PM_ButtonShiftHorizontal:
    case PM_ButtonShiftVertical:
    case PM_TabBarTabShiftVertical:
    case PM_TabBarTabOverlap:
        return 0;
    case PM_ButtonIconSize:
    case PM_MenuButtonIndicator:
    case PM_SmallIconSize:
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
        return IconSize;
    case PM_MenuHMargin:
    case PM_MenuVMargin:
    case PM_ToolTipLabelFrameWidth:
        return Space::Xs;
    case PM_HeaderMargin:
        return Space::M;
    case PM_FocusFrameHMargin:
        // Item views take their cell padding from this.
        return qobject_cast<const QAbstractItemView *>(widget) ? Space::M - 1 : Space::Xxs;
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
        return Space::M;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int ThemeStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                          QStyleHintReturn *data) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_UnderlineShortcut:
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup:
    case SH_ItemView_ActivateItemOnSingleClick:
        return 0;
    case SH_Table_GridLineColor:
        return int(Theme::color(ColorRole::Border).rgba());
    default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

QSize ThemeStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                                   const QWidget *widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    const int height = std::max(ControlHeight, option ? option->fontMetrics.height() + Space::L : 0);
    switch (type) {
    case CT_PushButton:
        return {size.width() + 2 * Space::L + Space::Xxs, height};
    case CT_ToolButton: {
        const auto *button = qstyleoption_cast<const QStyleOptionToolButton *>(option);
        const bool iconOnly = button && button->toolButtonStyle == Qt::ToolButtonIconOnly;
        return {size.width() + (iconOnly ? Space::L : Space::Xl), std::max(height, size.height())};
    }
    case CT_LineEdit:
    case CT_SpinBox:
    case CT_ComboBox:
        return {usual.width() + Space::L, height};
    case CT_TabBarTab:
        return {usual.width(), height + Space::S};
    case CT_HeaderSection:
        return {usual.width(), height};
    case CT_ItemViewItem:
        return {usual.width(), std::max(usual.height(), RowHeight)};
    case CT_MenuItem: {
        const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
        const bool line = item && item->menuItemType == QStyleOptionMenuItem::Separator && item->text.isEmpty();
        return {size.width() + 3 * Space::Xxl, line ? Space::M + 1 : height};
    }
    default:
        return usual;
    }
}

QRect ThemeStyle::subElementRect(SubElement element, const QStyleOption *option, const QWidget *widget) const
{
    const QRect usual = QProxyStyle::subElementRect(element, option, widget);
    const auto *edit = qobject_cast<const QLineEdit *>(widget);
    if (element == SE_LineEditContents && edit && edit->hasFrame())
        return usual.adjusted(Space::Xs, 0, -Space::Xs, 0);
    // The square viewport of a text box would paint over its rounded corners.
    const auto *box = qobject_cast<const QPlainTextEdit *>(widget);
    if (element == SE_ShapedFrameContents && box && box->frameShape() == QFrame::StyledPanel)
        return option->rect.adjusted(Space::S, Space::Xxs, -Space::S, -Space::Xxs);
    return usual;
}

QRect ThemeStyle::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                                 const QWidget *widget) const
{
    if (const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option); bar && control == CC_ScrollBar)
        return scrollBarPart(*bar, part);
    if (control == CC_ComboBox && part == SC_ComboBoxEditField)
        return option->rect.adjusted(Space::M, 1, -Space::Xxl, -1);
    return QProxyStyle::subControlRect(control, option, part, widget);
}

QIcon ThemeStyle::standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const
{
    switch (icon) {
    case SP_LineEditClearButton:
        return themedIcon(u"x"_s);
    case SP_MessageBoxInformation:
        return themedIcon(u"info"_s, Tone::Accent);
    case SP_MessageBoxQuestion:
        return themedIcon(u"help"_s, Tone::Accent);
    case SP_MessageBoxWarning:
        return themedIcon(u"warning"_s, Tone::Warning);
    case SP_MessageBoxCritical:
        return themedIcon(u"x-circle"_s, Tone::Bad);
    default:
        return QProxyStyle::standardIcon(icon, option, widget);
    }
}

} // namespace prdesk
