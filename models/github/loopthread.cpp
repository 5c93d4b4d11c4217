#include "github/loopthread.h"

#include <condition_variable>
#include <mutex>

namespace prdesk {

LoopThread::LoopThread() : m_root(new QObject)
{
    m_root->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_root, &QObject::deleteLater);
    m_thread.start();
}

LoopThread::~LoopThread()
{
    m_thread.quit();
    m_thread.wait();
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
