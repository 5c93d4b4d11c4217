#pragma once

#include "items/list/views.h"
#include "rules/query/completion.h"

#include <QObject>
#include <QTimer>

namespace prdesk {

class Desk;

/// A desk's views, built in and saved, with counts that a worker thread keeps current.
class ViewBook : public QObject
{
    Q_OBJECT

public:
    explicit ViewBook(Desk &desk, QObject *parent = nullptr);

    const QList<ListView> &views() const { return m_views; }
    std::optional<ListView> viewOf(const QString &query) const;
    /// By query.
    const QHash<QString, int> &counts() const { return m_counts; }
    /// For completing queries; renewed with the counts.
    const QueryVocabulary &vocabulary() const { return m_vocabulary; }

    void save(const QString &title, const QString &query);
    void remove(const QString &title);

signals:
    void viewsChanged();
    void countsChanged();

private:
    void editSaved(const std::function<Result<void>(Workspace &)> &edit);
    void gather();
    void scheduleCount();
    void count();

    Desk &m_desk;
    QList<ListView> m_saved;
    QList<ListView> m_views;
    QHash<QString, int> m_counts;
    QueryVocabulary m_vocabulary;
    QTimer m_pause;
    bool m_counting = false;
};

} // namespace prdesk
