#pragma once

#include "live/jobs.h"

namespace prdesk {

/// Background work of which one run at a time is enough. Asking while it runs brings one more run after it.
class CoalescedJob
{
public:
    /// Starts the job, and calls `finish` from its `done`.
    using Start = std::function<Job(const std::function<void()> &finish)>;

    explicit CoalescedJob(Start start) : m_start(std::move(start)) {}
    ~CoalescedJob() = default;
    Q_DISABLE_COPY_MOVE(CoalescedJob)

    bool isRunning() const { return m_running; }

    void request()
    {
        m_again = std::exchange(m_running, true);
        if (m_again)
            return;
        m_job = m_start([this] {
            m_running = false;
            if (m_again)
                request();
        });
    }

    void cancel()
    {
        m_job.cancel();
        m_running = m_again = false;
    }

private:
    Start m_start;
    Job m_job;
    bool m_running = false;
    bool m_again = false;
};

} // namespace prdesk
