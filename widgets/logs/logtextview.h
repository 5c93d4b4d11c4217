#pragma once

#include "live/resultfiles/logpages.h"

#include <QAbstractScrollArea>

namespace prdesk {

/// The text of a log with line numbers. Only the lines in sight are read, laid out and painted.
class LogTextView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit LogTextView(QWidget *parent = nullptr);

    void setLog(LogPages *pages);
    /// Sorted.
    void setErrorLines(const QList<qint64> &lines);
    void setHighlight(const QString &text);

    /// 0 until there is one.
    qint64 currentLine() const { return m_caret.line; }
    /// Whether it is still as it opened.
    bool isUnmoved() const;
    /// Makes the line current, and brings it into sight with some lines before it.
    void goToLine(qint64 line);
    /// The selection, or else the current line.
    void copy();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    int lineHeight() const;
    int gutterWidth() const;
    int textLeft() const;
    int rowsInSight() const;
    qint64 topLine() const;
    LogPosition positionAt(const QPoint &point) const;
    void paintLine(QPainter &painter, qint64 line, const QRect &row);
    void paintErrorMap(QPainter &painter) const;
    void moveCaret(LogPosition position, bool selecting);
    void selectAll();
    void revealHighlight();
    void updateScrollBars();

    LogPages *m_pages = nullptr;
    QList<qint64> m_errors;
    QString m_highlight;
    LogPosition m_caret;
    LogPosition m_anchor;
    int m_widest = 0; ///< of the lines seen so far
    bool m_revealing = false;
};

} // namespace prdesk
