#include "shell/sidebar.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/icons.h"
#include "kit/labels.h"
#include "kit/pills.h"
#include "kit/shapes.h"

#include <QKeyEvent>
#include <QListWidget>
#include <QMenu>
#include <QSettings>
#include <QStyledItemDelegate>

namespace prdesk {
namespace {

enum SidebarRole { IconRole = Qt::UserRole, CountRole, ActiveRole, SwatchRole, ViewRole, SectionRole, PageRole };

class SidebarDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    static bool isHeading(const QModelIndex &index)
    {
        return index.data(SectionRole).isValid() && !index.data(ViewRole).isValid();
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return {0, std::max(ControlHeight, option.fontMetrics.height() + Space::M) + (isHeading(index) ? Space::M : 0)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const bool active = index.data(ActiveRole).toBool();
        const QRect box = option.rect.adjusted(Space::M, isHeading(index) ? Space::M : 0, -Space::M, 0);
        const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
        paintBox(painter, box,
                 active    ? Theme::color(ColorRole::Selection)
                 : hovered ? Theme::color(ColorRole::Hover)
                           : QColor(),
                 option.state.testFlag(QStyle::State_HasFocus) ? Theme::color(ColorRole::AccentFill) : QColor());
        QRect rest = box.adjusted(Space::M, 0, -Space::M, 0);
        const QString title = index.data().toString();
        const QString icon = index.data(IconRole).toString();
        const QColor quiet = Theme::color(active ? Tone::Accent : Tone::Neutral);
        if (isHeading(index)) {
            const int width = paintText(painter, rest, title, TextRole::Caption);
            paintIcon(painter, {rest.x() + width + Space::Xs, rest.y(), 10, rest.height()}, icon, quiet, 10);
            return;
        }
        paintIcon(painter, {rest.x(), rest.y(), IconSize, rest.height()}, icon.isEmpty() ? u"dot"_s : icon,
                  index.data(SwatchRole).isValid() ? index.data(SwatchRole).value<QColor>()
                  : icon.isEmpty()                 ? Theme::color(ColorRole::BorderStrong)
                                                   : quiet);
        const int count = index.data(CountRole).toInt();
        if (count > 0)
            rest.setRight(
                rest.right() - Space::S
                - paintText(painter, rest, QLocale().toString(count), TextRole::Small, quiet, Qt::AlignRight));
        paintText(painter, rest.adjusted(Space::Xxl, 0, 0, 0), title, active ? TextRole::Strong : TextRole::Body);
    }
};

class SidebarList : public QListWidget
{
public:
    explicit SidebarList(const QString &name)
    {
        setAccessibleName(name);
        setFrameShape(QFrame::NoFrame);
        setSelectionMode(NoSelection);
        setFocusPolicy(Qt::TabFocus);
        setVerticalScrollMode(ScrollPerPixel);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setItemDelegate(new SidebarDelegate(this));
        viewport()->setAutoFillBackground(false);
        viewport()->setAttribute(Qt::WA_Hover);
    }

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        const bool chooses =
            event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
        if (chooses && currentItem())
            emit itemClicked(currentItem());
        else
            QListWidget::keyPressEvent(event);
    }
};

QString sectionTitle(ListView::Section section)
{
    return QStringList{QString(), Tr::tr("Saved views"), Tr::tr("Categories"), Tr::tr("Types")}.at(int(section));
}

QString collapsedKey(int section)
{
    return u"sidebar/%1_collapsed"_s.arg(QStringList{u"main"_s, u"saved"_s, u"categories"_s, u"types"_s}.at(section));
}

} // namespace

Sidebar::Sidebar(QWidget *top, QWidget *parent)
    : QWidget(parent), m_viewList(new SidebarList(Tr::tr("Views"))), m_pageList(new SidebarList(Tr::tr("Pages")))
{
    QVBoxLayout *column = makeColumn(this, 0, 0);
    column->addWidget(top);
    column->addWidget(m_viewList, 1);
    column->addWidget(makeDivider());
    column->addSpacing(Space::M);
    column->addWidget(m_pageList);
    column->addSpacing(Space::M);
    setMinimumWidth(170);
    setPages({});
    m_pageList->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_viewList->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_viewList, &QListWidget::itemClicked, this, &Sidebar::activate);
    connect(m_pageList, &QListWidget::itemClicked, this, &Sidebar::activate);
    connect(m_viewList, &QWidget::customContextMenuRequested, this, &Sidebar::offerMenu);
}

