#include "review/outboxindicator.h"

#include "domain/tr.h"
#include "kit/icons.h"
#include "live/desk.h"
#include "review/reviewsession.h"
#include "shell/shell.h"

#include <algorithm>

namespace prdesk {

OutboxIndicator::OutboxIndicator(ReviewSession &session, QWidget *parent) : QToolButton(parent), m_session(session)
{
    setAutoRaise(true);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setToolTip(Tr::tr("Show the outbox"));
    setAccessibleName(Tr::tr("Outbox"));
    connect(&session.desk(), &Desk::outboxChanged, this, &OutboxIndicator::follow);
    hide();
}

void OutboxIndicator::follow()
{
    const QList<OutboxEntry> &entries = m_session.desk().outbox();
    QSet<qint64> troubled;
    const OutboxEntry *news = nullptr;
    for (const OutboxEntry &entry : entries) {
        if (entry.state == OutboxEntry::State::Paused || entry.isDue(m_session.viewer()))
            continue;
        troubled << entry.id;
        // A batch reports on itself.
        if (!m_troubled.contains(entry.id) && entry.batch.isEmpty())
            news = &entry;
    }
    m_troubled = troubled;

    // A batch has an indicator of its own.
    const auto waiting = std::ranges::count_if(entries, [](const OutboxEntry &entry) { return entry.batch.isEmpty(); });
    setVisible(waiting > 0 || !troubled.isEmpty());
    setIcon(troubled.isEmpty() ? themedIcon(u"outbox"_s) : themedIcon(u"warning"_s, Tone::Bad));
    setText(troubled.isEmpty() ? Tr::tr("%1 to send").arg(waiting)
                               : Tr::tr("%Ln writes need you", nullptr, troubled.size()));
    if (news)
        m_session.shell().announce(Tr::tr("%1: %2").arg(news->write.description(), news->problem), Tr::tr("Outbox"),
                                   [this] { click(); });
}

} // namespace prdesk
