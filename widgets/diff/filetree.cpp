#include "diff/filetree.h"

#include "diff/rowpainter.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/icons.h"
#include "kit/labels.h"
#include "kit/shapes.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <memory>
#include <utility>

namespace prdesk {
namespace {

constexpr int FileIndexRole = Qt::UserRole;
constexpr int treeRowHeight = 26;

QString pathOfFile(const PatchFile &file)
{
    return file.change.path;
}

/// A folder that holds nothing but another shares its row.
void joinLoneFolders(QTreeWidgetItem *folder)
{
    while (folder->childCount() == 1 && folder->child(0)->childCount() > 0) {
        const std::unique_ptr<QTreeWidgetItem> lone(folder->takeChild(0));
        folder->setText(0, folder->text(0) + u'/' + lone->text(0));
        folder->addChildren(lone->takeChildren());
    }
    for (int index = 0; index < folder->childCount(); ++index)
        joinLoneFolders(folder->child(index));
}

/// Returns what is left of `rect` for the name.
QRect paintFileMarks(QPainter *painter, QRect rect, const PatchFile &file)
{
    const QRect icon(rect.left(), rect.top(), IconSize, rect.height());
    const Tone status = file.change.status == u"added"     ? Tone::Good
                        : file.change.status == u"removed" ? Tone::Bad
                                                           : Tone::Neutral;
    paintIcon(painter, icon, file.viewed ? u"check-circle"_s : u"file"_s,
              Theme::color(file.viewed ? Tone::Good : status));
    rect.setRight(rect.right() - Space::S
                  - paintChangeSize(painter, rect, file.change.additions, file.change.deletions));
    for (const Tone tone : {Tone::Accent, Tone::Warning, Tone::Bad}) {
        const auto count = std::ranges::count(file.cards, tone, &PatchCard::tone);
        if (count == 0)
            continue;
        const QColor color = Theme::color(tone);
        rect.setRight(rect.right()
                      - paintText(painter, rect, QString::number(count), TextRole::Small, color, Qt::AlignRight));
        paintIcon(painter, {rect.right() - IconSize, rect.top(), IconSize, rect.height()},
                  tone == Tone::Bad      ? u"x-circle"_s
                  : tone == Tone::Accent ? u"edit"_s
                                         : u"comment"_s,
                  color, Space::L);
        rect.setRight(rect.right() - IconSize - Space::Xs);
    }
    return rect;
}

} // namespace

FileTree::FileTree(QWidget *parent) : QTreeWidget(parent)
{
    dressTree(this);
    setHeaderHidden(true);
    setIndentation(Space::L);
    setExpandsOnDoubleClick(false);
    setAccessibleName(Tr::tr("Changed files"));
    const auto choose = [this](const QTreeWidgetItem *item) {
        if (item && item->childCount() == 0)
            emit fileChosen(item->data(0, FileIndexRole).toInt());
    };
    connect(this, &QTreeWidget::currentItemChanged, this, choose);
    connect(this, &QTreeWidget::itemClicked, this, [choose](QTreeWidgetItem *item) {
        item->setExpanded(!item->isExpanded());
        choose(item);
    });
}

void FileTree::setFiles(const QList<PatchFile> &files)
{
    if (!std::ranges::equal(std::exchange(m_files, files), files, {}, pathOfFile, pathOfFile))
        rebuild();
    viewport()->update();
}

void FileTree::rebuild()
{
    const QSignalBlocker noChoice(this);
    clear();
    m_items.clear();
    // Built apart from the view, which would otherwise hear of each item.
    QTreeWidgetItem root;
    QHash<QString, QTreeWidgetItem *> folders;
    for (const PatchFile &file : std::as_const(m_files)) {
        const QString &path = file.change.path;
        QTreeWidgetItem *item = &root;
        const auto addChild = [&](qsizetype start, qsizetype end) {
            auto *child = new QTreeWidgetItem(item, {inertLine(path.mid(start, end - start))});
            child->setSizeHint(0, {0, treeRowHeight});
            child->setToolTip(0, plainToolTip(path.left(end)));
            return child;
        };
        qsizetype start = 0;
        for (qsizetype end = 0; (end = path.indexOf(u'/', start)) >= 0; start = end + 1) {
            QTreeWidgetItem *&folder = folders[path.left(end)];
            item = folder = folder ? folder : addChild(start, end);
        }
        m_items << addChild(start, path.size());
        m_items.last()->setData(0, FileIndexRole, int(m_items.size()) - 1);
    }
    for (int index = 0; index < root.childCount(); ++index)
        joinLoneFolders(root.child(index));
    addTopLevelItems(root.takeChildren());
    expandAll();
}

void FileTree::markFile(int file)
{
    if (QTreeWidgetItem *item = m_items.value(file); item && item != currentItem() && !hasFocus()) {
        const QSignalBlocker onlyFollows(this);
        setCurrentItem(item);
    }
}

/// Letters are commands here, not a search.
void FileTree::keyPressEvent(QKeyEvent *event)
{
    event->text().isEmpty() ? QTreeWidget::keyPressEvent(event) : event->ignore();
}

void FileTree::drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const QTreeWidgetItem *item = itemFromIndex(index);
    const QRect row(Space::Xs, option.rect.top(), viewport()->width() - Space::M, option.rect.height());
    painter->save();
    if (item == currentItem())
        paintBox(painter, row, Theme::color(ColorRole::Selection), hasFocus() ? Theme::color(Tone::Accent) : QColor());
    QRect rect = row.adjusted(visualRect(index).left() + Space::Xs, 0, -Space::S, 0);
    bool quiet = true;
    if (item->childCount() > 0) {
        paintIcon(painter, {rect.left(), rect.top(), IconSize, rect.height()},
                  item->isExpanded() ? u"chevron-down"_s : u"chevron-right"_s, Theme::color(ColorRole::TextMuted));
    } else {
        const PatchFile &file = m_files[item->data(0, FileIndexRole).toInt()];
        rect = paintFileMarks(painter, rect, file);
        quiet = file.viewed;
    }
    rect.setLeft(rect.left() + IconSize + Space::Xs);
    paintText(painter, rect, fontMetrics().elidedText(item->text(0), Qt::ElideMiddle, rect.width()),
              quiet ? TextRole::Muted : TextRole::Body);
    painter->restore();
}

} // namespace prdesk
