#pragma once

#include "rules/batch/batch.h"

#include <QObject>
#include <QPointer>

class QPushButton;
class QWidget;

namespace prdesk {

class LabelingFlow;

/// Tells how batches are getting on: in the top bar, when one ends, and in a dialog.
class BatchMonitor : public QObject
{
    Q_OBJECT

public:
    explicit BatchMonitor(LabelingFlow &flow);

    /// For the top bar: shows while a batch has writes waiting, and opens the dialog.
    QWidget *indicator() const;
    void showDialog();

private:
    void showProgress();
    void announceEnd(const Batch &batch);

    LabelingFlow &m_flow;
    QPushButton *m_indicator;
    QPointer<QWidget> m_dialog;
};

} // namespace prdesk
