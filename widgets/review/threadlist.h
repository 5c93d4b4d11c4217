#pragma once

#include "domain/pulldetail.h"
#include "kit/pills.h"

#include <QAbstractListModel>
#include <QHash>
#include <QStyledItemDelegate>

class QListView;

namespace prdesk {

struct ThreadRow
{
    QString id; ///< empty for the last row, which stands for all top-level comments
    QString place;
    QString excerpt;
    std::optional<Pill> pill;
    bool open = false;
    bool unread = false;
};

/// A pull request's discussions, open ones first and nits next. One that closes keeps its row until another pull
/// request is shown, so that the list does not move under the user's hands.
class ThreadListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void setDetail(const PullDetail &detail, const QString &viewer, const QDateTime &seenAt);
    void setRows(QList<ThreadRow> rows);
    const QList<ThreadRow> &rows() const { return m_rows; }
    /// -1 if there is none.
    int rowOf(const QString &id) const;
    /// The open row after or before this one, wrapping around; -1 if none is open.
    int openRowBeside(int row, int direction) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    int m_number = 0;
    QHash<QString, int> m_ranks; ///< of those that have been open
    QList<ThreadRow> m_rows;
};

class ThreadRowDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

/// Gives the view this model, and the look of a list of discussions.
void dressThreadList(QListView *view, ThreadListModel *model);

} // namespace prdesk
