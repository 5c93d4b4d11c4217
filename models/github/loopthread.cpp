#include "github/loopthread.h"

#include <QEventLoop>
#include <QThread>

#include <condition_variable>
#include <future>
#include <memory>
#include <mutex>

namespace prdesk {

LoopThread::LoopThread()
{
    std::promise<QObject *> started;
    std::future<QObject *> root = started.get_future();
    m_thread = std::jthread([started = std::move(started)]() mutable {
        QEventLoop loop;
        QObject owner;
        started.set_value(&owner);
        loop.exec();
    });
    m_root = root.get();
}

LoopThread::~LoopThread()
{
    m_root->thread()->quit();
}

Result<void> LoopThread::await(const Start &start, const Task &task)
{
    std::mutex mutex;
    std::condition_variable_any changed;
    bool finished = false;
    const std::function<void()> finish = [&] {
        const std::scoped_lock lock(mutex);
        finished = true;
        changed.notify_all();
    };

    std::unique_ptr<QObject> call;
    QMetaObject::invokeMethod(m_root, [&] {
        call = std::make_unique<QObject>();
        start(call.get(), finish);
    });
    {
        std::unique_lock lock(mutex);
        changed.wait(lock, task.stop, [&finished] { return finished; });
    }
    QMetaObject::invokeMethod(
        m_root, [&call] { call.reset(); }, Qt::BlockingQueuedConnection);
    return finished ? Result<void>() : task.proceed();
}

} // namespace prdesk
