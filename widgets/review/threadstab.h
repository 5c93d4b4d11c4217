#pragma once

#include "shell/shell.h"

class QListView;
class QPushButton;
class QStackedLayout;

namespace prdesk {

class DiscussionView;
class ReviewSession;
class TextLabel;
class ThreadListModel;

class ThreadsTab : public DetailTab
{
    Q_OBJECT

public:
    explicit ThreadsTab(ReviewSession &session, QWidget *parent = nullptr);

    void showDetail(const DetailPtr &detail) override;

private:
    QWidget *buildListPane();
    void showCounts();
    void selectRow(int row);
    void showCurrent();
    void followWish();

    ReviewSession &m_session;
    DetailPtr m_detail;
    ThreadListModel *m_model;
    QStackedLayout *m_stack;
    TextLabel *m_counts;
    QPushButton *m_resolveDone;
    QListView *m_list;
    DiscussionView *m_view;
};

} // namespace prdesk
