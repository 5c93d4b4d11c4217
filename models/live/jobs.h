#pragma once

#include "domain/task.h"

#include <QObject>

#include <memory>

namespace prdesk {

class WorkerThreads;

/// A handle on background work. Dropping it lets the work go on.
class Job
{
public:
    Job() = default;
    explicit Job(std::stop_source stop) : m_stop(std::move(stop)) {}

    /// Asks the work to stop. Its callbacks are not called after this, so a stale result cannot land.
    void cancel() { m_stop.request_stop(); }

private:
    std::stop_source m_stop{std::nostopstate};
};

/// Runs blocking work off the GUI thread, and hands its result back on it.
class Jobs : public QObject
{
    Q_OBJECT

public:
    /// Each lane has threads of its own, so that nothing quick queues behind something slow.
    enum class Lane {
        Quick,   ///< short reads and computations
        Ordered, ///< changes to the user's data: one at a time, in order, and finished even when closing
        Slow,    ///< the network, and long computations
    };
    using OnProgress = std::function<void(const Progress &)>;

    /// On the `threads()` of another, or else on threads of its own.
    explicit Jobs(std::shared_ptr<WorkerThreads> threads = {});
    /// Cancels its jobs. Only the last user of the threads waits for them, so work must own all that it captures.
    ~Jobs() override;

    const std::shared_ptr<WorkerThreads> &threads() const { return m_threads; }

    /// Calls `work(task)` on a worker thread, then `done(result)` on this one, unless the job was cancelled.
    /// Destroying `context` cancels it.
    template<typename Work, typename Done>
    Job run(Lane lane, QObject *context, Work work, Done done, const OnProgress &onProgress = {})
    {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Work &, const Task &>>>();
        return start(
            lane, context, [result, work = std::move(work)](const Task &task) mutable { result->emplace(work(task)); },
            [result, done = std::move(done)]() mutable { done(std::move(**result)); }, onProgress);
    }

    /// Lets go of something on a worker thread, after the ordered changes. Closing a database writes to the disk.
    void dispose(std::shared_ptr<void> object);

private:
    Job start(Lane lane, QObject *context, std::function<void(const Task &)> work, std::function<void()> done,
              const OnProgress &onProgress);

    std::shared_ptr<WorkerThreads> m_threads;
    std::stop_source m_closing;
};

} // namespace prdesk
