#include "review/threadlist.h"

#include "domain/tr.h"
#include "kit/icons.h"
#include "kit/labels.h"
#include "kit/shapes.h"
#include "review/discussionlook.h"
#include "rules/review/answers.h"

#include <QListView>

#include <algorithm>

namespace prdesk {

void ThreadListModel::setDetail(const PullDetail &detail, const QString &viewer, const QDateTime &seenAt)
{
    if (std::exchange(m_number, detail.pull.number) != detail.pull.number)
        m_ranks.clear();
    QList<ThreadRow> rows;
    for (const Discussion &discussion : detail.discussions) {
        const Comment &first = discussion.comments.first();
        const Comment &last = discussion.comments.last();
        const QString opener = nameOrYou(first.author, viewer);
        Pill pill = statePill(detail.pull, discussion);
        if (const QString waits = waitsOnText(discussion, viewer);
            discussion.asked && !waits.isEmpty() && discussion.waitsOn.size() == 1)
            pill.text = waits;
        rows.append({.id = discussion.id,
                     .place = placeOf(discussion),
                     .excerpt = first.body.isEmpty() ? Tr::tr("%1 requested changes").arg(opener)
                                                     : Tr::tr("%1: %2").arg(opener, excerptOf(first)),
                     .pill = pill,
                     .open = discussion.isOpen(),
                     .unread = seenAt.isValid() && last.at > seenAt && last.author != viewer});
        if (discussion.isOpen() && !m_ranks.contains(discussion.id))
            m_ranks.insert(discussion.id, discussion.nit ? -1 : -2);
    }
    std::ranges::stable_sort(rows, {}, [this](const ThreadRow &row) { return m_ranks.value(row.id); });
    rows.append({.place = Tr::tr("All comments"), .excerpt = Tr::tr("Everything said outside the code")});
    setRows(std::move(rows));
}

void ThreadListModel::setRows(QList<ThreadRow> rows)
{
    if (!rows.isEmpty() && std::ranges::equal(rows, m_rows, {}, &ThreadRow::id, &ThreadRow::id)) {
        m_rows = std::move(rows);
        emit dataChanged(index(0), index(rowCount() - 1));
        return;
    }
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

int ThreadListModel::rowOf(const QString &id) const
{
    const auto found = std::ranges::find(m_rows, id, &ThreadRow::id);
    return found == m_rows.end() ? -1 : int(found - m_rows.begin());
}

int ThreadListModel::openRowBeside(int row, int direction) const
{
    const int count = rowCount();
    for (int step = 1; step <= count; ++step) {
        if (const int candidate = (row + direction * step + 2 * count) % count; m_rows[candidate].open)
            return candidate;
    }
    return -1;
}

int ThreadListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

QVariant ThreadListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || role != Qt::AccessibleTextRole)
        return {};
    const ThreadRow &row = m_rows[index.row()];
    return QStringList{row.place, row.pill.value_or(Pill()).text, row.excerpt}.join(u", ");
}

void ThreadRowDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const ThreadRow &row = static_cast<const ThreadListModel *>(index.model())->rows()[index.row()];
    const QRect box = option.rect.adjusted(Space::S, 1, -Space::S, -1);
    if (option.state & QStyle::State_Selected) {
        paintBox(painter, box, Theme::color(ColorRole::Selection),
                 option.state & QStyle::State_HasFocus ? Theme::color(Tone::Accent) : QColor());
    } else if (option.state & QStyle::State_MouseOver) {
        paintBox(painter, box, Theme::color(ColorRole::Hover));
    }

    QRect top = box.adjusted(Space::M, Space::Xs, -Space::M, -box.height() / 2);
    QRect bottom = box.adjusted(Space::M, box.height() / 2, -Space::M, -Space::Xs);
    if (row.pill) {
        const int width = pillSize(*row.pill).width();
        paintPill(painter, top.adjusted(top.width() - width, 0, 0, 0), *row.pill);
        top.setRight(top.right() - width - Space::S);
    }
    if (row.unread) {
        paintIcon(painter, bottom.adjusted(bottom.width() - IconSize, 0, 0, 0), u"dot"_s, Theme::color(Tone::Accent));
        bottom.setRight(bottom.right() - IconSize);
    }
    paintText(painter, top, row.place, row.open ? TextRole::Strong : TextRole::Body);
    paintText(painter, bottom, row.excerpt, TextRole::Small);
}

QSize ThreadRowDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const
{
    return {0, 2 * option.fontMetrics.height() + Space::Xl + Space::Xs};
}

void dressThreadList(QListView *view, ThreadListModel *model)
{
    view->setModel(model);
    view->setItemDelegate(new ThreadRowDelegate(view));
    view->setUniformItemSizes(true);
    view->setFrameShape(QFrame::NoFrame);
    view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->viewport()->setAttribute(Qt::WA_Hover);
}

} // namespace prdesk
