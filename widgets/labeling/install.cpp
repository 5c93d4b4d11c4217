#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "kit/keymap.h"
#include "labeling/batchmonitor.h"
#include "labeling/labelingflow.h"
#include "labeling/labelingpage.h"
#include "labeling/profiledialog.h"
#include "live/desk.h"
#include "live/labeling/advisor.h"
#include "live/labeling/assigner.h"
#include "shell/featurecommand.h"
#include "shell/features.h"
#include "shell/shell.h"

namespace prdesk {

namespace {

void addSelectionCommands(Shell &shell, LabelingFlow *flow)
{
    const auto add = [&shell](const FeatureCommand &command,
                              const std::function<void(const QList<SummaryPtr> &)> &act) {
        QAction *action = addFeatureCommand(shell, command, [&shell, act] { act(shell.selectedPulls()); });
        action->setEnabled(false);
        QObject::connect(&shell, &Shell::selectionChanged, action,
                         [&shell, action] { action->setEnabled(!shell.selectedPulls().isEmpty()); });
        return action;
    };
    add({Tr::tr("Add or remove labels…"), u"label"_s, u"Shift+L"_s, ActionPlace::SelectionBar, Tr::tr("Labels")},
        [flow](const auto &pulls) { flow->pickLabels(pulls); });
    add({Tr::tr("Assign a category…"), u"category"_s, u"Shift+A"_s, ActionPlace::SelectionBar, Tr::tr("Category")},
        [flow](const auto &pulls) { flow->pickAndAssign(pulls, Facet::Category); });
    add({Tr::tr("Assign a type…"), u"type"_s, u"T"_s, ActionPlace::SelectionBar, Tr::tr("Type")},
        [flow](const auto &pulls) { flow->pickAndAssign(pulls, Facet::Type); });
    QAction *mend =
        add({Tr::tr("Mend the template…"), u"template"_s, u"Shift+M"_s, ActionPlace::SelectionBar, Tr::tr("Mend")},
            [flow](const auto &pulls) { flow->previewFixes(pulls); });
    mend->setObjectName(u"mendTemplate"_s);
    add({Tr::tr("Send classes as labels…"), u"label"_s, {}, ActionPlace::PullMenu}, [flow](const auto &pulls) {
        flow->previewLabels(pulls, {.add = flow->shell().desk().profile().labeling.classLabels});
    });

    Assigner *assigner = &flow->assigner();
    QAction *undo = addFeatureCommand(
        shell, {Tr::tr("Take back the last assignment"), u"undo"_s, QKeySequence::Undo, ActionPlace::PullMenu},
        [assigner] { assigner->undo(); });
    undo->setEnabled(false);
    QObject::connect(assigner, &Assigner::canUndoChanged, undo,
                     [assigner, undo] { undo->setEnabled(assigner->canUndo()); });
}

/// Several rows that are selected in a list in sight; else what is unsent.
BatchRunner::Targets targetsToSend(const Shell &shell)
{
    const auto *page = shell.findChild<LabelingPage *>();
    const QList<SummaryPtr> selected = shell.selectedPulls();
    return selected.size() > 1 && !(page && page->isVisible()) ? std::optional(selected) : std::nullopt;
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
    offerProfileSetup(shell);

    const auto add = [&shell](const FeatureCommand &command, const std::function<void()> &act) {
        return addFeatureCommand(shell, command, act);
    };
    const QList<QAction *> sending{add({Tr::tr("Send assignments as labels…"), u"label"_s, u"Ctrl+Shift+L"_s,
                                        ActionPlace::PaletteOnly, Tr::tr("Send as labels")},
                                       [flow, &desk] {
                                           flow->previewLabels(targetsToSend(flow->shell()),
                                                               {.add = desk.profile().labeling.classLabels});
                                       }),
                                   add({Tr::tr("Write assignments into descriptions…"),
                                        u"template"_s,
                                        {},
                                        ActionPlace::PaletteOnly,
                                        Tr::tr("Write into descriptions")},
                                       [flow] { flow->previewFixes(targetsToSend(flow->shell())); })};
    const QList<QAction *> more{
        add({Tr::tr("Show batches"), u"list"_s}, [monitor] { monitor->showDialog(); }),
        add({Tr::tr("Undo the last batch…"), u"undo"_s, u"Ctrl+Alt+Z"_s}, [flow] { flow->previewUndo(); }),
        add({Tr::tr("Import assignments…"), u"file"_s}, [flow] { flow->importAssignments(); }),
        add({Tr::tr("Export assignments…"), u"download"_s}, [flow] { flow->exportAssignments(); })};

    shell.addPage({.id = u"labeling"_s,
                   .order = 30,
                   .title = Tr::tr("Labeling"),
                   .icon = u"label"_s,
                   .query = LabelingPage::usualQuery(desk.taxonomy()),
                   .create = [=] { return new LabelingPage(*flow, *advisor, sending, more); }});
    shell.describeKey(KeyScope::Labeling, u"Enter"_s, Tr::tr("Accept, and go on"));
    shell.describeKey(KeyScope::Labeling, u"1 · 2 · 3"_s, Tr::tr("Choose a suggested category"));
    shell.describeKey(KeyScope::Labeling, u"4 · 5 · 6"_s, Tr::tr("Choose a suggested type"));
    shell.describeKey(KeyScope::Labeling, u"→ · ←"_s, Tr::tr("Skip, go back"));
    shell.describeKey(KeyScope::Labeling, u"Ctrl+G"_s, Tr::tr("One at a time, or all at once"));
    shell.describeKey(KeyScope::Labeling, u"Space"_s, Tr::tr("Tick the selected rows, or a group"));
    shell.describeKey(KeyScope::Labeling, u"Ctrl+Enter"_s, Tr::tr("Accept all that are ticked"));
}

} // namespace prdesk
