#pragma once

#include "domain/task.h"

#include <QObject>

#include <functional>
#include <thread>

namespace prdesk {

/// A thread with an event loop, by which blocking code uses Qt's asynchronous classes.
class LoopThread
{
public:
    /// Starts something on the loop's thread, parented to `call`, and calls `finish` when it has ended.
    using Start = std::function<void(QObject *call, const std::function<void()> &finish)>;

    LoopThread();
    ~LoopThread();
    Q_DISABLE_COPY_MOVE(LoopThread)

    /// Lives on the thread, and deletes its children there.
    QObject *root() const { return m_root; }

    /// Blocks until `finish` is called or the task is cancelled. By then `call` is deleted, so whatever was
    /// connected to it may refer to the caller's variables.
    Result<void> await(const Start &start, const Task &task);

private:
    /// Not a QThread, whose wait ends before libraries have freed what they keep for each thread.
    std::jthread m_thread;
    QObject *m_root = nullptr;
};

} // namespace prdesk
