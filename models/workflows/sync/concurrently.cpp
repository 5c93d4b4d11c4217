#include "workflows/sync/concurrently.h"

#include <mutex>
#include <thread>
#include <vector>

namespace prdesk {

Result<void> runConcurrently(const QList<Step> &steps, const Task &task)
{
    std::stop_source stop;
    const std::stop_callback forward(task.stop, [&stop] { stop.request_stop(); });
    const Task shared{stop.get_token(), task.onProgress};
    std::once_flag failed;
    Result<void> outcome;
    {
        std::vector<std::jthread> threads;
        threads.reserve(steps.size());
        for (const Step &step : steps) {
            threads.emplace_back([&, step] {
                if (const Result<void> result = step(shared); !result) {
                    std::call_once(failed, [&] { outcome = result; });
                    stop.request_stop();
                }
            });
        }
    }
    return outcome;
}

} // namespace prdesk
