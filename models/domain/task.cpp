#include "domain/task.h"

#include "domain/tr.h"

#include <condition_variable>
#include <mutex>

namespace prdesk {

void Task::report(const QString &activity, qint64 done, qint64 total) const
{
    if (onProgress)
        onProgress({activity, done, total});
}

Result<void> Task::proceed() const
{
    if (stop.stop_requested())
        return Error{Error::Kind::Cancelled, Tr::tr("Cancelled.")};
    return {};
}

Result<void> Task::sleep(std::chrono::milliseconds time) const
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
    return proceed();
}

} // namespace prdesk
