#include "shell/listpage.h"

#include "domain/tr.h"
#include "items/list/viewcatalog.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "list/pullheader.h"
#include "list/pulltable.h"
#include "live/desk.h"
#include "shell/detailpane.h"

#include <QKeyEvent>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>

namespace prdesk {

ListPage::ListPage(Desk &desk, Listing &listing, const ViewCatalog &views, QWidget *parent)
    : QWidget(parent),
      m_desk(desk),
      m_listing(listing),
      m_views(views),
      m_splitter(new QSplitter(Qt::Vertical)),
      m_listSide(new QWidget),
      m_rowsOrReason(new QStackedWidget),
      m_table(new PullTable),
      m_empty(new EmptyState),
      m_detail(new DetailPane)
{
    m_empty->setFocusPolicy(Qt::ClickFocus);
    m_rowsOrReason->addWidget(m_table);
    m_rowsOrReason->addWidget(m_empty);
    m_rowsOrReason->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    makeColumn(m_listSide, 0, 0)->addWidget(m_rowsOrReason, 1);
    m_listSide->setMinimumSize(360, 4 * RowHeight);
    m_splitter->addWidget(m_listSide);
    m_splitter->addWidget(m_detail);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setSizes({4000, 6000});
    makeColumn(this)->addWidget(m_splitter);
    m_table->setRepository(desk.repository(), desk.taxonomy());
    arrangePanes();

    connect(&desk, &Desk::failed, m_detail, &DetailPane::showProblem);
    connect(m_detail, &DetailPane::retryRequested, this, [this] {
        m_desk.focus(0);
        m_desk.focus(m_focused);
    });
    connect(m_detail, &DetailPane::tabChanged, this, [this] { setFullWindow(false); });
    connect(&listing, &Listing::changed, this, &ListPage::showRows);
    connect(m_table, &PullTable::selectionUpdated, this, &ListPage::followSelection);
    connect(m_table->header(), &QHeaderView::sectionClicked, this, &ListPage::sortBy);
    connect(m_table, &PullTable::activated, this, [this] {
        revealDetail();
        m_detail->focusTab();
    });
    connect(&desk, &Desk::detailChanged, this, &ListPage::showCurrent);
    connect(&desk, &Desk::repositoryChanged, this,
            [this] { m_table->setRepository(m_desk.repository(), m_desk.taxonomy()); });
    connect(&desk, &Desk::syncStatusChanged, this, &ListPage::explainEmptyList);
}

void ListPage::buildSelectionBar()
{
    m_selectionBar = new QWidget;
    m_selectionBar->setAccessibleName(Tr::tr("Selection"));
    m_selectionBar->setBackgroundRole(QPalette::AlternateBase);
    m_selectionBar->setAutoFillBackground(true);
    QAbstractButton *clear = makeIconButton(u"x"_s, Tr::tr("Clear the selection"));
    QHBoxLayout *row = makeRow(m_selectionBar, 0, Space::S);
    row->setContentsMargins(Space::Xl, Space::S, Space::M, Space::S);
    row->addWidget(m_selectedCount = new TextLabel({}, TextRole::Strong));
    row->addWidget(m_selectAll = makeButton({}, ButtonLook::Flat));
    row->addStretch();
    for (QAction *action : std::as_const(m_selectionActions))
        row->addWidget(makeActionButton(action));
    row->addWidget(clear);
    m_listSide->layout()->addWidget(m_selectionBar);
    connect(m_selectAll, &QPushButton::clicked, m_table, &PullTable::selectAll);
    connect(clear, &QAbstractButton::clicked, this, &ListPage::selectOnlyCurrent);
}

void ListPage::showSelectionBar()
{
    const bool several = m_selected.size() > 1;
    if (several && !m_selectionBar)
        buildSelectionBar();
    if (!m_selectionBar)
        return;
    const qsizetype listed = m_table->listModel().pulls().size();
    m_selectionBar->setVisible(several);
    m_selectedCount->setText(Tr::tr("%1 selected").arg(QLocale().toString(m_selected.size())));
    m_selectAll->setText(Tr::tr("Select all %1").arg(QLocale().toString(listed)));
    m_selectAll->setVisible(m_selected.size() < listed);
}

QList<SummaryPtr> ListPage::listedPulls() const
{
    QList<SummaryPtr> pulls = m_table->listModel().pulls().toList();
    if (m_keptNumber != 0)
        pulls.removeIf([this](const SummaryPtr &pull) { return pull->number == m_keptNumber; });
    return pulls;
}

void ListPage::sortBy(int section)
{
    Arrangement arrangement = m_listing.arrangement();
    const auto column = ListColumn(section);
    const Qt::SortOrder reversed = arrangement.order == Qt::AscendingOrder ? Qt::DescendingOrder : Qt::AscendingOrder;
    arrangement.order = column == arrangement.column ? reversed : specOf(column).firstOrder;
    arrangement.column = column;
    m_listing.setArrangement(arrangement);
}

void ListPage::showRows(Listing::Cause cause)
{
    RowList rows = m_listing.pulls();
    // The first sync brings rows in no useful order, and the one that happened to come first would sink out of sight.
    const SyncStatus &sync = m_desk.syncStatus();
    // What has changed since then is news, and must not take the selection.
    const auto changedSince = [&sync](const SummaryPtr &pull) {
        return sync.firstSyncedAt.isValid() && pull->updatedAt >= sync.firstSyncedAt;
    };
    m_followsFirstRow = cause == Listing::Cause::Data && isUntouched()
                        && (m_followsFirstRow || (sync.running && !sync.syncedAt.isValid()))
                        && std::ranges::none_of(m_desk.openPulls(), changedSince);
    const bool startsOver = cause == Listing::Cause::Query || m_followsFirstRow;
    const bool isNews = cause == Listing::Cause::Data || (cause == Listing::Cause::Bodies && m_keptNumber != 0);
    m_keptNumber = 0;
    // Answering a thread ends one's turn; the pull request should not vanish from under the hand that did it.
    if (const SummaryPtr current = m_table->currentPull(); current && isNews && !startsOver && m_selected.size() == 1) {
        const SummaryPtr fresh = m_desk.pull(current->number);
        if (fresh && fresh->snoozed == current->snoozed && rows.indexOf(fresh->number) < 0) {
            const auto kept = std::make_shared<PullSummary>(*fresh);
            kept->inbox = current->inbox;
            rows.insert(std::clamp<qsizetype>(m_rows.indexOf(current->number), 0, rows.size()), kept);
            m_keptNumber = fresh->number;
        }
    }
    const Arrangement &arrangement = m_listing.arrangement();
    m_table->header()->setSortIndicator(int(arrangement.column), arrangement.order);
    m_table->header()->viewport()->update();
    m_rows = rows;
    m_table->setPulls(rows, m_listing.grouping(), startsOver ? PullTable::Place::Start : PullTable::Place::Keep);
    if (cause == Listing::Cause::Arrangement)
        m_table->scrollToTop();

    const bool hadFocus = m_rowsOrReason->currentWidget()->hasFocus();
    m_rowsOrReason->setCurrentIndex(rows.isEmpty() ? 1 : 0);
    if (hadFocus)
        m_rowsOrReason->currentWidget()->setFocus();
    explainEmptyList();
}

bool ListPage::isUntouched() const
{
    return m_selected.size() <= 1 && m_selected.value(0) == m_table->listModel().pulls().value(0)
           && m_table->rowAt(0) <= 0 && !m_detail->isAncestorOf(window()->focusWidget());
}

void ListPage::explainEmptyList()
{
    if (m_rowsOrReason->currentWidget() != m_empty)
        return;
    const SyncStatus &sync = m_desk.syncStatus();
    const QString query = m_listing.queryText();
    const ListView view = m_views.viewOf(query).value_or(ListView());
    if (m_listing.isPartial()) {
        m_empty->setContent({}, {}, Tr::tr("Looking…"));
    } else if (!sync.syncedAt.isValid() && sync.running) {
        m_empty->setContent(u"sync"_s, Tr::tr("Fetching pull requests"), Tr::tr("Rows appear as they arrive."));
    } else if (!sync.syncedAt.isValid() && m_desk.pulls().isEmpty()) {
        m_empty->setContent(u"download"_s, Tr::tr("Nothing has been fetched yet"),
                            Tr::tr("After the first sync, prdesk works with or without a network."));
        m_empty->addButton(Tr::tr("Sync now"), [this] { m_desk.syncNow(); });
    } else if (!view.whenEmpty.isEmpty()) {
        m_empty->setContent(view.icon, view.whenEmpty);
        if (!m_desk.openPulls().isEmpty())
            m_empty->addButton(Tr::tr("Show all open"), [this] { emit queryRequested(u"is:open"_s); });
    } else {
        const bool onlyOpen = m_listing.query().onlyOpen();
        m_empty->setContent(
            u"search"_s, onlyOpen ? Tr::tr("No open pull request matches") : Tr::tr("No pull request matches"),
            onlyOpen || sync.historyComplete ? Tr::tr("Try fewer words or qualifiers.")
                                             : Tr::tr("Older pull requests have not all been fetched yet."));
        if (onlyOpen) {
            m_empty->addButton(Tr::tr("Search closed and merged too"), [this, query] {
                emit queryRequested(
                    (u"is:pr "_s + QString(query).remove(u"is:open"_s, Qt::CaseInsensitive)).simplified());
            });
        }
    }
}

void ListPage::followSelection()
{
    const QList<SummaryPtr> selected = m_table->selectedPulls();
    const bool changed = std::exchange(m_selected, selected) != selected;
    showSelectionBar();
    arrangePanes();
    showCurrent();
    if (changed)
        emit selectionChanged();
}

void ListPage::showCurrent()
{
    // Out of sight, a pull request is not being looked at, so it is neither fetched nor marked as read.
    if (!isVisible())
        return;
    const SummaryPtr current = m_table->currentPull();
    const int number = current ? current->number : 0;
    if (std::exchange(m_focused, number) != number)
        m_desk.focus(number);
    if (!current)
        return;
    const DetailPtr detail = m_desk.detail();
    m_detail->showPull(*current, detail && detail->pull.number == number ? detail : nullptr, m_desk.repository(),
                       m_desk.taxonomy());
}

void ListPage::arrangePanes()
{
    const bool showsDetail = m_detailWanted && m_table->currentPull();
    m_detail->setVisible(showsDetail);
    m_listSide->setVisible(!(showsDetail && (m_expanded || m_fullWindow)));
    if (!showsDetail)
        setFullWindow(false);
}

void ListPage::toggleDetail()
{
    m_detailWanted = !m_detailWanted;
    focusTable();
}

void ListPage::toggleExpanded()
{
    if (m_listSide->isHidden()) {
        focusTable();
        return;
    }
    m_expanded = true;
    revealDetail();
    m_detail->focusTab();
}

void ListPage::setFullWindow(bool full)
{
    if (full == m_fullWindow || (full && !m_table->currentPull()))
        return;
    m_fullWindow = full;
    m_detailWanted = m_detailWanted || full;
    m_detail->setHeaderShown(!full);
    arrangePanes();
    if (full && !m_detail->isAncestorOf(window()->focusWidget()))
        m_detail->focusTab();
    emit fullWindowChanged();
}

void ListPage::toggleOrientation()
{
    m_splitter->setOrientation(m_splitter->orientation() == Qt::Vertical ? Qt::Horizontal : Qt::Vertical);
    m_splitter->setSizes({4000, 6000});
    revealDetail();
}

void ListPage::revealDetail()
{
    m_detailWanted = true;
    arrangePanes();
}

void ListPage::focusTable()
{
    m_expanded = false;
    setFullWindow(false);
    arrangePanes();
    m_rowsOrReason->currentWidget()->setFocus();
}

void ListPage::selectOnlyCurrent()
{
    if (const SummaryPtr current = m_table->currentPull())
        m_table->selectPull(current->number);
    focusTable();
}

void ListPage::save(QSettings &settings) const
{
    settings.setValue(u"layout/list"_s, m_splitter->saveState());
    settings.setValue(u"layout/details_shown"_s, m_detailWanted);
    m_table->header()->save(settings);
}

void ListPage::restore(const QSettings &settings)
{
    m_splitter->restoreState(settings.value(u"layout/list"_s).toByteArray());
    m_detailWanted = settings.value(u"layout/details_shown"_s, true).toBool();
    m_table->header()->restore(settings);
}

void ListPage::keyPressEvent(QKeyEvent *event)
{
    // Not a shortcut, so that an editor in a tab hears it first.
    if (event->key() == Qt::Key_Escape)
        selectOnlyCurrent();
    else
        QWidget::keyPressEvent(event);
}

void ListPage::showEvent(QShowEvent *)
{
    showCurrent();
}

} // namespace prdesk
