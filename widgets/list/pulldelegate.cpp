#include "list/pulldelegate.h"

#include "domain/tr.h"
#include "kit/icons.h"
#include "kit/labels.h"
#include "kit/shapedtext.h"
#include "list/pullpills.h"
#include "list/statusmarks.h"
#include "rules/review/turns.h"

#include <QHelpEvent>
#include <QPainter>
#include <QTableView>
#include <QToolTip>

#include <algorithm>

namespace prdesk {
namespace {

constexpr int LongWaitDays = 7;

QRect takeLeft(QRect &rect, int width, int gap)
{
    const QRect taken(rect.x(), rect.y(), width, rect.height());
    rect.setLeft(rect.left() + width + gap);
    return taken;
}

void paintNumberCell(QPainter *painter, QRect rect, const PullSummary &pull)
{
    const QRect dot = takeLeft(rect, IconSize, 0);
    if (pull.unread)
        paintIcon(painter, dot, u"dot"_s, Theme::color(ColorRole::AccentFill), 12);
    const StatusMark state = pull.snoozed ? StatusMark{u"snooze"_s} : stateMark(pull);
    paintIcon(painter, takeLeft(rect, IconSize, Space::S), state.icon, Theme::color(state.tone));
    paintText(painter, rect, specOf(ListColumn::Number).text(pull), TextRole::Small);
}

void paintTurnCell(QPainter *painter, QRect rect, const PullSummary &pull)
{
    QString reason = specOf(ListColumn::Turn).text(pull);
    reason.replace(0, 1, reason.left(1).toUpper());
    if (pull.turn.who == Turn::Who::None) {
        paintText(painter, rect, reason, TextRole::Small);
        return;
    }
    const StatusMark mark = turnMark(pull.turn);
    paintIcon(painter, takeLeft(rect, 14, Space::S), mark.icon, Theme::color(mark.tone), 14);
    takeLeft(rect, paintText(painter, rect, reason, TextRole::Small, Theme::color(ColorRole::Text)), Space::S);
    const bool isViewer = !pull.turn.viewer.isEmpty();
    const qsizetype others = pull.turn.logins.size() + pull.turn.teams.size() - 1;
    const QString who = isViewer && others > 0 ? Tr::tr("You +%1").arg(others) : turnWhoText(pull.turn);
    if (rect.width() >= (isViewer ? Space::Xxl : 2 * Space::Xxl))
        paintText(painter, rect, who, TextRole::Caption, isViewer ? Theme::color(Tone::Accent) : QColor());
}

void paintStatusCell(QPainter *painter, QRect rect, const PullSummary &pull, ListColumn column)
{
    const StatusMark mark = columnMark(pull, column);
    if (mark.icon.isEmpty())
        return;
    const QColor color = mark.quiet ? Theme::color(ColorRole::TextFaint) : Theme::color(mark.tone);
    const QString text = specOf(column).text(pull);
    const QString figure = text.size() > 2 ? u"99+"_s : text;
    // A wide figure takes the margin rather than be elided.
    const int needed = 14 + 3 + shapeText(figure, TextRole::Caption).width;
    rect.setLeft(rect.left() + std::clamp(rect.width() - needed, 0, Space::M));
    paintIcon(painter, takeLeft(rect, 14, 3), mark.icon, color, 14);
    rect.setWidth(needed);
    paintText(painter, rect, figure, TextRole::Caption, color);
}

} // namespace

PullDelegate::PullDelegate(const PullListModel &model, QTableView *view)
    : QStyledItemDelegate(view), m_model(model), m_view(view)
{}

void PullDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    painter->save();
    if (const SummaryPtr pull = m_model.pullAt(index.row())) {
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, Theme::color(ColorRole::Selection));
        else if (index.row() == m_hoveredRow)
            painter->fillRect(option.rect, Theme::color(ColorRole::Sunken));
        if (index.column() == 0 && index.row() == m_view->currentIndex().row() && m_view->hasFocus())
            painter->fillRect(QRect(option.rect.topLeft(), QSize(2, option.rect.height())),
                              Theme::color(ColorRole::AccentFill));
        paintCell(painter, option.rect, *pull, ListColumn(index.column()));
    } else {
        paintHeading(painter, option.rect, index.row());
    }
    painter->restore();
}

void PullDelegate::paintCell(QPainter *painter, const QRect &cell, const PullSummary &pull, ListColumn column) const
{
    const QRect rect = cell.adjusted(Space::M, 0, -Space::Xxs, 0);
    const ColumnSpec &spec = specOf(column);
    switch (spec.look) {
    case CellLook::Number:
        return paintNumberCell(painter, cell, pull);
    case CellLook::Title:
        return paintTitle(painter, rect, pull);
    case CellLook::Categories:
        paintPills(painter, rect, classPillsOf(pull, Facet::Category, m_model.taxonomy()));
        return;
    case CellLook::Types:
        paintPills(painter, rect, classPillsOf(pull, Facet::Type, m_model.taxonomy()));
        return;
    case CellLook::Text:
        paintText(painter, rect, spec.text(pull), TextRole::Small);
        return;
    case CellLook::Turn:
        return paintTurnCell(painter, rect, pull);
    case CellLook::Age: {
        const bool overdue = pull.turn.since.daysTo(QDateTime::currentDateTimeUtc()) >= LongWaitDays;
        paintText(painter, cell.adjusted(0, 0, -Space::L, 0), spec.text(pull), TextRole::Small,
                  overdue ? Theme::color(Tone::Warning) : QColor(), Qt::AlignRight);
        return;
    }
    case CellLook::Status:
        paintStatusCell(painter, cell, pull, column);
    }
}

void PullDelegate::paintTitle(QPainter *painter, const QRect &rect, const PullSummary &pull) const
{
    // The title comes first; labels take what it leaves.
    QRect rest = rect;
    if (!pull.problem.isEmpty())
        paintIcon(painter, takeLeft(rest, 14, Space::S), u"warning"_s, Theme::color(Tone::Warning), 14);
    takeLeft(rest, paintText(painter, rest, pull.title, pull.unread ? TextRole::Strong : TextRole::Body), Space::M);
    const QList<Pill> labels = labelPillsOf(pull, m_labels);
    if (!labels.isEmpty() && rest.width() >= std::min(pillsWidth(labels), 4 * Space::Xxl))
        paintPills(painter, rest, labels);
}

void PullDelegate::paintHeading(QPainter *painter, const QRect &cell, int row) const
{
    // Each cell shows its own part of a heading that runs across them all.
    painter->setClipRect(cell);
    painter->fillRect(cell, Theme::color(ColorRole::Sunken));
    const PullListModel::Heading heading = m_model.headingAt(row);
    QRect rest(IconSize, cell.y(), m_view->viewport()->width(), cell.height());
    paintIcon(painter, takeLeft(rest, IconSize, Space::S), heading.collapsed ? u"chevron-right"_s : u"chevron-down"_s,
              Theme::color(Tone::Neutral), 12);
    takeLeft(rest, paintText(painter, rest, heading.title, TextRole::Strong), Space::M);
    paintText(painter, rest, QLocale().toString(heading.count), TextRole::Small);
}

bool PullDelegate::helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                             const QModelIndex &index)
{
    if (event->type() != QEvent::ToolTip)
        return false;
    QToolTip::showText(event->globalPos(), plainToolTip(index.data(Qt::ToolTipRole).toString()), view->viewport(),
                       option.rect);
    return true;
}

} // namespace prdesk
