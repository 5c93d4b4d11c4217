#include "labeling/labelingflow.h"

#include "domain/tr.h"
#include "kit/picker.h"
#include "labeling/classitems.h"
#include "labeling/labeldialog.h"
#include "live/desk.h"
#include "shell/shell.h"
#include "store/files.h"
#include "workflows/labeling/assignments.h"
#include "workflows/labeling/batches.h"

#include <QFileDialog>
#include <QMessageBox>

namespace prdesk {

LabelingFlow::LabelingFlow(Shell &shell) : QObject(&shell), m_shell(shell) {}

Picker *LabelingFlow::pickClass(const QList<Facet> &facets, bool offerClearing,
                                const std::function<void(Facet, const QString &)> &picked)
{
    QList<PickerItem> items;
    for (const Facet facet : facets) {
        items += classItems(m_shell.desk().taxonomy(), facet);
        if (offerClearing)
            items.append(
                {.text = Tr::tr("Drop my assignment"), .icon = u"x"_s, .data = QVariantList{int(facet), QString()}});
    }
    auto *picker = new Picker(Tr::tr("Find a class"), items, &m_shell);
    connect(picker, &Picker::picked, this,
            [picked](const PickerItem &item) { picked(facetOfItem(item), classOfItem(item)); });
    picker->popupCentered();
    return picker;
}

void LabelingFlow::pickAndAssign(const QList<SummaryPtr> &pulls, Facet facet)
{
    pickClass({facet}, true, [this, pulls](Facet picked, const QString &name) {
        QList<ClassChoice> choices;
        for (const SummaryPtr &pull : pulls) {
            choices.append(ClassChoice{.number = pull->number});
            ofFacet(choices.last(), picked) = name.isEmpty() ? QStringList() : QStringList{name};
        }
        assign(choices, true);
    });
}

void LabelingFlow::assign(const QList<ClassChoice> &choices, bool announce)
{
    m_shell.desk().run(
        Jobs::Lane::Ordered, this,
        [choices](Workspace &workspace, const Task &) { return assignClasses(workspace, choices); },
        [this, announce](const Result<QList<ClassChoice>> &reverse) {
            if (!reverse)
                emit m_shell.desk().failed(reverse.error());
            else if (announce)
                m_shell.announce(Tr::tr("Changed %Ln assignments, on this computer only.", nullptr, reverse->size()),
                                 Tr::tr("Undo"), [this, back = *reverse] { assign(back, false); });
        });
}

void LabelingFlow::chooseSheet(bool saving, const std::function<void(const QString &)> &use)
{
    auto *dialog = new QFileDialog(&m_shell, saving ? Tr::tr("Export assignments") : Tr::tr("Import assignments"), {},
                                   Tr::tr("Spreadsheets (*.csv *.tsv *.txt)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(saving ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    if (saving) {
        dialog->setDefaultSuffix(u"csv"_s);
        dialog->selectFile(m_shell.desk().repo().name + u"-assignments.csv"_s);
    } else {
        dialog->setFileMode(QFileDialog::ExistingFile);
    }
    connect(dialog, &QFileDialog::fileSelected, this, use);
    dialog->open();
}

void LabelingFlow::importAssignments()
{
    const auto apply = [this](const Result<QList<ClassChoice>> &choices) {
        if (choices) {
            assign(*choices, true);
            return;
        }
        // The bad rows are a list to work through, too long for a passing message.
        auto *box = new QMessageBox(QMessageBox::Warning, Tr::tr("Import assignments"), choices.error().message,
                                    QMessageBox::Ok, &m_shell);
        box->setTextFormat(Qt::PlainText);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    };
    chooseSheet(false, [this, apply](const QString &path) {
        m_shell.desk().run(
            Jobs::Lane::Quick, this,
            [path](Workspace &workspace, const Task &) { return readAssignmentFile(workspace, path); }, apply);
    });
}

void LabelingFlow::exportAssignments()
{
    chooseSheet(true, [this](const QString &path) {
        const auto write = [path](Workspace &workspace, const Task &) -> Result<qsizetype> {
            const Result<QList<SummaryPtr>> pulls = assignedPulls(workspace);
            PRDESK_TRY(pulls);
            PRDESK_TRY(replaceFile(path, assignmentSheetOf(*pulls)));
            return pulls->size();
        };
        m_shell.desk().run(Jobs::Lane::Ordered, this, write, [this](const Result<qsizetype> &count) {
            if (count)
                m_shell.announce(Tr::tr("Exported %Ln pull requests.", nullptr, *count));
            else
                emit m_shell.desk().failed(count.error());
        });
    });
}

void LabelingFlow::pickLabels(const QList<SummaryPtr> &pulls)
{
    auto *dialog = new LabelDialog(m_shell.desk(), pulls, &m_shell);
    connect(dialog, &LabelDialog::chosen, this,
            [this, pulls](const LabelRequest &request) { previewLabels(pulls, request); });
    dialog->open();
}

void LabelingFlow::previewLabels(const QList<SummaryPtr> &pulls, const LabelRequest &request)
{
    preview(
        [pulls, request](Workspace &workspace, bool create, const Task &) {
            return planLabelBatch(workspace, pulls, {request.add, request.remove, create});
        },
        Tr::tr("Create missing labels"));
}

void LabelingFlow::previewFixes(const QList<SummaryPtr> &pulls)
{
    preview([pulls](Workspace &workspace, bool comment,
                    const Task &task) { return planFixBatch(workspace, pulls, comment, task); },
            Tr::tr("Ask authors in a comment for what has no certain fix"));
}

void LabelingFlow::previewUndo(const QString &batchId)
{
    preview(
        [batchId](Workspace &workspace, bool, const Task &) {
            return batchId.isEmpty() ? planLastUndo(workspace) : planUndoBatch(workspace, batchId);
        },
        {});
}

void LabelingFlow::preview(const PreviewDialog::Planner &planner, const QString &optionText)
{
    Desk &desk = m_shell.desk();
    auto *dialog = new PreviewDialog(desk, planner, optionText, &m_shell);
    connect(dialog, &PreviewDialog::confirmed, this, [this, &desk](const BatchPlan &plan) {
        desk.run(
            Jobs::Lane::Ordered, this,
            [plan](Workspace &workspace, const Task &) { return startBatch(workspace, plan); },
            [this, &desk](const Result<QString> &id) {
                if (id)
                    emit batchStarted(*id);
                else
                    emit desk.failed(id.error());
            });
    });
    dialog->open();
}

} // namespace prdesk
