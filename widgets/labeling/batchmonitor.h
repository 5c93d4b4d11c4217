#pragma once

#include "rules/batch/batch.h"

#include <QDialog>

namespace prdesk {

class BatchCard;
class EmptyState;
class LabelingFlow;

/// The recent batches, each with its progress, its failures and what can be done about it.
class BatchMonitor : public QDialog
{
    Q_OBJECT

public:
    explicit BatchMonitor(LabelingFlow &flow);

    /// For the top bar: shows while a batch has writes waiting, and opens this.
    QWidget *indicator() const;

private:
    void showBatches();
    void announceEnd(const Batch &batch);

    LabelingFlow &m_flow;
    QPushButton *m_indicator;
    EmptyState *m_empty;
    QList<BatchCard *> m_cards;
};

} // namespace prdesk
