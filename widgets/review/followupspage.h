#pragma once

#include "domain/followup.h"
#include "live/jobs.h"

#include <QTimer>
#include <QWidget>

class QPushButton;
class QStackedWidget;
class QTreeWidget;

namespace prdesk {

class CommentList;
class EmptyState;
class ReviewSession;
class SegmentedSwitch;

/// The work that was promised for later, across pull requests.
class FollowUpsPage : public QWidget
{
    Q_OBJECT

public:
    explicit FollowUpsPage(ReviewSession &session, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *buildContent();
    void reload();
    void showFollowUps();
    void showCurrent();
    const FollowUp *current() const;
    void toggleTick();
    void chooseLink();
    void setTick(const FollowUp &followUp, const std::optional<FollowUpTick> &tick);
    void openCurrent();

    ReviewSession &m_session;
    QList<FollowUp> m_all;
    QList<FollowUp> m_shown;
    Job m_loading;
    QTimer m_reloadSoon;
    SegmentedSwitch *m_filter;
    QPushButton *m_tick;
    QPushButton *m_link;
    QPushButton *m_open;
    QStackedWidget *m_stack;
    EmptyState *m_empty;
    QTreeWidget *m_list;
    CommentList *m_comments;
};

} // namespace prdesk
