#include "diff/patchview.h"

#include "domain/tr.h"

#include <QPainter>
#include <QScrollBar>

#include <algorithm>

namespace prdesk {
namespace {

constexpr int revealedAtOnce = 20;

} // namespace

PatchView::PatchView(PatchStyle style, QWidget *parent) : PatchCanvas(style, parent)
{
    setAccessibleName(Tr::tr("Diff"));
    setFrameShape(QFrame::NoFrame);
    viewport()->setMouseTracking(!style.excerpt);
    connect(this, &PatchCanvas::scrolled, this, [this] { m_hovered = {}; });
}

int PatchView::startingRow() const
{
    const QRect uncovered = viewport()->rect().adjusted(0, isExcerpt() ? 0 : FileHeadingHeight - 1, 0, 0);
    return uncovered.intersects(rowRect(currentRow())) ? currentRow() : rowAt(uncovered.top());
}

int PatchView::currentFile() const
{
    return rows().isEmpty() ? -1 : rows()[startingRow()].file;
}

QString PatchView::currentCard() const
{
    return rows().isEmpty() || startingRow() != currentRow() ? QString()
                                                             : identityOf(files(), rows()[currentRow()]).card;
}

QList<ShownLine> PatchView::selectedLines() const
{
    QList<ShownLine> lines;
    for (int index = std::min(anchorRow(), currentRow()); index >= 0 && index <= std::max(anchorRow(), currentRow());
         ++index) {
        const PatchRow &row = rows()[index];
        // A lone line is meant even from the empty side beside it.
        const bool oldSide =
            anchorRow() == currentRow() && std::min(row.item, row.oldItem) < 0 ? row.item < 0 : m_onOldSide;
        if (const int line = oldSide ? row.oldItem : row.item; row.isCode() && line >= 0)
            lines << files()[row.file].lines[line];
    }
    return lines;
}

void PatchView::setSought(const QString &text)
{
    m_sought = text;
    viewport()->update();
}

void PatchView::moveTo(int row, bool extend)
{
    if (extend && rows()[row].file != rows()[anchorRow()].file)
        return;
    select(extend ? anchorRow() : row, row);
    setAccessibleDescription(describeRow(files()[rows()[row].file], rows()[row]));
    emit currentChanged();
}

void PatchView::goTo(int row, Placement placement, bool extend)
{
    scrollToRow(row, placement);
    moveTo(row, extend);
}

void PatchView::goToFile(int file, Placement placement)
{
    if (const auto [heading, next] = rowsOfFile(rows(), file); heading < next)
        goTo(heading, placement);
}

void PatchView::goToLine(int file, int line)
{
    const auto found = std::ranges::find_if(rows(), [=](const PatchRow &row) {
        return row.file == file && row.isCode() && (row.item == line || row.oldItem == line);
    });
    if (found == rows().end())
        return goToFile(file);
    m_onOldSide = found->item != line;
    goTo(int(found - rows().begin()), Placement::Upper);
}

void PatchView::goToCard(const QString &key)
{
    const auto found = std::ranges::find_if(rows(), [&](const PatchRow &row) {
        return row.kind == PatchRow::Kind::Card && files()[row.file].cards[row.item].key == key;
    });
    if (found == rows().end())
        return;
    const int row = int(found - rows().begin());
    goTo(row, viewport()->rect().contains(rowRect(row).topLeft()) ? Placement::InSight : Placement::Upper);
}

void PatchView::stepRow(int step, bool extend)
{
    if (rows().isEmpty())
        return;
    // A card taller than the viewport is read to its end first.
    const QRect rect = rowRect(currentRow());
    if (step > 0 && rect.top() < viewport()->height() / 2 && rect.bottom() > viewport()->height())
        return verticalScrollBar()->setValue(verticalScrollBar()->value() + 3 * codeLineHeight());
    int row = (extend ? currentRow() : startingRow()) + step;
    if (rows().value(row).kind == PatchRow::Kind::Margin)
        row += step;
    if (row >= 0 && row < rows().size())
        goTo(row, Placement::InSight, extend);
}

void PatchView::stepFile(int step)
{
    if (rows().isEmpty())
        return;
    const bool backToHeading = step < 0 && rows()[startingRow()].kind != PatchRow::Kind::Heading;
    goToFile(std::max(currentFile() + (backToHeading ? 0 : step), 0));
}

bool PatchView::stepChange(int step)
{
    const auto isChange = [this](int index) {
        const PatchRow &row = rows()[index];
        return row.isCode() && files()[row.file].lines[std::max(row.item, row.oldItem)].isChange();
    };
    for (int row = rows().isEmpty() ? -1 : startingRow() + step; row > 0 && row < rows().size(); row += step) {
        int before = row - 1;
        while (rows()[before].kind == PatchRow::Kind::Card)
            --before;
        if (isChange(row) && !isChange(before)) {
            goTo(row, Placement::Upper);
            return true;
        }
    }
    return false;
}

void PatchView::goToEnd(int step)
{
    if (!rows().isEmpty())
        goTo(step < 0 ? 0 : int(rows().size()) - (rows().last().kind == PatchRow::Kind::Margin ? 2 : 1),
             Placement::Top);
}

void PatchView::turnPage(int step)
{
    const int y = rowRect(startingRow()).center().y();
    verticalScrollBar()->setValue(verticalScrollBar()->value() + step * verticalScrollBar()->pageStep());
    moveTo(rowAt(std::clamp(y, FileHeadingHeight, std::max(viewport()->height(), FileHeadingHeight))));
}

void PatchView::activate()
{
    if (rows().isEmpty())
        return;
    const PatchRow row = rows()[currentRow()];
    scrollToRow(currentRow(), Placement::InSight);
    if (row.isCode() || anchorRow() != currentRow()) {
        emit commentWanted();
    } else if (row.kind == PatchRow::Kind::Card) {
        emit cardActivated(currentCard());
    } else if (row.kind == PatchRow::Kind::Gap) {
        press(currentRow(),
              row.item == files()[row.file].lines.size() - 1 ? RowButton::RevealBelow : RowButton::RevealAbove);
    } else {
        press(currentRow(),
              buttonOfRow(files()[row.file], row, rowRect(currentRow()), rowRect(currentRow()).topLeft()));
    }
}

void PatchView::press(int row, RowButton button)
{
    const int file = rows()[row].file;
    const LineRange hidden = files()[file].lines.value(rows()[row].item).hidden;
    switch (button) {
    case RowButton::Fold:
        emit foldToggled(file);
        break;
    case RowButton::WholeFile:
        emit wholeFileToggled(file);
        break;
    case RowButton::Viewed:
        emit viewedToggled(file);
        break;
    case RowButton::Notice:
        emit noticeActivated(file);
        break;
    case RowButton::RevealBelow:
        emit linesWanted(file, {hidden.first, std::min(hidden.first + revealedAtOnce - 1, hidden.last)});
        break;
    case RowButton::RevealAbove:
        emit linesWanted(file, {std::max(hidden.last - revealedAtOnce + 1, hidden.first), hidden.last});
        break;
    case RowButton::RevealAll:
        emit linesWanted(file, hidden);
        break;
    case RowButton::Comment:
    case RowButton::None:
        break;
    }
}

void PatchView::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), Theme::color(ColorRole::Surface));
    if (rows().isEmpty())
        return;
    for (int row = rowAt(0); row <= rowAt(viewport()->height()); ++row)
        paintRow(&painter, row, rowRect(row));
    if (const auto [heading, rect] = stickyHeading(); !isExcerpt())
        paintRow(&painter, heading, rect);
}

