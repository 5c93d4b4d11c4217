#include "items/list/pulllistmodel.h"

#include "domain/text.h"

namespace prdesk {

void PullListModel::setPulls(const RowList &pulls, Grouping grouping)
{
    if (std::exchange(m_grouping, grouping) != grouping)
        m_collapsed.clear();
    RowList ordered = pulls;
    RowList rows = pulls;
    QHash<int, Heading> headings;
    if (grouping != Grouping::None) {
        QList<int> all;
        QList<int> shown;
        for (const PullGroup &group : groupPulls(pulls, grouping, m_taxonomy)) {
            const bool collapsed = m_collapsed.contains(group.title);
            headings.insert(int(shown.size()), {group.title, group.places.size(), collapsed});
            shown.append(RowList::Gap);
            if (!collapsed)
                shown.append(group.places);
            all.append(group.places);
        }
        ordered = {pulls.source(), all};
        rows = {pulls.source(), shown};
    }

    const bool samePlaces = rows.hasSameNumbers(m_rows);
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
    setPulls(m_pulls, m_grouping);
}

void PullListModel::expandGroups()
{
    if (!std::exchange(m_collapsed, {}).isEmpty())
        setPulls(m_pulls, m_grouping);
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
    return brief ? inertLine(specOf(column).text(*pull)) : inertText(cellDescription(*pull, column));
}

QVariant PullListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= ListColumnCount)
        return {};
    if (role == Qt::DisplayRole || role == Qt::ToolTipRole || role == Qt::AccessibleTextRole)
        return specOf(ListColumn(section)).title();
    return {};
}

} // namespace prdesk
