#pragma once

#include "items/notes/outlinemodel.h"
#include "rules/notes/document.h"

#include <QAbstractScrollArea>

class QTextLayout;

namespace prdesk {

/// The notes as they will be read. Only the lines in sight are laid out, so their number does not matter.
class NotesPreview : public QAbstractScrollArea
{
    Q_OBJECT

public:
    NotesPreview();

    void setOutline(std::shared_ptr<const NotesOutline> outline);
    /// Marks the line of this place, and scrolls to it if it is out of sight.
    void showPlace(const OutlineModel::Place &place, bool scroll);
    const QList<NotesBlock> &blocks() const { return m_blocks; }

signals:
    void placeClicked(const prdesk::OutlineModel::Place &place);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    /// The column that the text runs in.
    QRect textColumn() const;
    /// Gives the block's height, margins included.
    int layOut(qsizetype block, QTextLayout &layout) const;
    void paintBlock(QPainter &painter, qsizetype block, const QTextLayout &layout, const QRect &rect) const;
    void guessHeights();
    void measureFrom(qsizetype block, int height);
    void sumHeights();
    qsizetype blockAt(int y) const;

    std::shared_ptr<const NotesOutline> m_outline;
    QList<NotesBlock> m_blocks;
    QList<int> m_heights; ///< guessed, until a block has been in sight
    QList<int> m_tops;
    qsizetype m_marked = -1;
};

} // namespace prdesk
