#pragma once

#include "shell/shell.h"

class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace prdesk {

class MarkdownView;

/// What is new and what the author wrote, beside what blocks the merge, what is linked and what has happened.
class OverviewTab : public DetailTab
{
    Q_OBJECT

public:
    explicit OverviewTab(Desk &desk, QWidget *parent = nullptr);

    void showDetail(const DetailPtr &detail) override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void noteVisit();
    void fillNews();
    void fillBody();
    void fillFacts();
    void addHeading(const QString &title);

    Desk &m_desk;
    DetailPtr m_detail;
    int m_visited = 0;
    QDateTime m_seenBefore; ///< as it was when the visit began, since looking marks it as read
    bool m_asWritten = false;
    bool m_wholeTimeline = false;
    QWidget *m_news;
    QVBoxLayout *m_newsRows;
    MarkdownView *m_body;
    QPushButton *m_showAsWritten;
    QScrollArea *m_side;
    QVBoxLayout *m_facts = nullptr;
};

} // namespace prdesk