void PatchView::paintRow(QPainter *painter, int row, const QRect &rect) const
{
    const PatchRow &shown = rows()[row];
    const PatchFile &file = files()[shown.file];
    const bool hovered = row == m_hovered.row;
    paintPatchRow(
        painter, rect, file, shown,
        {.hovered = hovered ? m_hovered.button : RowButton::None, .excerpt = isExcerpt(), .sought = m_sought});
    if (row >= std::min(anchorRow(), currentRow()) && row <= std::max(anchorRow(), currentRow())
        && (hasFocus() || !isExcerpt())) {
        const QRect cell = cellOf(shown, rect, m_onOldSide).rect;
        QColor wash = Theme::color(Tone::Accent);
        wash.setAlpha(hasFocus() ? 255 : 90);
        painter->fillRect(QRect(cell.topLeft(), QSize(3, cell.height())), wash);
        wash.setAlpha(hasFocus() ? 36 : 16);
        if (shown.isCode() || shown.kind == PatchRow::Kind::Gap)
            painter->fillRect(cell, wash);
    }
    const int line = m_hovered.oldSide ? shown.oldItem : shown.item;
    if (hovered && shown.isCode() && line >= 0 && file.lines[line].hunk >= 0)
        paintCommentButton(painter, cellOf(shown, rect, m_hovered.oldSide));
}

} // namespace prdesk
