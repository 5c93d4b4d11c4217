#include "workflows/sync/fetchqueue.h"

#include "domain/tr.h"
#include "store/pullstore.h"
#include "workflows/sync/concurrently.h"
#include "workflows/sync/intake.h"
#include "workflows/workspace.h"

namespace prdesk {

void FetchQueue::add(const QList<int> &numbers)
{
    const std::scoped_lock lock(m_mutex);
    for (const int number : numbers) {
        if (!m_added.contains(number))
            m_waiting << number;
        m_added << number;
    }
    m_changed.notify_all();
}

QList<int> FetchQueue::take(int most, const Task &task)
{
    std::unique_lock lock(m_mutex);
    // A part batch costs as many round trips as a whole one.
    m_changed.wait(lock, task.stop, [&] { return m_waiting.size() >= most || !m_finding; });
    const QList<int> taken = m_waiting.mid(0, most);
    m_waiting.remove(0, taken.size());
    return taken;
}

Result<void> FetchQueue::work(const Task &task)
{
    PullFetcher fetcher(m_workspace.github(), task, m_details.pace());
    QList<int> numbers;
    while (!numbers.isEmpty() || !(numbers = take(fetcher.batchSize(), task)).isEmpty()) {
        const QList<int> asked = numbers;
        const Result<PullBatch> batch = m_details.fetch(fetcher, numbers, task);
        PRDESK_TRY(batch);
        const QList<int> fetched = asked.first(asked.size() - numbers.size());
        PRDESK_TRY(
            storeBatch(m_workspace, *batch, [&] { return PullStore(m_workspace.cache()).setWanted(fetched, false); }));

        const std::scoped_lock lock(m_mutex);
        m_failed.insert(batch->failed);
        m_done += fetched.size();
        task.report(Tr::tr("Fetching pull requests"), m_done, m_added.size());
    }
    return task.proceed();
}

Result<void> FetchQueue::run(const Task &task, const Finder &find)
{
    const Step worker = [this](const Task &own) { return work(own); };
    QList<Step> steps{worker, worker};
    m_finding = bool(find);
    if (find) {
        steps << [&](const Task &own) {
            Result<void> found = find(own);
            const std::scoped_lock lock(m_mutex);
            m_finding = false;
            m_changed.notify_all();
            return found;
        };
    }
    Result<void> outcome = runConcurrently(steps, task);
    m_waiting.clear();
    m_added.clear();
    m_done = 0;
    return outcome;
}

} // namespace prdesk
