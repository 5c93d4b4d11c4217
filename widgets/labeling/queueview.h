#pragma once

#include "domain/summary.h"
#include "live/jobs.h"

#include <QStackedWidget>

#include <array>

namespace prdesk {

class Advisor;
class EmptyState;
class FacetPanel;
class LabelingFlow;
class MarkdownView;
class SimilarPanel;
class TextLabel;
enum class Facet;

/// One pull request at a time, from the keyboard.
class QueueView : public QStackedWidget
{
    Q_OBJECT

public:
    QueueView(LabelingFlow &flow, const Advisor &advisor);

    /// Unless it starts afresh, those already passed keep their places, even if they no longer match.
    void setPulls(const QList<SummaryPtr> &pulls, bool afresh);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *buildCard();
    QWidget *buildChoices();
    void moveTo(qsizetype index);
    void showCurrent();
    void showGuesses(const PullSummary &pull);
    void acceptChoices();
    QList<Facet> facetsToPick() const;
    void pickOther(const QList<Facet> &facets, const QString &typed);

    LabelingFlow &m_flow;
    const Advisor &m_advisor;
    QList<int> m_queue;
    qsizetype m_index = 0;
    qsizetype m_passed = 0;
    SummaryPtr m_shown;
    bool m_guessed = false;
    bool m_categoryPicked = false;
    Job m_reading;
    TextLabel *m_place;
    TextLabel *m_title;
    TextLabel *m_files;
    MarkdownView *m_body;
    SimilarPanel *m_similar;
    std::array<FacetPanel *, 2> m_panels;
    EmptyState *m_empty;
    QWidget *m_back = nullptr;
};

} // namespace prdesk