void Sidebar::setViews(const QList<ListView> &views, const Taxonomy &taxonomy)
{
    m_views = views;
    std::stable_sort(m_views.begin(), m_views.end(),
                     [](const ListView &a, const ListView &b) { return a.section < b.section; });
    m_viewList->clear();
    ListView::Section section = ListView::Section::Main;
    for (int place = 0; place < m_views.size(); ++place) {
        const ListView &view = m_views[place];
        if (std::exchange(section, view.section) != view.section)
            (new QListWidgetItem(sectionTitle(section), m_viewList))->setData(SectionRole, int(section));
        auto *item = new QListWidgetItem(inertLine(view.title), m_viewList);
        item->setData(ViewRole, place);
        item->setData(SectionRole, int(section));
        item->setData(IconRole, view.icon);
        if (section == ListView::Section::Category && !view.className.isEmpty())
            item->setData(SwatchRole, categoryColor(taxonomy, view.className));
        item->setToolTip(plainToolTip(view.query));
    }
    refreshItems();
}

void Sidebar::setCounts(const QHash<QString, int> &byQuery)
{
    m_counts = byQuery;
    refreshItems();
}

void Sidebar::setPages(const QList<PageEntry> &pages)
{
    m_pageList->clear();
    for (const PageEntry &page : pages) {
        auto *item = new QListWidgetItem(page.title, m_pageList);
        item->setData(PageRole, page.id);
        item->setData(IconRole, page.icon);
    }
    m_pageList->setFixedHeight(pages.isEmpty() ? 0 : int(pages.size()) * m_pageList->sizeHintForRow(0));
}

void Sidebar::mark(const QString &query, const QString &pageId)
{
    m_query = query.simplified();
    m_pageId = pageId;
    refreshItems();
}

void Sidebar::refreshItems()
{
    for (int row = 0; row < m_viewList->count(); ++row) {
        QListWidgetItem *item = m_viewList->item(row);
        const bool collapsed = m_collapsed.contains(item->data(SectionRole).toInt());
        if (!item->data(ViewRole).isValid()) {
            item->setData(IconRole, collapsed ? u"chevron-right"_s : u"chevron-down"_s);
            continue;
        }
        const ListView &view = m_views.at(item->data(ViewRole).toInt());
        const int count = m_counts.value(view.query);
        if (item->isHidden() != collapsed)
            item->setHidden(collapsed);
        item->setData(ActiveRole, m_pageId.isEmpty() && view.query == m_query);
        item->setData(CountRole, count);
        item->setData(Qt::AccessibleDescriptionRole, Tr::tr("%Ln pull requests", nullptr, count));
    }
    for (int row = 0; row < m_pageList->count(); ++row)
        m_pageList->item(row)->setData(ActiveRole, m_pageList->item(row)->data(PageRole) == m_pageId);
}

void Sidebar::activate(const QListWidgetItem *item)
{
    if (item->data(PageRole).isValid()) {
        emit pageChosen(item->data(PageRole).toString());
    } else if (item->data(ViewRole).isValid()) {
        emit viewChosen(m_views.at(item->data(ViewRole).toInt()));
    } else {
        if (const int section = item->data(SectionRole).toInt(); !m_collapsed.remove(section))
            m_collapsed.insert(section);
        refreshItems();
    }
}

void Sidebar::stepView(int step)
{
    QList<QListWidgetItem *> choices;
    qsizetype active = step > 0 ? -1 : 0;
    for (int row = 0; row < m_viewList->count(); ++row) {
        QListWidgetItem *item = m_viewList->item(row);
        if (item->isHidden() || !item->data(ViewRole).isValid())
            continue;
        if (item->data(ActiveRole).toBool())
            active = choices.size();
        choices.append(item);
    }
    QListWidgetItem *next = choices.at((active + step + choices.size()) % choices.size());
    m_viewList->scrollToItem(next);
    activate(next);
}

void Sidebar::offerMenu(const QPoint &position)
{
    const QListWidgetItem *item = m_viewList->itemAt(position);
    if (!item || !item->data(ViewRole).isValid() || item->data(SectionRole) != int(ListView::Section::Saved))
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(themedIcon(u"trash"_s), Tr::tr("Remove this view"), this,
                    [this, view = m_views.at(item->data(ViewRole).toInt())] { emit removalRequested(view); });
    menu->popup(m_viewList->mapToGlobal(position));
}

void Sidebar::save(QSettings &settings) const
{
    for (int section = int(ListView::Section::Saved); section <= int(ListView::Section::Type); ++section)
        settings.setValue(collapsedKey(section), m_collapsed.contains(section));
}

void Sidebar::restore(const QSettings &settings)
{
    for (int section = int(ListView::Section::Saved); section <= int(ListView::Section::Type); ++section) {
        if (settings.value(collapsedKey(section), m_collapsed.remove(section)).toBool())
            m_collapsed.insert(section);
    }
    refreshItems();
}

void Sidebar::paintEvent(QPaintEvent *)
{
    QPainter(this).fillRect(rect(), Theme::color(ColorRole::Sunken));
}

} // namespace prdesk
