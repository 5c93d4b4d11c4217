#pragma once

#include "diff/patchcanvas.h"
#include "diff/rowpainter.h"

namespace prdesk {

/// A diff to read and to move in. It changes nothing itself, and signals what the reader asks for.
/// The arrows move and, with Shift, select; Ctrl+C copies.
class PatchView : public PatchCanvas
{
    Q_OBJECT

public:
    explicit PatchView(PatchStyle style = {}, QWidget *parent = nullptr);

    /// That of the current row if it is in sight, or else the one at the top; -1 if there is none.
    int currentFile() const;
    /// Empty unless the current row is a card, and in sight.
    QString currentCard() const;
    /// Side by side, those of the selected side. They are all of `selectedFile`.
    QList<ShownLine> selectedLines() const;
    int selectedFile() const { return rows()[currentRow()].file; }
    void setSought(const QString &text);

    void goToFile(int file, Placement placement = Placement::Top);
    void goToLine(int file, int line);
    void goToCard(const QString &key);
    // Each takes 1 for the next and -1 for the previous.
    void stepRow(int step, bool extend = false);
    void stepFile(int step);
    /// False if there is none that way.
    bool stepChange(int step);
    void goToEnd(int step);
    /// Does what a click on the current row would; on code, asks for a comment.
    void activate();

signals:
    void currentChanged();
    void foldToggled(int file);
    void viewedToggled(int file);
    void wholeFileToggled(int file);
    void noticeActivated(int file);
    void linesWanted(int file, prdesk::LineRange lines);
    /// On the selected lines.
    void commentWanted();
    void cardActivated(const QString &key);

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    struct Hit
    {
        int row = -1;
        RowButton button = RowButton::None;
        bool oldSide = false;

        bool operator==(const Hit &) const = default;
    };

    Hit hitAt(QPoint point) const;
    void hover(const Hit &hit);
    void press(int row, RowButton button);
    void moveTo(int row, bool extend = false);
    void goTo(int row, Placement placement, bool extend = false);
    /// The current row if it is in sight, or else the first that is.
    int startingRow() const;
    void turnPage(int step);
    void paintRow(QPainter *painter, int row, const QRect &rect) const;

    bool m_onOldSide = false;
    bool m_draggingComment = false;
    Hit m_hovered;
    QString m_sought;
};

} // namespace prdesk
