#pragma once

#include "dashboard/chart.h"

namespace prdesk {

/// Columns for each week.
class WeekChart : public Chart
{
public:
    enum class Form {
        Counts, ///< side by side
        Shares, ///< stacked to 100 %, the first at the bottom
    };

    /// One tone for each of the table's columns.
    WeekChart(const QString &name, const QString &meaning, Form form, QList<Tone> tones);

    void setTable(const QList<QDate> &weeks, const TallyTable &table);

protected:
    QList<Mark> layOutMarks() const override;
    void paintFrame(QPainter *painter) const override;

private:
    QRect plot() const;
    QRect weekRect(qsizetype week) const;
    /// What the top line stands for.
    int ceiling() const;
    QList<QColor> colors() const;

    Form m_form;
    QList<Tone> m_tones;
    QList<QDate> m_weeks;
    TallyTable m_table;
};

} // namespace prdesk
