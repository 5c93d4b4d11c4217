#include "live/resultfiles/resultfilereader.h"

#include "workflows/resultfiles/resultfiles.h"

#include <utility>

namespace prdesk {

ResultFileReader::ResultFileReader(Profile profile, std::shared_ptr<WorkerThreads> threads)
    : m_profile(std::move(profile)), m_jobs(std::move(threads))
{}

void ResultFileReader::read(const QStringList &paths, const std::function<void(const Files &)> &done,
                            const Jobs::OnProgress &onProgress)
{
    m_readings << m_jobs.run(
        Jobs::Lane::Slow, this,
        [paths, profile = m_profile](const Task &task) {
            Files files;
            for (const QString &path : paths)
                files << openResultFile(path, profile, task);
            return files;
        },
        done, onProgress);
}

void ResultFileReader::cancelReading()
{
    for (Job &reading : std::exchange(m_readings, {}))
        reading.cancel();
}

Job ResultFileReader::compare(const ResultFile &base, const ResultFile &head, QObject *context,
                              const std::function<void(const QList<Comparison> &)> &done)
{
    return m_jobs.run(
        Jobs::Lane::Quick, context,
        [base, head, profile = m_profile](const Task &) {
            return compareResultFiles(base, head, profile).value_or({});
        },
        done);
}

} // namespace prdesk
