#include "ci/rankingcard.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/shapes.h"

#include <QStackedLayout>
#include <QStyledItemDelegate>
#include <QTreeWidget>

#include <algorithm>

namespace prdesk {

namespace {

QString pullCountText(const RankingCard::Entry &entry)
{
    return Tr::tr("%Ln PRs", nullptr, entry.pulls.size());
}

class RankingDelegate : public QStyledItemDelegate
{
public:
    RankingDelegate(const QList<RankingCard::Entry> &entries, Tone tone, QObject *parent)
        : QStyledItemDelegate(parent), m_entries(entries), m_tone(tone)
    {}

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override { return {0, RowHeight}; }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        constexpr int countWidth = 60;
        constexpr int thickness = 8;
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        const RankingCard::Entry &entry = m_entries.at(index.row());
        QRect area = option.rect.adjusted(Space::S, 0, -Space::S, 0);
        paintText(painter, area, pullCountText(entry), TextRole::Muted, {}, Qt::AlignRight);

        const int barWidth = area.width() / 4;
        QRect bar(area.right() - countWidth - barWidth, area.center().y() - thickness / 2 + 1, barWidth, thickness);
        area.setRight(bar.left() - Space::L);
        paintBox(painter, bar, Theme::color(ColorRole::Hover), {}, thickness / 2.0);
        bar.setWidth(
            std::max(thickness, static_cast<int>(barWidth * entry.pulls.size() / m_entries.first().pulls.size())));
        paintBox(painter, bar, mixColors(Theme::color(ColorRole::Surface), Theme::color(m_tone), 0.75), {},
                 thickness / 2.0);

        area.setLeft(area.left() + paintText(painter, area, entry.name) + Space::M);
        if (area.width() > Space::Xxl)
            paintText(painter, area, entry.note, TextRole::Small);
    }

private:
    const QList<RankingCard::Entry> &m_entries;
    Tone m_tone;
};

} // namespace

RankingCard::RankingCard(const QString &title, const QString &icon, Tone tone, const QString &whenEmpty,
                         QWidget *parent)
    : Card(title, parent),
      m_pages(new QStackedLayout),
      m_list(new QTreeWidget),
      m_count(new TextLabel({}, TextRole::Small))
{
    header()->insertWidget(0, new IconLabel(icon, tone));
    header()->addWidget(m_count);
    dressTree(m_list);
    setFocusProxy(m_list);
    m_list->setAccessibleName(title);
    m_list->setHeaderHidden(true);
    m_list->setItemDelegate(new RankingDelegate(m_entries, tone, m_list));
    m_list->viewport()->setCursor(Qt::PointingHandCursor);
    const auto open = [this](const QModelIndex &index) { emit pullsRequested(m_entries.at(index.row()).pulls); };
    connect(m_list, &QTreeWidget::clicked, this, open);
    connect(m_list, &QTreeWidget::activated, this, open);

    auto *nothing = new TextLabel(whenEmpty, TextRole::Muted, TextLabel::Overflow::Wrap);
    nothing->setAlignment(Qt::AlignCenter);
    body()->addLayout(m_pages, 1);
    m_pages->addWidget(nothing);
    m_pages->addWidget(m_list);
}

void RankingCard::setEntries(const QList<Entry> &entries)
{
    constexpr qsizetype most = 100;
    const QLocale locale;
    m_count->setText(entries.size() > most
                         ? Tr::tr("Top %1 of %2").arg(locale.toString(most), locale.toString(entries.size()))
                         : QString());
    const QList<Entry> top = entries.first(std::min(most, entries.size()));
    if (top == m_entries)
        return;
    m_list->clear();
    m_entries = top;
    for (const Entry &entry : top) {
        auto *item = new QTreeWidgetItem(m_list, {inertLine(entry.name)});
        item->setData(0, Qt::AccessibleDescriptionRole, pullCountText(entry) + u", "_s + entry.note);
        item->setToolTip(0, plainToolTip(entry.name + u'\n' + entry.note));
    }
    m_pages->setCurrentIndex(top.isEmpty() ? 0 : 1);
}

} // namespace prdesk
