#include "review/turnnotifier.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "live/desk.h"
#include "review/reviewsession.h"
#include "rules/review/turns.h"
#include "shell/shell.h"

#include <QApplication>
#include <QProcess>
#include <QSystemTrayIcon>

namespace prdesk {
namespace {

bool wantsUser(const SummaryPtr &row)
{
    return row && row->myTurn && !row->snoozed;
}

/// A wider scope makes many pull requests the user's at once, and none of that is news.
bool becameUsersTurn(const SummaryPtr &before, const SummaryPtr &now)
{
    return wantsUser(now) && !wantsUser(before)
           && (!before || before->snoozed || before->turn.reason != now->turn.reason
               || before->turn.logins != now->turn.logins || before->turn.teams != now->turn.teams);
}

/// Some notification servers read mark-up and escapes, and others would show an escaped form as it is.
QString withoutMarkup(QString text)
{
    return text.replace(u'<', u'‹').replace(u'>', u'›').replace(u'&', u'＆').replace(u'\\', u'＼');
}

} // namespace

TurnNotifier::TurnNotifier(ReviewSession &session) : QObject(&session), m_session(session)
{
    m_gathering.setSingleShot(true);
    m_gathering.setInterval(2000);
    connect(&m_gathering, &QTimer::timeout, this,
            [this] { m_session.shell().wantsNotifications() ? notify() : m_news.clear(); });
    connect(&session.desk(), &Desk::pullsChanged, this, &TurnNotifier::compareRows);
    connect(&session.desk(), &Desk::pullsReloaded, this, &TurnNotifier::compareRows);
    connect(&session.desk(), &Desk::syncStatusChanged, this, [this] {
        if (!m_known)
            compareRows();
    });
}

void TurnNotifier::compareRows()
{
    const Desk &desk = m_session.desk();
    const QDateTime &firstSyncedAt = desk.syncStatus().firstSyncedAt;
    if (!desk.isLoaded() || !firstSyncedAt.isValid())
        return;
    QHash<int, SummaryPtr> rows;
    for (const SummaryPtr &row : desk.openPulls()) {
        rows.insert(row->number, row);
        const SummaryPtr before = m_known ? m_known->value(row->number) : row;
        // The rows of the first sync, and the CI results that explain them, go on arriving after it has ended.
        const bool firstLoad =
            row->updatedAt < firstSyncedAt && row->turn.since < firstSyncedAt && !(before && before->snoozed);
        if (!firstLoad && becameUsersTurn(before, row) && !m_news.contains(row->number))
            m_news << row->number;
    }
    m_known = rows;
    if (!m_news.isEmpty() && !m_gathering.isActive())
        m_gathering.start();
}

void TurnNotifier::notify()
{
    constexpr qsizetype mostLines = 4;
    const int inView = m_session.shell().isActiveWindow() ? m_session.selectedNumber() : 0;
    QStringList lines;
    for (const int number : std::exchange(m_news, {})) {
        const SummaryPtr row = m_session.desk().pull(number);
        if (!wantsUser(row) || number == inView)
            continue;
        m_newest = number;
        lines << Tr::tr("#%1 %2: %3")
                     .arg(QString::number(number), inertLine(row->title).left(80), turnReasonText(row->turn));
    }
    if (lines.isEmpty())
        return;
    const QString title = Tr::tr("Your turn on %Ln pull requests", nullptr, lines.size());
    const QString text = withoutMarkup(lines.mid(0, mostLines).join(u'\n'));
    showOnDesktop(title, text);
    emit notified(title, text);
}

void TurnNotifier::showOnDesktop(const QString &title, const QString &text)
{
    QWidget *window = m_session.shell().window();
    QApplication::alert(window);
    if (!QSystemTrayIcon::isSystemTrayAvailable()) {
        QProcess::startDetached(u"notify-send"_s, {u"--app-name=prdesk"_s, u"--"_s, title, text});
        return;
    }
    if (!m_tray) {
        m_tray = new QSystemTrayIcon(window->windowIcon(), this);
        const auto open = [this, window] {
            m_tray->hide();
            window->raise();
            window->activateWindow();
            m_session.shell().showPull(m_newest);
        };
        connect(m_tray, &QSystemTrayIcon::messageClicked, this, open);
        connect(m_tray, &QSystemTrayIcon::activated, this, open);
    }
    m_tray->show();
    m_tray->showMessage(title, text);
}

} // namespace prdesk
