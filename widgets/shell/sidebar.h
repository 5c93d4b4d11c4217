#pragma once

#include "items/list/views.h"
#include "shell/shell.h"

#include <QSet>

class QListWidget;
class QListWidgetItem;
class QSettings;

namespace prdesk {

/// The views with their counts, which scroll, over the pages, which stay in sight.
class Sidebar : public QWidget
{
    Q_OBJECT

public:
    /// `top` goes above the views.
    explicit Sidebar(QWidget *top, QWidget *parent = nullptr);

    void setViews(const QList<ListView> &views, const Taxonomy &taxonomy);
    const QList<ListView> &views() const { return m_views; }
    void setCounts(const QHash<QString, int> &byQuery);
    void setPages(const QList<PageEntry> &pages);

    /// Highlights a page or, with no page, the view that has this query.
    void mark(const QString &query, const QString &pageId);
    /// Chooses the next or previous view in sight.
    void stepView(int step);

    void save(QSettings &settings) const;
    void restore(const QSettings &settings);

signals:
    void viewChosen(const prdesk::ListView &view);
    void pageChosen(const QString &id);
    void removalRequested(const prdesk::ListView &view);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void refreshItems();
    void activate(const QListWidgetItem *item);
    void offerMenu(const QPoint &position);

    QList<ListView> m_views;
    QHash<QString, int> m_counts;
    QSet<int> m_collapsed{int(ListView::Section::Type)};
    QString m_query;
    QString m_pageId;
    QListWidget *m_viewList;
    QListWidget *m_pageList;
};

} // namespace prdesk
