#pragma once

#include "domain/findings.h"

#include <QWidget>

namespace prdesk {

/// A benchmark's runs on the base branch, then its value in the pull request, over the band that counts as no change.
class TrendChart : public QWidget
{
    Q_OBJECT

public:
    struct Content
    {
        QList<TrendPoint> trunk;
        Comparison comparison;
        QString branch;
        double bandPct = 0;
    };

    explicit TrendChart(QWidget *parent = nullptr);

    void setContent(const Content &content);
    const Content &content() const { return m_content; }

    QSize sizeHint() const override { return {320, 170}; }

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QRect plotArea() const;
    /// The pull request's own value has the index after the trunk's last.
    QPointF position(qsizetype index, double value) const;
    QString valueText(double value) const;
    QString runText(qsizetype index) const;
    void paintMarkedRun(QPainter *painter) const;
    void paintScale(QPainter *painter) const;
    void paintRuns(QPainter *painter) const;

    Content m_content;
    qsizetype m_marked = 0; ///< the run that the arrow keys have come to
    double m_low = 0;
    double m_high = 1;
};

} // namespace prdesk
