#pragma once

#include "domain/profile/taxonomy.h"
#include "items/list/arrangement.h"

#include <QAbstractTableModel>
#include <QSet>

namespace prdesk {

/// The rows of the list, flat: a group's heading is a row too. A change of rows or order is a reset, which is the only
/// change that stays quick at any size; the view carries its selection over by number.
class PullListModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    struct Heading
    {
        QString title;
        qsizetype count = 0;
        bool collapsed = false;
    };

    using QAbstractTableModel::QAbstractTableModel;

    const Taxonomy &taxonomy() const { return m_taxonomy; }
    void setTaxonomy(const Taxonomy &taxonomy) { m_taxonomy = taxonomy; }
    /// Takes them sorted.
    void setPulls(const RowList &pulls, Grouping grouping);
    void toggleGroup(int row);
    void expandGroups();

    /// In the order shown, those of collapsed groups included.
    const RowList &pulls() const { return m_pulls; }
    /// Null for a heading, or out of range.
    SummaryPtr pullAt(int row) const { return m_rows.value(row); }
    Heading headingAt(int row) const { return m_headings.value(row); }
    /// -1 if it is not shown.
    int rowOf(int number) const { return int(m_rows.indexOf(number)); }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    /// The display text and a longer ToolTipRole, both plain.
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Taxonomy m_taxonomy;
    RowList m_pulls;
    RowList m_rows;
    QHash<int, Heading> m_headings;
    Grouping m_grouping = Grouping::None;
    QSet<QString> m_collapsed;
};

} // namespace prdesk
