#pragma once

#include "live/jobs.h"
#include "secondround/checklist.h"

#include <QWidget>

class QListView;
class QStackedWidget;

namespace prdesk {

class Banner;
class CheckPane;
class EmptyState;
class ReviewSession;

inline bool hasSecondRound(const PullDetail &detail, const QString &viewer)
{
    return !asksToCheck(detail, viewer).isEmpty();
}

/// Takes a reviewer through what they asked, what else has changed, and on to a verdict.
class SecondRound : public QWidget
{
    Q_OBJECT

public:
    explicit SecondRound(ReviewSession &session, QWidget *parent = nullptr);

    void showDetail(const DetailPtr &detail);

signals:
    /// The changes since the review.
    void restWanted();
    /// 0 for the start of the file.
    void lineWanted(const QString &path, int line);

private:
    void load();
    void refresh();
    void showCurrent();
    void showCaveat();
    void showVerdict();
    Checklist::Item current() const;
    void decide(Checklist::Decision decision);
    void record(const Discussion &ask, bool accepted);
    void advance();
    void activate();
    void finish();

    ReviewSession &m_session;
    Checklist m_checklist;
    Job m_loading;
    QString m_problem;
    ThreadListModel *m_model;
    Banner *m_caveat;
    QListView *m_list;
    QStackedWidget *m_stack;
    CheckPane *m_pane;
    EmptyState *m_verdict;
};

} // namespace prdesk
