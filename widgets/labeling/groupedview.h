#pragma once

#include "live/labeling/advisor.h"
#include "rules/batch/classchoice.h"

#include <QHash>
#include <QTimer>
#include <QWidget>

class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace prdesk {

class Banner;
class EmptyState;
class LabelingFlow;
class SegmentedSwitch;

/// All that lack a class, grouped by the best guess. Only guesses of measured precision start ticked.
class GroupedView : public QWidget
{
    Q_OBJECT

public:
    GroupedView(LabelingFlow &flow, const Advisor &advisor);

    void setPulls(const QList<SummaryPtr> &pulls);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    using Proposal = Advisor::Proposal;

    Facet facet() const;
    void regroup();
    void showProposals();
    QList<QTreeWidgetItem *> selectedRows() const;
    void toggleSelection();
    void moveSelection(const QString &typed);
    void acceptTicked();
    void explain();
    QList<ClassChoice> tickedChoices() const;
    void countTicks();

    const Advisor &m_advisor;
    LabelingFlow &m_flow;
    QList<SummaryPtr> m_pulls;
    QList<Proposal> m_proposals;
    Accuracy m_accuracy;
    // The user's own choices in the facet that is shown, by number.
    QHash<int, bool> m_ticks;
    QHash<int, QString> m_moves;
    QTimer m_counting;
    Job m_job;
    SegmentedSwitch *m_facet;
    QPushButton *m_toggle;
    QPushButton *m_move;
    QPushButton *m_accept;
    Banner *m_banner;
    QTreeWidget *m_tree;
    EmptyState *m_empty;
};

} // namespace prdesk
