#include "labeling/plandelegate.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "kit/labels.h"
#include "kit/pills.h"
#include "labeling/planmodel.h"

#include <QApplication>
#include <QStyle>

namespace prdesk {

namespace {

QList<Pill> markedPills(const QStringList &labels, const QStringList &changing, Tone tone, const QString &icon)
{
    QList<Pill> marked;
    QList<Pill> kept;
    for (const QString &label : labels) {
        if (changing.contains(label, Qt::CaseInsensitive))
            marked.append({.text = inertLine(label), .tone = tone, .icon = icon});
        else
            kept.append({.text = inertLine(label)});
    }
    return marked + kept;
}

QList<Pill> pillsOfCell(const PlannedChange &change, int column)
{
    if (column == PlanModel::BeforeColumn)
        return markedPills(change.labelsBefore, change.removed, Tone::Bad, u"minus"_s);
    if (column == PlanModel::AfterColumn && !(change.added + change.removed).isEmpty())
        return markedPills(change.labelsAfter(), change.added, Tone::Good, u"plus"_s);
    return {};
}

} // namespace

void PlanDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const PlannedChange change = static_cast<const PlanModel *>(index.model())->changeAt(index.row());
    const QList<Pill> pills = pillsOfCell(change, index.column());
    if (pills.isEmpty()) {
        QStyledItemDelegate::paint(painter, option, index);
        return;
    }
    QStyleOptionViewItem blank = option;
    initStyleOption(&blank, index);
    blank.text.clear();
    const QStyle *style = QApplication::style();
    style->drawControl(QStyle::CE_ItemViewItem, &blank, painter, option.widget);
    QRect rest = style->subElementRect(QStyle::SE_ItemViewItemText, &blank, option.widget);
    rest.adjust(Space::Xs, 0, -Space::Xs, 0);
    rest.adjust(paintPills(painter, rest, pills) + Space::M, 0, 0, 0);
    if (index.column() == PlanModel::AfterColumn)
        paintText(painter, rest, inertLine(change.note), TextRole::Small);
}

} // namespace prdesk
