#pragma once

#include <QWidget>

#include <optional>

namespace prdesk {

class Advisor;
class Banner;
class GroupedView;
class LabelingFlow;
class QueueView;
class TextLabel;
struct Taxonomy;

/// Classifies what the query matches, and sends the assignments.
class LabelingPage : public QWidget
{
    Q_OBJECT

public:
    /// `sending` become buttons, and `more` a menu.
    LabelingPage(LabelingFlow &flow, const Advisor &advisor, const QList<QAction *> &sending,
                 const QList<QAction *> &more);

    /// What the page opens on.
    static QString usualQuery(const Taxonomy &taxonomy);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeQueueButton();
    void queue(const QString &query);
    void followList();
    void countAssignments();

    LabelingFlow &m_flow;
    QueueView *m_queue;
    GroupedView *m_grouped;
    Banner *m_hint;
    TextLabel *m_assigned;
    QList<QWidget *> m_sending;
    std::optional<QString> m_query;
};

} // namespace prdesk
