#include "workflows/sync/together.h"

#include <mutex>
#include <thread>
#include <vector>

namespace prdesk {

Result<void> runTogether(const QList<Strand> &strands, const Task &task)
{
    std::stop_source stop;
    const std::stop_callback forward(task.stop, [&stop] { stop.request_stop(); });
    const Task shared{stop.get_token(), task.onProgress};
    std::once_flag failed;
    Result<void> outcome;
    {
        std::vector<std::jthread> threads;
        threads.reserve(strands.size());
        for (const Strand &strand : strands) {
            threads.emplace_back([&, strand] {
                if (const Result<void> result = strand(shared); !result) {
                    std::call_once(failed, [&] { outcome = result; });
                    stop.request_stop();
                }
            });
        }
    }
    return outcome;
}

} // namespace prdesk
