#pragma once

#include "items/list/views.h"
#include "live/queries.h"
#include "live/savedviews.h"

#include <QObject>
#include <QTimer>

namespace prdesk {

class Desk;

/// A desk's views, built in and saved, with counts that a worker thread keeps current.
class ViewCatalog : public QObject
{
    Q_OBJECT

public:
    explicit ViewCatalog(Desk &desk, QObject *parent = nullptr);

    const QList<ListView> &views() const { return m_views; }
    std::optional<ListView> viewOf(const QString &query) const;
    /// By query.
    const QHash<QString, int> &counts() const { return m_counts.byQuery; }
    /// For completing queries; renewed with the counts.
    const QueryVocabulary &vocabulary() const { return m_counts.vocabulary; }

    SavedViews &saved() { return m_saved; }

signals:
    void viewsChanged();
    void countsChanged();

private:
    void gather();
    void scheduleCount();
    void count();

    Desk &m_desk;
    SavedViews m_saved;
    QList<ListView> m_views;
    QueryCounts m_counts;
    QTimer m_pause;
    bool m_counting = false;
};

} // namespace prdesk
