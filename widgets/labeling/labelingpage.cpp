#include "labeling/labelingpage.h"

#include "domain/profile/taxonomy.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/keymap.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "labeling/groupedview.h"
#include "labeling/labelingflow.h"
#include "labeling/queueview.h"
#include "live/desk.h"
#include "live/labeling/assigner.h"
#include "rules/batch/labelplan.h"
#include "shell/shell.h"

#include <QMenu>
#include <QShowEvent>
#include <QStackedWidget>

#include <algorithm>

namespace prdesk {

namespace {

const auto lackingCategory = u"is:open no:category"_s;
const auto lackingType = u"is:open no:type"_s;

bool hasBothClasses(const SummaryPtr &pull)
{
    return !pull->classes.categories.isEmpty() && !pull->classes.types.isEmpty();
}

} // namespace

LabelingPage::LabelingPage(LabelingFlow &flow, const Advisor &advisor, const QList<QAction *> &sending,
                           const QList<QAction *> &more)
    : m_flow(flow),
      m_queue(new QueueView(flow, advisor)),
      m_grouped(new GroupedView(flow, advisor)),
      m_hint(new Banner),
      m_assigned(new TextLabel({}, TextRole::Muted))
{
    Shell &shell = flow.shell();
    auto *mode = new SegmentedSwitch({Tr::tr("One at a time"), Tr::tr("All at once")});
    QToolButton *menu = makeIconButton(u"more"_s, Tr::tr("More"));
    menu->setPopupMode(QToolButton::InstantPopup);
    menu->addActions(more);

    QVBoxLayout *column = makeColumn(this, 0, 0);
    QHBoxLayout *bar = makeRow(nullptr);
    bar->setContentsMargins(Space::Xl, Space::M, Space::Xl, Space::M);
    column->addLayout(bar);
    bar->addWidget(mode);
    bar->addWidget(makeQueueButton());
    bar->addStretch();
    bar->addWidget(m_assigned);
    for (QAction *action : sending) {
        m_sending << makeActionButton(action);
        bar->addWidget(m_sending.last());
    }
    bar->addWidget(menu);
    auto *views = new QStackedWidget;
    views->addWidget(m_queue);
    views->addWidget(m_grouped);
    column->addWidget(makeDivider());
    column->addWidget(m_hint);
    column->addWidget(views, 1);
    m_hint->setFlush(true);
    setFocusProxy(m_queue);

    connect(mode, &SegmentedSwitch::currentChanged, this, [this, views](int index) {
        views->setCurrentIndex(index);
        followList();
        setFocusProxy(views->currentWidget());
        setFocus();
    });
    addKey(this, KeyScope::Labeling, QKeySequence::Undo, [&flow] { flow.assigner().undo(); });
    addKey(this, KeyScope::Labeling, u"Ctrl+G"_s, [mode] { mode->segment(1 - mode->currentIndex())->click(); });
    connect(&shell, &Shell::listChanged, this, &LabelingPage::followList);
    connect(&shell.desk(), &Desk::pullsChanged, this, &LabelingPage::countAssignments);
    connect(&shell.desk(), &Desk::pullsReloaded, this, &LabelingPage::countAssignments);
}

QString LabelingPage::usualQuery(const Taxonomy &taxonomy)
{
    return taxonomy.categories.isEmpty() ? lackingType : lackingCategory;
}

QWidget *LabelingPage::makeQueueButton()
{
    QPushButton *button = makeButton(Tr::tr("Queue"), ButtonLook::Flat, u"filter"_s);
    button->setMenu(new QMenu(button));
    const QList<std::pair<QString, QString>> presets{{Tr::tr("With no category"), lackingCategory},
                                                     {Tr::tr("With no type"), lackingType},
                                                     {Tr::tr("With a doubtful class"), u"is:open has:doubt"_s}};
    for (const auto &preset : presets)
        button->menu()->addAction(preset.first, this, [this, query = preset.second] { queue(query); });
    return button;
}

void LabelingPage::queue(const QString &query)
{
    m_flow.shell().showPage(u"labeling"_s, query);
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
    const bool afresh = std::exchange(m_query, shell.queryText()) != shell.queryText();
    m_queue->setPulls(pulls, afresh);
    if (pulls.isEmpty() || !std::ranges::all_of(pulls, hasBothClasses) || shell.queryText().contains(u"has:doubt")) {
        m_hint->hide();
    } else if (afresh) {
        m_hint->showMessage(Tone::Neutral, Tr::tr("Every match has a category and a type. Queue others instead:"));
        m_hint->addButton(Tr::tr("With no category"), [this] { queue(lackingCategory); });
        m_hint->addButton(Tr::tr("With no type"), [this] { queue(lackingType); });
    }
    if (m_grouped->isVisible())
        m_grouped->setPulls(pulls);
}

void LabelingPage::countAssignments()
{
    if (!isVisible())
        return;
    const Desk &desk = m_flow.shell().desk();
    int count = 0;
    int unlabelled = 0;
    for (const SummaryPtr &pull : desk.pulls()) {
        if (!hasAssignment(pull->classes))
            continue;
        ++count;
        unlabelled += showsAssignment(desk.templates().labelled(pull->labels), pull->classes) ? 0 : 1;
    }
    m_assigned->setText(unlabelled == 0 ? Tr::tr("%1 assigned").arg(count)
                                        : Tr::tr("%1 assigned, %2 without labels").arg(count).arg(unlabelled));
    for (QWidget *button : std::as_const(m_sending))
        button->setEnabled(count > 0);
}

} // namespace prdesk
