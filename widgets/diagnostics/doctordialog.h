#pragma once

#include "domain/diagnosis.h"

#include <QDialog>

class QPushButton;
class QVBoxLayout;

namespace prdesk {

class Banner;
class Desk;
class Diagnostics;
class ProgressRow;

/// Runs the doctor's checks as it opens, and lists what they found.
class DoctorDialog : public QDialog
{
    Q_OBJECT

public:
    DoctorDialog(Desk &desk, QWidget *parent);

private:
    void check();
    void showDiagnoses(const QList<Diagnosis> &diagnoses);

    Diagnostics *m_diagnostics;
    ProgressRow *m_progress;
    Banner *m_verdict;
    QVBoxLayout *m_rows;
    QPushButton *m_again;
    QPushButton *m_copy;
    QString m_report;
};

} // namespace prdesk
