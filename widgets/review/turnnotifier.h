#pragma once

#include "domain/summary.h"

#include <QHash>
#include <QObject>
#include <QTimer>

class QSystemTrayIcon;

namespace prdesk {

class ReviewSession;

/// Tells the desktop when pull requests become the user's turn; not those that already were when the window opened,
/// nor those that the very first sync brings.
class TurnNotifier : public QObject
{
    Q_OBJECT

public:
    explicit TurnNotifier(ReviewSession &session);

signals:
    void notified(const QString &title, const QString &text);

private:
    void compareRows();
    void notify();
    void showOnDesktop(const QString &title, const QString &text);

    ReviewSession &m_session;
    std::optional<QHash<int, SummaryPtr>> m_known;
    QList<int> m_news;
    int m_newest = 0; ///< what a click on the notification opens
    QTimer m_gathering;
    QSystemTrayIcon *m_tray = nullptr;
};

} // namespace prdesk
