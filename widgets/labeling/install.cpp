#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "kit/icons.h"
#include "labeling/batchmonitor.h"
#include "labeling/labelingflow.h"
#include "labeling/labelingpage.h"
#include "shell/features.h"
#include "shell/shell.h"
#include "workflows/desk.h"
#include "workflows/labeling/advisor.h"
#include "workflows/labeling/assignments.h"

namespace prdesk {

namespace {

struct LabelingCommand
{
    QString text;
    QString shortText;
    QString icon;
    QString key;
};

QAction *addLabelingCommand(Shell &shell, const LabelingCommand &command, ActionPlace place,
                            const std::function<void()> &act)
{
    auto *action = new QAction(themedIcon(command.icon), command.text, &shell);
    action->setIconText(command.shortText);
    action->setShortcut(QKeySequence(command.key));
    QObject::connect(action, &QAction::triggered, &shell, act);
    shell.addCommand(action, place);
    return action;
}

void addSelectionCommands(Shell &shell, LabelingFlow *flow)
{
    const auto add = [&shell](const LabelingCommand &command,
                              const std::function<void(const QList<SummaryPtr> &)> &act) {
        QAction *action = addLabelingCommand(shell, command, ActionPlace::SelectionBar,
                                             [&shell, act] { act(shell.selectedPulls()); });
        action->setEnabled(false);
        QObject::connect(&shell, &Shell::selectionChanged, action,
                         [&shell, action] { action->setEnabled(!shell.selectedPulls().isEmpty()); });
    };
    add({Tr::tr("Add or remove labels…"), Tr::tr("Labels"), u"label"_s, u"Shift+L"_s},
        [flow](const auto &pulls) { flow->pickLabels(pulls); });
    add({Tr::tr("Assign a category…"), Tr::tr("Category"), u"category"_s, u"A"_s},
        [flow](const auto &pulls) { flow->pickAndAssign(pulls, Facet::Category); });
    add({Tr::tr("Assign a type…"), Tr::tr("Type"), u"type"_s, u"T"_s},
        [flow](const auto &pulls) { flow->pickAndAssign(pulls, Facet::Type); });
    add({Tr::tr("Mend the template…"), Tr::tr("Mend"), u"template"_s, u"M"_s},
        [flow](const auto &pulls) { flow->previewFixes(pulls); });
}

QList<SummaryPtr> assignedRowsOf(const Desk &desk)
{
    QList<SummaryPtr> pulls = desk.pulls();
    pulls.removeIf([](const SummaryPtr &pull) { return !hasAssignment(*pull); });
    return pulls;
}

} // namespace

void installLabeling(Shell &shell)
{
    Desk &desk = shell.desk();
    auto *flow = new LabelingFlow(shell);
    auto *advisor = new Advisor(desk, &shell);
    auto *monitor = new BatchMonitor(*flow);
    shell.addIndicator(monitor->indicator());
    monitor->indicator()->hide();
    addSelectionCommands(shell, flow);

    const auto add = [&shell](const LabelingCommand &command, const std::function<void()> &act) {
        return addLabelingCommand(shell, command, ActionPlace::PaletteOnly, act);
    };
    const QList<QAction *> sending{
        add({Tr::tr("Send assignments as labels…"), Tr::tr("Send as labels"), u"label"_s, u"Ctrl+Shift+L"_s},
            [flow, &desk] { flow->previewLabels(assignedRowsOf(desk), {.add = desk.profile().labeling.classLabels}); }),
        add({Tr::tr("Write assignments into descriptions…"), Tr::tr("Write into descriptions"), u"template"_s, {}},
            [flow, &desk] { flow->previewFixes(assignedRowsOf(desk)); })};
    const QList<QAction *> more{
        add({Tr::tr("Show batches"), {}, u"list"_s, {}}, [monitor] { monitor->show(); }),
        add({Tr::tr("Undo the last batch…"), {}, u"undo"_s, u"Ctrl+Alt+Z"_s}, [flow] { flow->previewUndo(); }),
        add({Tr::tr("Import assignments…"), {}, u"file"_s, {}}, [flow] { flow->importAssignments(); }),
        add({Tr::tr("Export assignments…"), {}, u"download"_s, {}}, [flow] { flow->exportAssignments(); })};

    const QString title = Tr::tr("Labeling");
    shell.addPage(
        {.id = u"labeling"_s, .order = 30, .title = title, .icon = u"label"_s, .followsQuery = true, .create = [=] {
             return new LabelingPage(*flow, *advisor, sending, more);
         }});
    shell.describeKey(title, u"Enter"_s, Tr::tr("Accept, and go on"));
    shell.describeKey(title, u"1 · 2 · 3"_s, Tr::tr("Choose a suggested category"));
    shell.describeKey(title, u"4 · 5 · 6"_s, Tr::tr("Choose a suggested type"));
    shell.describeKey(title, u"→ · ←"_s, Tr::tr("Skip, go back"));
}

} // namespace prdesk
