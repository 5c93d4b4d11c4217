#pragma once

#include <QStyledItemDelegate>

namespace prdesk {

class BenchmarkModel;

/// Paints the verdicts, and the diverging bars that make a column of the table a chart.
class BenchmarkDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    /// The view shows `model` through a proxy.
    BenchmarkDelegate(const BenchmarkModel &model, QObject *parent);

    /// Fits the scale to the model's rows.
    void rescale(double bandPct);

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    void paintBar(QPainter *painter, const QRect &cell, int row) const;

    const BenchmarkModel &m_model;
    double m_bandPct = 0;
    double m_reachPct = 1; ///< the change at either end of the column
};

} // namespace prdesk
