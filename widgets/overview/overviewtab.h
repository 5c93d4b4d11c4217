#pragma once

#include "domain/repository.h"
#include "shell/shell.h"

class QScrollArea;
class QVBoxLayout;

namespace prdesk {

class MarkdownView;

/// The description with its violations marked, beside what blocks the merge, what is linked and what has happened.
class OverviewTab : public DetailTab
{
    Q_OBJECT

public:
    explicit OverviewTab(const RepoId &repo, QWidget *parent = nullptr);

    void showDetail(const DetailPtr &detail) override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fillFacts();
    void addHeading(const QString &title);

    DetailPtr m_detail;
    bool m_wholeTimeline = false;
    MarkdownView *m_body;
    QScrollArea *m_side;
    QVBoxLayout *m_facts = nullptr;
};

} // namespace prdesk
