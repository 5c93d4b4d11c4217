#include "review/attention.h"

#include "domain/tr.h"
#include "kit/picker.h"
#include "live/desk.h"
#include "review/reviewsession.h"
#include "shell/shell.h"

#include <algorithm>

namespace prdesk {
namespace {

QList<int> numbersOfRows(const QList<SummaryPtr> &rows)
{
    QList<int> numbers;
    for (const SummaryPtr &row : rows)
        numbers << row->number;
    return numbers;
}

PickerItem snoozeChoice(const QString &text, QDate day)
{
    return {.text = text,
            .detail = QLocale().toString(day, Tr::tr("ddd d MMM")),
            .icon = u"calendar"_s,
            .data = day.startOfDay()};
}

/// A date, or a number of days.
QList<PickerItem> typedSnooze(const QString &typed)
{
    const QDate today = QDate::currentDate();
    const int days = typed.toInt();
    const QDate day = days > 0 && days < 1000 ? today.addDays(days) : QDate::fromString(typed.trimmed(), Qt::ISODate);
    if (day <= today)
        return {};
    return {snoozeChoice(Tr::tr("Until %1").arg(day.toString(Qt::ISODate)), day)};
}

} // namespace

Attention::Attention(ReviewSession &session) : QObject(&session), m_session(session)
{
    // Passing over a row on the way to another is not reading it.
    m_dwell.setSingleShot(true);
    m_dwell.setInterval(1000);
    connect(&m_dwell, &QTimer::timeout, this, [this] { m_session.reviewing().setUnread({m_watched}, false); });
    connect(&session.desk(), &Desk::detailChanged, this, &Attention::watchDetail);
}

void Attention::watchDetail()
{
    const DetailPtr &detail = m_session.desk().detail();
    const int number = detail ? detail->pull.number : 0;
    if (std::exchange(m_watched, number) == number)
        return;
    if (detail && detail->summary.unread)
        m_dwell.start();
    else
        m_dwell.stop();
}

void Attention::toggleUnread()
{
    m_dwell.stop();
    const QList<int> numbers = numbersOfRows(m_session.shell().selectedPulls());
    // The list's rows follow the desk's a moment later.
    const auto isUnread = [this](int number) {
        const SummaryPtr row = m_session.desk().pull(number);
        return row && row->unread;
    };
    m_session.reviewing().setUnread(numbers, std::ranges::none_of(numbers, isUnread));
}

void Attention::chooseSnooze()
{
    const QList<SummaryPtr> rows = m_session.shell().selectedPulls();
    if (rows.isEmpty())
        return;
    const QDate today = QDate::currentDate();
    QList<PickerItem> items{{.text = Tr::tr("Until the next activity"), .icon = u"bell"_s, .data = QDateTime()},
                            snoozeChoice(Tr::tr("Until tomorrow"), today.addDays(1)),
                            snoozeChoice(Tr::tr("Until Monday"), today.addDays(8 - today.dayOfWeek())),
                            snoozeChoice(Tr::tr("For a week"), today.addDays(7)),
                            snoozeChoice(Tr::tr("For a month"), today.addMonths(1))};
    if (std::ranges::any_of(rows, &PullSummary::snoozed))
        items.prepend({.text = Tr::tr("Stop snoozing"), .icon = u"undo"_s});
    auto *picker =
        new Picker(Tr::tr("Snooze: choose, or type a number of days or YYYY-MM-DD"), items, &m_session.shell());
    picker->setExtraItems(typedSnooze);
    connect(picker, &Picker::picked, this, [this, numbers = numbersOfRows(rows)](const PickerItem &item) {
        if (item.data.isValid())
            snooze(numbers, item.data.toDateTime());
        else
            m_session.reviewing().wake(numbers);
    });
    picker->popupCentered();
}

void Attention::snooze(const QList<int> &numbers, const QDateTime &until)
{
    m_session.reviewing().snooze(numbers, until);
    m_session.shell().announce(Tr::tr("Snoozed %Ln pull requests.", nullptr, numbers.size()), Tr::tr("Undo"),
                               [this, numbers] { m_session.reviewing().wake(numbers); });
}

} // namespace prdesk
