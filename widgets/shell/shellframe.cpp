#include "domain/names.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "list/pulltable.h"
#include "live/desk.h"
#include "shell/deskshell.h"
#include "shell/listpage.h"
#include "shell/querybox.h"
#include "shell/repositorybutton.h"
#include "shell/sidebar.h"
#include "shell/syncindicator.h"

#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>

namespace prdesk {
namespace {

Banner *addBanner(QVBoxLayout *column)
{
    auto *banner = new Banner;
    banner->setFlush(true);
    banner->setClosable(true);
    column->addWidget(banner);
    return banner;
}

} // namespace

void DeskShell::buildFrame()
{
    auto *switcher = new RepositoryButton(m_desk.repo(), m_desk.isDemo());
    connect(switcher, &QAbstractButton::clicked, this, [this, switcher] { emit switcherRequested(switcher); });
    m_sidebar = new Sidebar(switcher);
    m_stack = new QStackedWidget;
    m_stack->addWidget(m_list);
    // A page that is out of sight must not set the window's least size.
    m_stack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    m_top = new QWidget;
    QVBoxLayout *column = makeColumn(m_top, 0, 0);
    column->addWidget(makeDivider());
    if (m_desk.isDemo()) {
        Banner *demo = addBanner(column);
        demo->showMessage(
            Tone::Accent,
            Tr::tr("This is a demo with made-up pull requests. Try anything: nothing is sent, and nothing is kept."));
        setButtonLook(demo->addButton(Tr::tr("Connect a repository…"), [this] { emit connectRequested({}); }),
                      ButtonLook::Primary);
    }
    if (!m_desk.notice().isEmpty())
        addBanner(column)->showMessage(Tone::Warning, m_desk.notice());
    column->insertWidget(0, buildTopBar(addBanner(column)));
    m_queryBanner = addBanner(column);
    auto *main = new QWidget;
    QVBoxLayout *mainColumn = makeColumn(main, 0, 0);
    mainColumn->addWidget(m_top);
    mainColumn->addWidget(m_stack, 1);

    m_splitter = new QSplitter;
    m_splitter->addWidget(m_sidebar);
    m_splitter->addWidget(main);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setStretchFactor(1, 1);
    m_splitter->setSizes({216, 1000});
    makeColumn(this)->addWidget(m_splitter);
    setTabOrder(m_queryBox, &m_list->table());
}

QWidget *DeskShell::buildTopBar(Banner *syncBanner)
{
    m_queryBox = new QueryBox([this](const QString &text, qsizetype cursor) {
        return completeQuery(text, cursor, m_desk.taxonomy(), m_views.vocabulary());
    });
    QToolButton *save = makeIconButton({}, m_saveViewAction->text());
    save->setDefaultAction(m_saveViewAction);
    QToolButton *arrange = makeIconButton(u"filter"_s, Tr::tr("Group and arrange"));
    connect(arrange, &QToolButton::clicked, this, [this, arrange] { popupViewMenu(arrange); });
    auto *search = new QWidget;
    QHBoxLayout *searchRow = makeRow(search, 0, Space::Xs);
    searchRow->addWidget(m_queryBox, 1);
    searchRow->addWidget(save);
    searchRow->addWidget(arrange);
    m_searchOrTitle = new QStackedWidget;
    m_searchOrTitle->addWidget(search);
    m_searchOrTitle->addWidget(new TextLabel({}, TextRole::Heading, TextLabel::Overflow::Elide));
    m_searchOrTitle->setMaximumWidth(760);

    auto *sync = new SyncIndicator(m_desk, m_syncAction, syncBanner);
    connect(sync, &SyncIndicator::connectRequested, this, [this] { emit connectRequested(m_desk.repo().toString()); });
    QToolButton *more = makeIconButton(u"more"_s, Tr::tr("Menu"));
    connect(more, &QToolButton::clicked, this, [this, more] {
        QList<QAction *> actions = m_commands.actionsAt({ActionPlace::MainMenu});
        popupMenu(actions << nullptr << m_windowActions, more->mapToGlobal(more->rect().bottomRight()));
    });
    m_indicators = makeRow(nullptr, 0, Space::Xs);

    auto *bar = new QWidget;
    bar->setFixedHeight(TopBarHeight);
    QHBoxLayout *row = makeRow(bar, 0, Space::Xs);
    row->setContentsMargins(Space::Xl, 0, Space::M, 0);
    row->addWidget(m_searchOrTitle, 100);
    row->addStretch(1);
    row->addLayout(m_indicators);
    row->addWidget(sync);
    row->addWidget(more);
    return bar;
}

void DeskShell::saveLayout() const
{
    m_settings.setValue(u"layout/sidebar"_s, m_splitter->saveState());
    m_settings.setValue(u"layout/grouping"_s, nameOf(m_listing.arrangement().grouping));
    m_sidebar->save(m_settings);
    m_list->save(m_settings);
}

void DeskShell::restoreLayout()
{
    m_splitter->restoreState(m_settings.value(u"layout/sidebar"_s).toByteArray());
    m_sidebar->restore(m_settings);
    m_list->restore(m_settings);
    m_listing.setArrangement(
        {.grouping = enumNamed<Grouping>(m_settings.value(u"layout/grouping"_s).toString()).value_or(Grouping::None)});
}

} // namespace prdesk
