#include "labeling/labelingflow.h"

#include "domain/profile/taxonomy.h"
#include "domain/tr.h"
#include "kit/picker.h"
#include "labeling/classitems.h"
#include "labeling/labeldialog.h"
#include "live/desk.h"
#include "live/labeling/assigner.h"
#include "shell/shell.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>

#include <functional>

namespace prdesk {

LabelingFlow::LabelingFlow(Shell &shell)
    : QObject(&shell),
      m_shell(shell),
      m_assigner(new Assigner(shell.desk(), this)),
      m_batches(new BatchRunner(shell.desk(), this))
{
    connect(m_assigner, &Assigner::undone, this, [this](const QList<int> &numbers) {
        m_shell.announce(numbers.size() == 1 ? Tr::tr("Took back the assignment of #%1.").arg(numbers.first())
                                             : Tr::tr("Took back %Ln assignments.", nullptr, numbers.size()));
    });
}

void LabelingFlow::pickClass(const QList<Facet> &facets, bool offerClearing, const QString &typed,
                             const std::function<void(Facet, const QString &)> &picked)
{
    auto *picker = new Picker(Tr::tr("Find a class"), {}, &m_shell);
    picker->setExtraItems([taxonomy = m_shell.desk().taxonomy(), facets, offerClearing](const QString &text) {
        QList<PickerItem> items = classItems(taxonomy, facets, text);
        if (const PickerItem clearing = clearingItem(facets.first());
            offerClearing && clearing.text.contains(text, Qt::CaseInsensitive))
            items << clearing;
        return items;
    });
    connect(picker, &Picker::picked, this,
            [picked](const PickerItem &item) { picked(facetOfItem(item), classOfItem(item)); });
    picker->popupCentered();
    picker->findChild<QLineEdit *>()->setText(typed);
}

void LabelingFlow::pickAndAssign(const QList<SummaryPtr> &pulls, Facet facet)
{
    pickClass({facet}, true, {}, [this, pulls](Facet picked, const QString &name) {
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
    m_assigner->assign(choices, [this, announce, count = choices.size()] {
        if (announce)
            m_shell.announce(Tr::tr("Changed %Ln assignments, on this computer only.", nullptr, count), Tr::tr("Undo"),
                             [this] { m_assigner->undo(); });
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
    chooseSheet(false, [this](const QString &path) {
        m_assigner->readSheet(path, [this](const Result<AssignmentSheet> &sheet) { applySheet(sheet); });
    });
}

void LabelingFlow::applySheet(const Result<AssignmentSheet> &sheet)
{
    if (sheet)
        assign(sheet->choices(), true);
    const QString problems = sheet ? sheet->warnings.join(u'\n') : sheet.error().message;
    if (problems.isEmpty())
        return;
    // They are a list to work through, too long for a passing message.
    auto *box =
        new QMessageBox(QMessageBox::Warning, Tr::tr("Import assignments"), problems, QMessageBox::Ok, &m_shell);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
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

void LabelingFlow::previewLabels(const BatchRunner::Targets &targets, const LabelRequest &request)
{
    const auto planner = [this, targets, request](bool create, QObject *context, const BatchRunner::OnPlan &done) {
        return m_batches->planLabels(targets, {request.add, request.remove, create}, context, done);
    };
    preview(planner, Tr::tr("Create missing labels"));
}

void LabelingFlow::previewFixes(const BatchRunner::Targets &targets)
{
    preview(std::bind_front(&BatchRunner::planFixes, m_batches, targets),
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
