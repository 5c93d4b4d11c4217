#pragma once

#include "kit/theme.h"
#include "rules/stats/statistics.h"

#include <QWidget>

namespace prdesk {

/// A figure whose marks each stand for some pull requests, and open them on a click or Enter.
class Chart : public QWidget
{
    Q_OBJECT

public:
    struct Mark
    {
        QRect rect;
        Tally tally;
        QString name;
        QColor fill;  ///< invalid for a mark that the frame draws, such as a row's name
        QString text; ///< inside it, if there is room
    };

    /// None is empty.
    QList<Mark> marks() const;

signals:
    void opened(const QString &terms);

protected:
    /// `meaning` says what it shows, to a screen reader.
    Chart(const QString &name, const QString &meaning, QString emptyText);

    virtual QList<Mark> layOutMarks() const = 0;
    /// All but the marks: axes, names and the legend.
    virtual void paintFrame(QPainter *painter) const = 0;
    /// Call it when the data has changed.
    void renew(int height);
    void setEmptyText(const QString &text) { m_emptyText = text; }

    static constexpr int lineHeight = 24;
    QRect lineRect(qsizetype line) const { return {0, int(line) * lineHeight, width(), lineHeight}; }
    static constexpr int weekAxisHeight = 20;
    /// Dates below `plot`, which the weeks share evenly.
    void paintWeekAxis(QPainter *painter, const QList<QDate> &weeks, const QRect &plot) const;
    static constexpr int legendHeight = 24;
    void paintLegend(QPainter *painter, const QStringList &names, const QList<QColor> &colors) const;
    /// The accent, from faint at 0 to full at 1.
    static QColor heat(double share);
    static int widestText(const QStringList &texts, TextRole role);

    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    qsizetype markAt(QPoint point) const;
    void setCurrent(qsizetype mark, bool byKey);

    QString m_meaning;
    QString m_emptyText;
    bool m_counted = false; ///< until then it is blank, since its empty text would be untrue
    qsizetype m_current = -1;
};

} // namespace prdesk
