#pragma once

#include "diff/patchrows.h"

#include <QAbstractScrollArea>
#include <QHash>

#include <functional>

namespace prdesk {

/// The geometry of a diff of any size: where its rows are, and the widgets of its cards. Rows are measured, and cards
/// built, only as they come near the viewport.
class PatchCanvas : public QAbstractScrollArea
{
    Q_OBJECT

public:
    enum class Placement { InSight, Top, Upper };
    using CardMaker = std::function<QWidget *(const QString &key)>;

    /// Keeps the reader's place.
    void setFiles(const QList<PatchFile> &files);
    const QList<PatchFile> &files() const { return m_files; }
    const QList<PatchRow> &rows() const { return m_rows; }
    void setSideBySide(bool sideBySide);
    void setCardMaker(CardMaker maker) { m_makeCard = std::move(maker); }
    /// Builds it if need be.
    QWidget *card(const QString &key);

signals:
    void scrolled();

protected:
    /// An excerpt is as tall as its rows.
    PatchCanvas(PatchStyle style, QWidget *parent);

    bool isExcerpt() const { return m_style.excerpt; }
    /// -1 if there are no rows.
    int currentRow() const { return m_current; }
    /// Where the selection began; it reaches to the current row.
    int anchorRow() const { return m_anchor; }
    void select(int anchor, int current);

    // In the viewport's coordinates.
    QRect rowRect(int row) const;
    /// The nearest row; there must be one.
    int rowAt(int y) const;
    /// The heading that stays at the top, and where it is as the next pushes it out.
    std::pair<int, QRect> stickyHeading() const;

    void scrollToRow(int row, Placement placement);

    void resizeEvent(QResizeEvent *event) override;
    void scrollContentsBy(int, int) override;
    bool viewportEvent(QEvent *event) override;

private:
    void layOut(const QList<PatchFile> &files);
    void dropUnusedCards();
    int measure(int row);
    /// Measures the rows near `row`, and scrolls so that it is `y` below the top.
    void settle(int row, int y);
    void settleInPlace();
    void placeCards();
    QRect cardRect(int row) const;

    PatchStyle m_style;
    QList<PatchFile> m_files;
    QList<PatchRow> m_rows;
    QList<int> m_heights;
    QList<int> m_tops{0}; ///< of each row, and then the end
    int m_current = -1;
    int m_anchor = -1;
    bool m_settling = false;
    CardMaker m_makeCard;
    QHash<QString, QWidget *> m_cards;
    QHash<QString, int> m_cardRows;
};

} // namespace prdesk
