#include "list/pullheader.h"

#include "domain/names.h"
#include "domain/tr.h"
#include "kit/icons.h"
#include "kit/labels.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QSettings>

#include <algorithm>

namespace prdesk {
namespace {

constexpr int NarrowestTitle = 260;
constexpr int NarrowestColumn = 36;
constexpr int TitleSection = int(ListColumn::Title);

QString columnKey(int section, const QString &field)
{
    return u"columns/%1_%2"_s.arg(nameOf(ListColumn(section)), field);
}

} // namespace

PullHeader::PullHeader(QWidget *parent) : QHeaderView(Qt::Horizontal, parent)
{
    setSectionsClickable(true);
    setMinimumSectionSize(NarrowestColumn);
    resetColumns();
    connect(this, &QHeaderView::sectionResized, this, [this](int section, int, int width) {
        if (m_fitting || width == 0)
            return;
        m_widths.at(section) = width;
        fitColumns();
    });
}

void PullHeader::resetColumns()
{
    for (int section = 0; section < ListColumnCount; ++section)
        m_widths.at(section) = specOf(ListColumn(section)).width;
    m_wanted.fill(true);
}

void PullHeader::fitColumns()
{
    if (count() != ListColumnCount)
        return;
    const QScopedValueRollback fitting(m_fitting, true);
    std::array<bool, ListColumnCount> shown{};
    int title = width();
    for (int section = 0; section < ListColumnCount; ++section) {
        shown.at(section) = m_wanted.at(section) && m_widestContents.value(section, 1) > 0;
        title -= shown.at(section) && section != TitleSection ? widthOf(section) : 0;
    }
    for (int order = 1; order <= ListColumnCount && title < NarrowestTitle; ++order) {
        for (int section = 0; section < ListColumnCount; ++section) {
            if (specOf(ListColumn(section)).hideOrder == order && std::exchange(shown.at(section), false))
                title += widthOf(section);
        }
    }
    for (int section = 0; section < ListColumnCount; ++section) {
        setSectionHidden(section, !shown.at(section));
        resizeSection(section, section == TitleSection ? std::max(title, NarrowestColumn) : widthOf(section));
    }
}

void PullHeader::setWidestContent(ListColumn column, int width)
{
    m_widestContents.insert(int(column), width);
    fitColumns();
}

int PullHeader::widthOf(int section) const
{
    const int width = m_widths.at(section);
    const bool standard = width == specOf(ListColumn(section)).width;
    return standard ? std::min(width, m_widestContents.value(section, width)) : width;
}

void PullHeader::save(QSettings &settings) const
{
    for (int section = 0; section < ListColumnCount; ++section) {
        settings.setValue(columnKey(section, u"width"_s), m_widths.at(section));
        settings.setValue(columnKey(section, u"shown"_s), m_wanted.at(section));
    }
}

void PullHeader::restore(const QSettings &settings)
{
    for (int section = 0; section < ListColumnCount; ++section) {
        const int width = settings.value(columnKey(section, u"width"_s), m_widths.at(section)).toInt();
        m_widths.at(section) = std::clamp(width, NarrowestColumn, 2 * NarrowestTitle);
        m_wanted.at(section) = section <= TitleSection || settings.value(columnKey(section, u"shown"_s), true).toBool();
    }
    fitColumns();
}

void PullHeader::paintSection(QPainter *painter, const QRect &rect, int section) const
{
    const auto column = ListColumn(section);
    const bool sorted = sortIndicatorSection() == section;
    const QColor ink = Theme::color(sorted ? ColorRole::Text : ColorRole::TextMuted);
    painter->fillRect(rect, Theme::color(ColorRole::Surface));
    painter->fillRect(rect.x(), rect.bottom(), rect.width(), 1, Theme::color(ColorRole::Border));
    QRect rest = rect.adjusted(column == ListColumn::Number ? IconSize : Space::M, 0, 0, 0);
    int used = 14;
    if (const QString &icon = specOf(column).icon; icon.isEmpty())
        used = paintText(painter, rest, specOf(column).title(), TextRole::Caption, ink);
    else
        paintIcon(painter, {rest.x(), rest.y(), used, rest.height()}, icon, ink, used);
    if (sorted) {
        paintIcon(painter, {rest.x() + used + Space::Xxs, rest.y(), 10, rest.height()},
                  sortIndicatorOrder() == Qt::AscendingOrder ? u"chevron-up"_s : u"chevron-down"_s, ink, 10);
    }
}

void PullHeader::resizeEvent(QResizeEvent *event)
{
    QHeaderView::resizeEvent(event);
    fitColumns();
}

void PullHeader::contextMenuEvent(QContextMenuEvent *event)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    offerColumns(menu);
    menu->popup(event->globalPos());
}

void PullHeader::offerColumns(QMenu *menu)
{
    for (int section = TitleSection + 1; section < ListColumnCount; ++section) {
        QAction *action = menu->addAction(specOf(ListColumn(section)).title(), this, [this, section](bool wanted) {
            m_wanted.at(section) = wanted;
            fitColumns();
        });
        action->setCheckable(true);
        action->setChecked(m_wanted.at(section));
        action->setVisible(m_widestContents.value(section, 1) > 0);
    }
    menu->addSeparator();
    menu->addAction(Tr::tr("Reset columns"), this, [this] {
        resetColumns();
        fitColumns();
    });
}

} // namespace prdesk
