#pragma once

#include "domain/task.h"
#include "workflows/sync/detailfetcher.h"

#include <QMap>
#include <QSet>

#include <condition_variable>
#include <mutex>

namespace prdesk {

class Workspace;

/// Fetches pull requests in full, two batches at a time, while more may still be found.
class FetchQueue
{
public:
    using Finder = std::function<Result<void>(const Task &)>;

    FetchQueue(Workspace &workspace, Pace pace) : m_workspace(workspace), m_details(workspace, pace) {}

    Rulesets &rulesets() { return m_details.rulesets(); }

    /// In one run each number is fetched once, however often it is added.
    void add(const QList<int> &numbers);
    /// Runs `find`, which may add more, and returns when all is fetched. A pull request that GitHub will not give
    /// stops no other; it is set aside.
    Result<void> run(const Task &task, const Finder &find = {});
    /// Those of which no details could be had, in any run.
    const QMap<int, Error> &failed() const { return m_failed; }

private:
    Result<void> work(const Task &task);
    QList<int> take(int most, const Task &task);

    Workspace &m_workspace;
    DetailFetcher m_details;
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    QList<int> m_waiting;
    QSet<int> m_added;
    QMap<int, Error> m_failed;
    qsizetype m_done = 0;
    bool m_finding = false;
};

} // namespace prdesk
