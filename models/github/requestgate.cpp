#include "github/requestgate.h"

#include "domain/logging.h"
#include "domain/tr.h"
#include "github/replyerrors.h"

#include <algorithm>

namespace prdesk {

namespace {

constexpr int mostInFlight = 2;
constexpr qint64 longestWaitSeconds = 65;

} // namespace

bool isShortWait(const Error &rateLimit)
{
    return QDateTime::currentDateTimeUtc().secsTo(rateLimit.retryAt) <= longestWaitSeconds;
}

Result<void> RequestGate::enter(Api api, Pace pace, const Task &task)
{
    std::unique_lock lock(m_mutex);
    while (m_freed.wait(lock, task.stop, [this] { return m_inFlight < mostInFlight; })) {
        std::chrono::milliseconds wait(m_heldUntil.at(std::size_t(api)).remainingTime());
        if (pace == Pace::Background && !m_queryTime.hasRoom(std::chrono::steady_clock::now(), m_inFlight))
            wait = std::max(wait, std::chrono::milliseconds(250));
        if (wait.count() == 0)
            break;
        lock.unlock();
        task.report(Tr::tr("Waiting for GitHub's rate limit"));
        PRDESK_TRY(task.sleep(wait));
        lock.lock();
    }
    PRDESK_TRY(task.proceed());
    ++m_inFlight;
    return {};
}

void RequestGate::leave(Api api, QueryTime::Time entered)
{
    const std::scoped_lock lock(m_mutex);
    if (api == Api::Graph)
        m_queryTime.add(entered, std::chrono::steady_clock::now());
    --m_inFlight;
    m_freed.notify_all();
}

void RequestGate::holdBack(Api api, const Error &rateLimit)
{
    qCInfo(syncLog, "Waiting for a rate limit until %s", qPrintable(rateLimit.retryAt.toString(Qt::ISODate)));
    const std::scoped_lock lock(m_mutex);
    const QDeadlineTimer until(std::max<qint64>(0, QDateTime::currentDateTimeUtc().msecsTo(rateLimit.retryAt)));
    const std::optional<RateBudget> &budget = api == Api::Graph ? m_budgets.graphql : m_budgets.rest;
    for (const Api held : {Api::Graph, Api::Rest}) {
        if (held == api || !budget || budget->left > 0)
            m_heldUntil.at(std::size_t(held)) = std::max(m_heldUntil.at(std::size_t(held)), until);
    }
}

void RequestGate::noteBudget(const HttpReply &reply)
{
    const QByteArray resource = reply.headers.value("x-ratelimit-resource");
    if (resource != "graphql" && resource != "core")
        return;
    const auto figure = [&reply](const char *name) { return reply.headers.value(name).toLongLong(); };
    // By our own clock, which need not agree with GitHub's.
    const qint64 seconds = figure("x-ratelimit-reset") - serverTimeOf(reply).toSecsSinceEpoch();
    const std::scoped_lock lock(m_mutex);
    (resource == "core" ? m_budgets.rest : m_budgets.graphql) =
        RateBudget{int(figure("x-ratelimit-remaining")), int(figure("x-ratelimit-limit")),
                   QDateTime::currentDateTimeUtc().addSecs(seconds)};
}

RateBudgets RequestGate::budgets() const
{
    const auto current = [](const std::optional<RateBudget> &budget) {
        return budget && budget->resetsAt > QDateTime::currentDateTimeUtc() ? budget : std::nullopt;
    };
    const std::scoped_lock lock(m_mutex);
    return {current(m_budgets.graphql), current(m_budgets.rest)};
}

} // namespace prdesk
