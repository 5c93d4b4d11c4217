#include "labeling/labelingpage.h"

#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "labeling/groupedview.h"
#include "labeling/labelingflow.h"
#include "labeling/queueview.h"
#include "shell/shell.h"
#include "workflows/desk.h"
#include "workflows/labeling/assignments.h"

#include <QMenu>
#include <QShowEvent>

#include <algorithm>

namespace prdesk {

LabelingPage::LabelingPage(LabelingFlow &flow, const Advisor &advisor, const QList<QAction *> &sending,
                           const QList<QAction *> &more)
    : m_flow(flow),
      m_queue(new QueueView(flow, advisor)),
      m_grouped(new GroupedView(flow, advisor)),
      m_assigned(new TextLabel({}, TextRole::Muted))
{
    Shell &shell = flow.shell();
    auto *mode = new SegmentedSwitch({Tr::tr("One at a time"), Tr::tr("All at once")});
    QPushButton *queues = makeButton(Tr::tr("Queue"), ButtonLook::Flat, u"filter"_s);
    queues->setMenu(new QMenu(queues));
    const QList<std::pair<QString, QString>> presets{{Tr::tr("With no category"), u"is:open no:category"_s},
                                                     {Tr::tr("With no type"), u"is:open no:type"_s},
                                                     {Tr::tr("With a doubtful class"), u"is:open has:doubt"_s}};
    for (const auto &preset : presets) {
        queues->menu()->addAction(preset.first, this, [&shell, query = preset.second] {
            shell.showQuery(query);
            shell.showPage(u"labeling"_s);
        });
    }
    QToolButton *menu = makeIconButton(u"more"_s, Tr::tr("More"));
    menu->setPopupMode(QToolButton::InstantPopup);
    menu->addActions(more);

    QVBoxLayout *column = makeColumn(this, 0, 0);
    QHBoxLayout *bar = makeRow(nullptr);
    bar->setContentsMargins(Space::Xl, Space::M, Space::Xl, Space::M);
    column->addLayout(bar);
    bar->addWidget(mode);
    bar->addWidget(queues);
    bar->addStretch();
    bar->addWidget(m_assigned);
    for (QAction *action : sending)
        bar->addWidget(makeActionButton(action));
    bar->addWidget(menu);
    auto *views = new QStackedWidget;
    views->addWidget(m_queue);
    views->addWidget(m_grouped);
    column->addWidget(makeDivider());
    column->addWidget(views, 1);
    setFocusProxy(m_queue);

    connect(mode, &SegmentedSwitch::currentChanged, this, [this, views](int index) {
        views->setCurrentIndex(index);
        followList();
        setFocusProxy(views->currentWidget());
        setFocus();
    });
    connect(&shell, &Shell::listChanged, this, &LabelingPage::followList);
    connect(&shell.desk(), &Desk::pullsChanged, this, &LabelingPage::countAssignments);
    connect(&shell.desk(), &Desk::pullsReloaded, this, &LabelingPage::countAssignments);
}

void LabelingPage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    if (!event->spontaneous())
        setFocus();
    followList();
    countAssignments();
}

void LabelingPage::followList()
{
    if (!isVisible())
        return;
    const Shell &shell = m_flow.shell();
    const QList<SummaryPtr> pulls = shell.listedPulls();
    m_queue->setPulls(pulls, std::exchange(m_query, shell.queryText()) != shell.queryText());
    if (m_grouped->isVisible())
        m_grouped->setPulls(pulls);
}

void LabelingPage::countAssignments()
{
    if (!isVisible())
        return;
    const QList<SummaryPtr> &pulls = m_flow.shell().desk().pulls();
    const auto count =
        std::count_if(pulls.begin(), pulls.end(), [](const SummaryPtr &pull) { return hasAssignment(*pull); });
    m_assigned->setText(Tr::tr("%1 assigned").arg(count));
}

} // namespace prdesk
