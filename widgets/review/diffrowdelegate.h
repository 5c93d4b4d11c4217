#pragma once

#include <QStyledItemDelegate>

namespace prdesk {

class DiffView;

/// Of one character of code.
int codeColumnWidth();
/// Of a row with its line numbers and this much code. Very long lines are cut.
int diffRowWidth(qsizetype columns);

class DiffRowDelegate : public QStyledItemDelegate
{
public:
    explicit DiffRowDelegate(DiffView *view);

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    const DiffView *m_view;
};

} // namespace prdesk
