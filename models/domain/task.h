#pragma once

#include "domain/result.h"

#include <chrono>
#include <functional>
#include <stop_token>

namespace prdesk {

struct Progress
{
    QString activity;
    qint64 done = 0;
    qint64 total = 0; ///< 0 when unknown
};

/// What long, blocking work is given so that it can be watched and cancelled. `Task{}` is neither.
struct Task
{
    std::stop_token stop;
    std::function<void(const Progress &)> onProgress;

    void report(const QString &activity, qint64 done = 0, qint64 total = 0) const;
    /// A Cancelled error once a stop was asked for: `PRDESK_TRY(task.proceed())`.
    Result<void> proceed() const;
    /// Waits, but wakes as soon as the task is cancelled.
    Result<void> sleep(std::chrono::milliseconds time) const;
};

} // namespace prdesk
