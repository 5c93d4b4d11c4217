#include "diagnostics/doctordialog.h"

#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/desktop.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "live/diagnostics/diagnostics.h"

#include <QScrollArea>

namespace prdesk {

namespace {

QWidget *makeDiagnosisRow(const Diagnosis &diagnosis)
{
    auto *widget = new QWidget;
    QHBoxLayout *row = makeRow(widget);
    auto *mark = diagnosis.ok ? new IconLabel(u"check-circle"_s, Tone::Good) : new IconLabel(u"x-circle"_s, Tone::Bad);
    mark->setAccessibleName(diagnosis.ok ? Tr::tr("Passed") : Tr::tr("Failed"));
    auto *title = new TextLabel(diagnosis.title, TextRole::Strong);
    title->setFixedWidth(120);
    row->addWidget(mark, 0, Qt::AlignTop);
    row->addWidget(title, 0, Qt::AlignTop);
    row->addWidget(
        new TextLabel(diagnosis.detail, diagnosis.ok ? TextRole::Muted : TextRole::Body, TextLabel::Overflow::Wrap), 1);
    return widget;
}

} // namespace

DoctorDialog::DoctorDialog(Desk &desk, QWidget *parent)
    : QDialog(parent),
      m_diagnostics(new Diagnostics(desk, this)),
      m_progress(new ProgressRow),
      m_verdict(new Banner),
      m_again(makeButton(Tr::tr("Check again"))),
      m_copy(makeButton(Tr::tr("Copy"), ButtonLook::Normal, u"copy"_s))
{
    setWindowTitle(Tr::tr("Check the set-up"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(700, 520);

    auto *list = new QWidget;
    QVBoxLayout *padded = makeColumn(list);
    padded->addLayout(m_rows = makeColumn(nullptr, 0, Space::L));
    padded->addStretch();
    QPushButton *close = makeButton(Tr::tr("Close"));
    QHBoxLayout *buttons = makeRow(nullptr);
    buttons->addWidget(m_copy);
    buttons->addStretch();
    buttons->addWidget(m_again);
    buttons->addWidget(close);

    QVBoxLayout *column = makeColumn(this, Space::Xxl, Space::L);
    column->addWidget(new TextLabel(windowTitle(), TextRole::Title));
    column->addWidget(m_progress);
    column->addWidget(m_verdict);
    column->addWidget(makeScrollingPane(list), 1);
    column->addLayout(buttons);
    close->setDefault(true);

    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_progress, &ProgressRow::cancelled, this, &QDialog::reject);
    connect(m_again, &QPushButton::clicked, this, &DoctorDialog::check);
    connect(m_copy, &QPushButton::clicked, this, [this] { copyToClipboard(m_report); });
    connect(m_diagnostics, &Diagnostics::progressed, m_progress, &ProgressRow::setProgress);
    connect(m_diagnostics, &Diagnostics::checked, this, &DoctorDialog::showDiagnoses);
    check();
}

void DoctorDialog::check()
{
    clearLayout(m_rows);
    m_verdict->hide();
    m_again->setEnabled(false);
    m_copy->setEnabled(false);
    m_progress->setProgress({Tr::tr("Checking")});
    m_diagnostics->check();
}

void DoctorDialog::showDiagnoses(const QList<Diagnosis> &diagnoses)
{
    m_report.clear();
    int failed = 0;
    for (const Diagnosis &one : diagnoses) {
        m_rows->addWidget(makeDiagnosisRow(one));
        m_report += one.asLine() + u'\n';
        failed += one.ok ? 0 : 1;
    }
    m_progress->hide();
    m_verdict->showMessage(failed == 0 ? Tone::Good : Tone::Bad,
                           failed == 0 ? Tr::tr("Every check passed. Nothing was written to GitHub.")
                                       : Tr::tr("%Ln checks failed. Begin with the first.", nullptr, failed));
    m_again->setEnabled(true);
    m_copy->setEnabled(true);
}

} // namespace prdesk
