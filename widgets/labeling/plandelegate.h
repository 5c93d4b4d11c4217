#pragma once

#include <QStyledItemDelegate>

namespace prdesk {

/// Paints a plan's labels as pills. Those that change come first and are marked, so a narrow column never hides them.
class PlanDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

} // namespace prdesk
