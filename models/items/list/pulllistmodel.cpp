#include "items/list/pulllistmodel.h"

#include "domain/text.h"
#include "items/list/cells.h"

namespace prdesk {

void PullListModel::setPulls(const QList<SummaryPtr> &pulls, Grouping grouping)
{
    if (std::exchange(m_grouping, grouping) != grouping)
        m_collapsed.clear();
    QList<SummaryPtr> ordered;
    QList<SummaryPtr> rows;
    QHash<int, Heading> headings;
    if (grouping == Grouping::None) {
        rows = ordered = pulls;
    } else {
        for (const PullGroup &group : groupPulls(pulls, grouping)) {
            const bool collapsed = m_collapsed.contains(group.title);
            headings.insert(int(rows.size()), {group.title, group.pulls.size(), collapsed});
            rows.append(SummaryPtr());
            if (!collapsed)
                rows.append(group.pulls);
            ordered.append(group.pulls);
        }
    }

    const bool samePlaces = std::equal(
        rows.cbegin(), rows.cend(), m_rows.cbegin(), m_rows.cend(),
        [](const SummaryPtr &a, const SummaryPtr &b) { return a == b || (a && b && a->number == b->number); });
    if (!samePlaces)
        beginResetModel();
    m_pulls = std::move(ordered);
    m_rows = std::move(rows);
    m_headings = std::move(headings);
    if (!samePlaces)
        endResetModel();
    else if (!m_rows.isEmpty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ListColumnCount - 1));
}

void PullListModel::toggleGroup(int row)
{
    if (!m_headings.contains(row))
        return;
    if (const QString title = m_headings.value(row).title; !m_collapsed.remove(title))
        m_collapsed.insert(title);
    setPulls(QList(m_pulls), m_grouping);
}

void PullListModel::expandGroups()
{
    if (!std::exchange(m_collapsed, {}).isEmpty())
        setPulls(QList(m_pulls), m_grouping);
}

int PullListModel::rowOf(int number) const
{
    const auto found = std::find_if(m_rows.begin(), m_rows.end(),
                                    [number](const SummaryPtr &pull) { return pull && pull->number == number; });
    return found == m_rows.end() ? -1 : int(found - m_rows.begin());
}

int PullListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

int PullListModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ListColumnCount;
}

Qt::ItemFlags PullListModel::flags(const QModelIndex &index) const
{
    // The view's keys pass over what is not enabled.
    return m_headings.contains(index.row()) ? Qt::ItemNeverHasChildren : QAbstractTableModel::flags(index);
}

QVariant PullListModel::data(const QModelIndex &index, int role) const
{
    const bool brief = role == Qt::DisplayRole;
    if (!index.isValid() || (!brief && role != Qt::ToolTipRole && role != Qt::AccessibleTextRole))
        return {};
    const SummaryPtr pull = pullAt(index.row());
    if (!pull)
        return index.column() == 0 ? inertLine(headingAt(index.row()).title) : QString();
    const auto column = ListColumn(index.column());
    return brief ? inertLine(cellText(*pull, column)) : inertText(cellDescription(*pull, column));
}

QVariant PullListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= ListColumnCount)
        return {};
    if (role == Qt::DisplayRole || role == Qt::ToolTipRole || role == Qt::AccessibleTextRole)
        return columnTitle(ListColumn(section));
    return {};
}

} // namespace prdesk
