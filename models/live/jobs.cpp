#include "live/jobs.h"

#include <QElapsedTimer>
#include <QMutex>
#include <QThreadPool>

#include <array>

namespace prdesk {

namespace {

constexpr qint64 progressIntervalMs = 50;

/// Lets through a change of activity, and otherwise no more reports than the eye can follow.
class ProgressThrottle
{
public:
    bool admits(const Progress &progress)
    {
        const QMutexLocker lock(&m_mutex);
        if (m_last.isValid() && !m_last.hasExpired(progressIntervalMs) && progress.activity == m_activity
            && progress.done != progress.total)
            return false;
        m_activity = progress.activity;
        m_last.start();
        return true;
    }

private:
    QMutex m_mutex;
    QElapsedTimer m_last;
    QString m_activity;
};

} // namespace

/// It outlives all work, so results are posted to it.
class WorkerThreads : public QObject
{
public:
    WorkerThreads()
    {
        pool(Jobs::Lane::Quick).setMaxThreadCount(3);
        pool(Jobs::Lane::Ordered).setMaxThreadCount(1);
        // These mostly wait, on the network or on a rate limit.
        pool(Jobs::Lane::Slow).setMaxThreadCount(12);
    }

    QThreadPool &pool(Jobs::Lane lane) { return m_pools.at(size_t(lane)); }

private:
    std::array<QThreadPool, 3> m_pools;
};

Jobs::Jobs(std::shared_ptr<WorkerThreads> threads)
    : m_threads(threads ? std::move(threads) : std::make_shared<WorkerThreads>())
{}

Jobs::~Jobs()
{
    m_closing.request_stop();
}

void Jobs::dispose(std::shared_ptr<void> object)
{
    m_threads->pool(Lane::Ordered).start([object = std::move(object)]() mutable { object.reset(); });
}

Job Jobs::start(Lane lane, QObject *context, std::function<void(const Task &)> work, std::function<void()> done,
                const OnProgress &onProgress)
{
    std::stop_source stop;
    const std::stop_token closing = m_closing.get_token();
    QObject *const receiver = m_threads.get();
    const QMetaObject::Connection guard =
        connect(context, &QObject::destroyed, this, [stop]() mutable { stop.request_stop(); });
    const auto isWanted = [stop, closing] { return !stop.stop_requested() && !closing.stop_requested(); };
    const auto deliver = [receiver, isWanted](const std::function<void()> &call) {
        QMetaObject::invokeMethod(
            receiver,
            [isWanted, call] {
                if (isWanted())
                    call();
            },
            Qt::QueuedConnection);
    };

    Task task{.stop = lane == Lane::Ordered ? std::stop_token() : stop.get_token()};
    if (onProgress) {
        task.onProgress = [deliver, onProgress,
                           throttle = std::make_shared<ProgressThrottle>()](const Progress &progress) {
            if (throttle->admits(progress))
                deliver([onProgress, progress] { onProgress(progress); });
        };
    }
    m_threads->pool(lane).start([=, work = std::move(work), done = std::move(done)]() mutable {
        const std::stop_callback stopOnClosing(closing, [&stop] { stop.request_stop(); });
        if (!task.stop.stop_requested())
            work(task);
        QMetaObject::invokeMethod(
            receiver,
            [isWanted, guard, done = std::move(done)] {
                QObject::disconnect(guard);
                if (isWanted())
                    done();
            },
            Qt::QueuedConnection);
    });
    return Job(stop);
}

} // namespace prdesk
