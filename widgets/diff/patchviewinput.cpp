#include "diff/patchview.h"
#include "domain/tr.h"
#include "kit/desktop.h"

#include <QHelpEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QToolTip>

#include <utility>

namespace prdesk {
namespace {

QString toolTipOf(RowButton button)
{
    switch (button) {
    case RowButton::WholeFile:
        return Tr::tr("Show the whole file, or only its changes");
    case RowButton::RevealBelow:
    case RowButton::RevealAbove:
        return Tr::tr("Show more lines");
    case RowButton::Comment:
        return Tr::tr("Click to comment, or drag over several lines");
    default:
        return {};
    }
}

} // namespace

void PatchView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (rows().isEmpty())
        return event->ignore();
    if (event->matches(QKeySequence::Copy)) {
        QStringList lines;
        for (const ShownLine &line : selectedLines())
            lines << line.text;
        copyToClipboard(lines.isEmpty() ? files()[currentFile()].change.path : lines.join(u'\n'));
    } else if (key == Qt::Key_Down || key == Qt::Key_Up) {
        stepRow(key == Qt::Key_Down ? 1 : -1, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        m_onOldSide = key == Qt::Key_Left;
        viewport()->update();
    } else if (key == Qt::Key_PageDown || key == Qt::Key_PageUp || key == Qt::Key_Space) {
        turnPage(key == Qt::Key_PageUp || event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        goToEnd(key == Qt::Key_End ? 1 : -1);
    } else {
        event->ignore();
    }
}

PatchView::Hit PatchView::hitAt(QPoint point) const
{
    if (rows().isEmpty() || point.y() > rowRect(int(rows().size()) - 1).bottom())
        return {};
    auto [row, rect] = stickyHeading();
    if (isExcerpt() || !rect.contains(point)) {
        row = rowAt(point.y());
        rect = rowRect(row);
    }
    return {row, isExcerpt() ? RowButton::None : buttonOfRow(files()[rows()[row].file], rows()[row], rect, point),
            rows()[row].kind == PatchRow::Kind::CodePair && point.x() < rect.center().x()};
}

void PatchView::hover(const Hit &hit)
{
    if (std::exchange(m_hovered, hit) == hit)
        return;
    viewport()->setCursor(hit.button == RowButton::None ? Qt::ArrowCursor : Qt::PointingHandCursor);
    viewport()->update();
}

void PatchView::mousePressEvent(QMouseEvent *event)
{
    const Hit hit = hitAt(event->position().toPoint());
    if (hit.row < 0 || event->button() != Qt::LeftButton)
        return;
    const bool extend = event->modifiers().testFlag(Qt::ShiftModifier);
    m_onOldSide = extend ? m_onOldSide : hit.oldSide;
    m_draggingComment = hit.button == RowButton::Comment;
    if (rows()[hit.row].kind == PatchRow::Kind::Heading)
        scrollToRow(hit.row, Placement::InSight);
    moveTo(hit.row, extend);
    press(hit.row, hit.button);
}

void PatchView::mouseMoveEvent(QMouseEvent *event)
{
    const QPoint point = event->position().toPoint();
    if (!event->buttons().testFlag(Qt::LeftButton))
        return hover(hitAt(point));
    if (rows().isEmpty() || !rows()[anchorRow()].isCode())
        return;
    hover({});
    const int row = rowAt(point.y());
    if (!viewport()->rect().contains(0, point.y()))
        scrollToRow(row, Placement::InSight);
    moveTo(row, true);
}

void PatchView::mouseReleaseEvent(QMouseEvent *)
{
    if (std::exchange(m_draggingComment, false))
        emit commentWanted();
}

void PatchView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (const Hit hit = hitAt(event->position().toPoint()); hit.row >= 0 && rows()[hit.row].isCode())
        emit commentWanted();
    else
        mousePressEvent(event);
}

bool PatchView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave)
        hover({});
    if (event->type() != QEvent::ToolTip)
        return PatchCanvas::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), toolTipOf(hitAt(help->pos()).button), this);
    return true;
}

} // namespace prdesk
