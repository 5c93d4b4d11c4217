#include "diff/patchcanvas.h"

#include "diff/rowpainter.h"

#include <QEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <algorithm>
#include <numeric>
#include <utility>

namespace prdesk {
namespace {

constexpr int widestCard = 860;

} // namespace

PatchCanvas::PatchCanvas(PatchStyle style, QWidget *parent) : QAbstractScrollArea(parent), m_style(style)
{
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that came and went would change the wrapping, and so whether it is needed.
    setVerticalScrollBarPolicy(style.excerpt ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(codeLineHeight());
}

void PatchCanvas::setSideBySide(bool sideBySide)
{
    if (std::exchange(m_style.sideBySide, sideBySide) != sideBySide)
        setFiles(m_files);
}

void PatchCanvas::setFiles(const QList<PatchFile> &files)
{
    // The current row holds still if it is in sight.
    const bool inSight = m_current >= 0 && viewport()->rect().intersects(rowRect(m_current));
    const int held = m_rows.isEmpty() ? -1 : inSight ? m_current : rowAt(0);
    const int y = held < 0 ? 0 : rowRect(held).top();
    const auto identify = [this](int row) { return row < 0 ? RowIdentity() : identityOf(m_files, m_rows[row]); };
    const RowIdentity heldRow = identify(held);
    const RowIdentity anchor = identify(m_anchor);
    const RowIdentity current = identify(m_current);

    layOut(files);
    const auto find = [this](const RowIdentity &row) { return m_rows.isEmpty() ? -1 : findRow(m_files, m_rows, row); };
    m_anchor = find(anchor);
    m_current = find(current);
    dropUnusedCards();
    const int row = std::max(find(heldRow), 0);
    settle(row, m_rows.value(row).kind == PatchRow::Kind::Heading ? std::max(y, 0) : y);
}

void PatchCanvas::layOut(const QList<PatchFile> &files)
{
    m_files = files;
    m_rows = layOutPatch(m_files, m_style);
    m_heights.resize(m_rows.size());
    m_cardRows.clear();
    for (int index = 0; const PatchRow &row : std::as_const(m_rows)) {
        if (row.kind == PatchRow::Kind::Card)
            m_cardRows.insert(m_files.at(row.file).cards[row.item].key, index);
        m_heights[index++] = heightOfRow(m_files.at(row.file), row);
    }
    m_tops.clear();
}

void PatchCanvas::dropUnusedCards()
{
    for (const QString &key : m_cards.keys()) {
        if (m_cardRows.contains(key))
            continue;
        QWidget *card = m_cards.take(key);
        if (card->isAncestorOf(window()->focusWidget()))
            setFocus();
        card->hide();
        card->deleteLater();
    }
}

QWidget *PatchCanvas::card(const QString &key)
{
    if (!m_cards.contains(key) && m_cardRows.contains(key)) {
        QWidget *made = m_makeCard(key);
        m_cards.insert(key, made);
        made->setParent(viewport());
        made->move(0, -QWIDGETSIZE_MAX);
        made->show();
    }
    return m_cards.value(key);
}

void PatchCanvas::select(int anchor, int current)
{
    m_anchor = anchor;
    m_current = current;
    viewport()->update();
}

QRect PatchCanvas::rowRect(int row) const
{
    return {0, m_tops[row] - verticalScrollBar()->value(), viewport()->width(), m_heights[row]};
}

int PatchCanvas::rowAt(int y) const
{
    const auto after = std::ranges::upper_bound(m_tops, y + verticalScrollBar()->value());
    return std::clamp(int(after - m_tops.begin()) - 1, 0, int(m_rows.size()) - 1);
}

std::pair<int, QRect> PatchCanvas::stickyHeading() const
{
    const auto [heading, next] = rowsOfFile(m_rows, m_rows[rowAt(0)].file);
    const int end =
        m_tops[m_rows[next - 1].kind == PatchRow::Kind::Margin ? next - 1 : next] - verticalScrollBar()->value();
    return {heading, {0, std::min(end - FileHeadingHeight, 0), viewport()->width(), FileHeadingHeight}};
}

void PatchCanvas::scrollToRow(int row, Placement placement)
{
    const int covered = m_rows[row].kind == PatchRow::Kind::Heading || isExcerpt() ? 0 : FileHeadingHeight;
    const int lowest = std::max(covered, viewport()->height() - measure(row) - 2 * codeLineHeight());
    const int y = rowRect(row).top();
    const int belowHeading = m_tops[row] - m_tops[rowsOfFile(m_rows, m_rows[row].file).first];
    settle(row, placement == Placement::Top ? covered
                : placement == Placement::InSight
                    ? std::clamp(y, covered, lowest)
                    : std::clamp(std::min(viewport()->height() / 4, belowHeading), covered, lowest));
}

QRect PatchCanvas::cardRect(int row) const
{
    const int left = viewport()->width() > widestCard / 2 ? 2 * lineNumberWidth() : Space::M;
    return {left, rowRect(row).top() + Space::S, std::min(viewport()->width() - left - Space::L, widestCard),
            m_heights[row] - 2 * Space::S};
}

int PatchCanvas::measure(int row)
{
    const PatchRow &measured = m_rows.at(row);
    const PatchFile &file = m_files.at(measured.file);
    if (measured.kind != PatchRow::Kind::Card)
        return heightOfRow(file, measured, viewport()->width());
    const QWidget *widget = card(file.cards[measured.item].key);
    return 2 * Space::S
           + (widget->hasHeightForWidth() ? widget->heightForWidth(cardRect(row).width())
                                          : widget->sizeHint().height());
}

void PatchCanvas::settle(int row, int y)
{
    const QScopedValueRollback settling(m_settling, true);
    const auto sumUp = [this] {
        m_tops.fill(0, m_heights.size() + 1);
        std::partial_sum(m_heights.cbegin(), m_heights.cend(), m_tops.begin() + 1);
    };
    if (m_tops.isEmpty())
        sumUp();
    const int reach = isExcerpt() ? QWIDGETSIZE_MAX : 3 * viewport()->height() / 2;
    bool changed = false;
    for (const int step : {1, -1}) {
        for (int near = step > 0 ? row : row - 1, passed = 0; near >= 0 && near < m_rows.size() && passed < reach;
             near += step) {
            const int height = measure(near);
            changed |= std::exchange(m_heights[near], height) != height;
            passed += height;
        }
    }
    if (changed)
        sumUp();
    if (isExcerpt())
        setFixedHeight(m_tops.last() + 2 * frameWidth());
    verticalScrollBar()->setPageStep(viewport()->height() - FileHeadingHeight);
    verticalScrollBar()->setRange(0, isExcerpt() ? 0 : m_tops.last() - viewport()->height());
    verticalScrollBar()->setValue(m_tops[row] - y);
    placeCards();
    viewport()->update();
    emit scrolled();
}

void PatchCanvas::settleInPlace()
{
    if (!m_settling && !m_rows.isEmpty())
        settle(rowAt(0), rowRect(rowAt(0)).top());
}

void PatchCanvas::placeCards()
{
    for (const auto &[key, widget] : std::as_const(m_cards).asKeyValueRange()) {
        const QRect rect = cardRect(m_cardRows.value(key));
        const int covered = std::max(stickyHeading().second.bottom() + 1 - rect.top(), 0);
        // Hiding it would take the focus from a half-written comment.
        if (covered >= rect.height() || rect.top() > viewport()->height()) {
            widget->setGeometry({QPoint(0, viewport()->height()), rect.size()});
            continue;
        }
        widget->setGeometry(rect);
        widget->setMask(covered > 0 ? QRegion(0, covered, rect.width(), rect.height()) : QRegion());
    }
}

void PatchCanvas::resizeEvent(QResizeEvent *)
{
    settleInPlace();
}

void PatchCanvas::scrollContentsBy(int, int)
{
    settleInPlace();
}

bool PatchCanvas::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::LayoutRequest) {
        settleInPlace();
        // An editor that grows must not leave the viewport.
        for (const auto &[key, widget] : QHash(m_cards).asKeyValueRange()) {
            const int row = m_cardRows.value(key);
            if (widget->isAncestorOf(window()->focusWidget()) && viewport()->rect().intersects(rowRect(row))
                && rowRect(row).bottom() > viewport()->height())
                settle(row, viewport()->height() - m_heights[row]);
        }
    }
    return QAbstractScrollArea::viewportEvent(event);
}

} // namespace prdesk
