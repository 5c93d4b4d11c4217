#include "live/jobs.h"

#include <QElapsedTimer>
#include <QMutex>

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

Jobs::Jobs(QObject *parent) : QObject(parent)
{
    m_pools[size_t(Lane::Quick)].setMaxThreadCount(3);
    m_pools[size_t(Lane::Ordered)].setMaxThreadCount(1);
    // These mostly wait, on the network or on a rate limit.
    m_pools[size_t(Lane::Slow)].setMaxThreadCount(12);
}

Jobs::~Jobs()
{
    m_closing.request_stop();
    for (QThreadPool &pool : m_pools)
        pool.waitForDone();
}

Job Jobs::start(Lane lane, QObject *context, std::function<void(const Task &)> work, std::function<void()> done,
                const OnProgress &onProgress)
{
    std::stop_source stop;
    const QMetaObject::Connection guard =
        connect(context, &QObject::destroyed, this, [stop]() mutable { stop.request_stop(); });
    const auto deliver = [this, stop](const std::function<void()> &call) {
        QMetaObject::invokeMethod(
            this,
            [stop, call] {
                if (!stop.stop_requested())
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
    m_pools[size_t(lane)].start([this, stop, guard, task, work = std::move(work), done = std::move(done)]() mutable {
        const std::stop_callback closing(m_closing.get_token(), [&stop] { stop.request_stop(); });
        if (!task.stop.stop_requested())
            work(task);
        QMetaObject::invokeMethod(
            this,
            [stop, guard, done = std::move(done)] {
                disconnect(guard);
                if (!stop.stop_requested())
                    done();
            },
            Qt::QueuedConnection);
    });
    return Job(stop);
}

} // namespace prdesk
