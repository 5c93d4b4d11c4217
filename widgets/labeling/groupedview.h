#pragma once

#include "live/labeling/advisor.h"
#include "rules/batch/classchoice.h"

#include <QWidget>

class QPushButton;
class QTreeWidget;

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

private:
    using Proposal = Advisor::Proposal;

    Facet facet() const;
    void regroup();
    void showProposals(const QList<Proposal> &proposals, const Accuracy &accuracy);
    void explain(const Accuracy &accuracy, bool cut);
    QList<ClassChoice> tickedChoices() const;
    void countTicks();

    const Advisor &m_advisor;
    LabelingFlow &m_flow;
    QList<SummaryPtr> m_pulls;
    QHash<QString, bool> m_ticks; ///< the user's own, by number and class
    Job m_job;
    SegmentedSwitch *m_facet;
    QPushButton *m_accept;
    Banner *m_banner;
    QTreeWidget *m_tree;
    EmptyState *m_empty;
};

} // namespace prdesk
