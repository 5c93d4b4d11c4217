#include "labeling/labelingflow.h"

#include "domain/tr.h"
#include "kit/picker.h"
#include "labeling/classitems.h"
#include "labeling/labeldialog.h"
#include "live/desk.h"
#include "live/labeling/assigner.h"
#include "shell/shell.h"

#include <QFileDialog>
#include <QMessageBox>

#include <functional>

namespace prdesk {

LabelingFlow::LabelingFlow(Shell &shell)
    : QObject(&shell),
      m_shell(shell),
      m_assigner(new Assigner(shell.desk(), this)),
      m_batches(new BatchRunner(shell.desk(), this))
{}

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
    m_assigner->assign(choices, [this, announce](const QList<ClassChoice> &reverse) {
        if (announce)
            m_shell.announce(Tr::tr("Changed %Ln assignments, on this computer only.", nullptr, reverse.size()),
                             Tr::tr("Undo"), [this, reverse] { assign(reverse, false); });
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
    chooseSheet(false, [this, apply](const QString &path) { m_assigner->readSheet(path, apply); });
}

void LabelingFlow::exportAssignments()
{
    chooseSheet(true, [this](const QString &path) {
        m_assigner->exportSheet(
            path, [this](qsizetype count) { m_shell.announce(Tr::tr("Exported %Ln pull requests.", nullptr, count)); });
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
    const auto planner = [this, pulls, request](bool create, QObject *context, const BatchRunner::OnPlan &done) {
        return m_batches->planLabels(pulls, {request.add, request.remove, create}, context, done);
    };
    preview(planner, Tr::tr("Create missing labels"));
}

void LabelingFlow::previewFixes(const QList<SummaryPtr> &pulls)
{
    preview(std::bind_front(&BatchRunner::planFixes, m_batches, pulls),
            Tr::tr("Ask authors in a comment for what has no certain fix"));
}

void LabelingFlow::previewUndo(const QString &batchId)
{
    const auto planner = [this, batchId](bool, QObject *context, const BatchRunner::OnPlan &done) {
        return m_batches->planUndo(batchId, context, done);
    };
    preview(planner, {});
}

void LabelingFlow::preview(const PreviewDialog::Planner &planner, const QString &optionText)
{
    (new PreviewDialog(*m_batches, planner, optionText, &m_shell))->open();
}

} // namespace prdesk
