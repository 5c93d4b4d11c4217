#pragma once

#include "domain/profile/profile.h"
#include "domain/resultfile.h"
#include "live/jobs.h"

#include <functional>
#include <memory>

namespace prdesk {

/// Reads and compares files of results in the background.
class ResultFileReader : public QObject
{
    Q_OBJECT

public:
    using Files = QList<Result<ResultFile>>;

    ResultFileReader(Profile profile, std::shared_ptr<WorkerThreads> threads);

    const Profile &profile() const { return m_profile; }
    const std::shared_ptr<WorkerThreads> &threads() const { return m_jobs.threads(); }

    void read(const QStringList &paths, const std::function<void(const Files &)> &done,
              const Jobs::OnProgress &onProgress);
    void cancelReading();
    /// Gives nothing where either has no benchmarks.
    Job compare(const ResultFile &base, const ResultFile &head, QObject *context,
                const std::function<void(const QList<Comparison> &)> &done);

private:
    Profile m_profile;
    Jobs m_jobs;
    QList<Job> m_readings;
};

} // namespace prdesk
