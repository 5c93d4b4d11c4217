#pragma once

#include "domain/report.h"

#include <QWidget>

namespace prdesk {

/// A numeric failure's worst differences against what the test allows, on a logarithmic scale.
class ToleranceChart : public QWidget
{
    Q_OBJECT

public:
    explicit ToleranceChart(const Mismatch &mismatch, QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Line
    {
        QString label;
        QString text;
        double filled = 0;  ///< of the bar, from 0 to 1
        double allowed = 0; ///< likewise
    };

    void addDifference(const QString &label, std::optional<double> difference, std::optional<double> limit);

    QList<Line> m_lines;
};

} // namespace prdesk
