#pragma once

#include "github/pullfetcher.h"
#include "workflows/sync/restcalls.h"
#include "workflows/sync/rulesets.h"

namespace prdesk {

class Workspace;

/// Fetches pull requests in full, with what takes further calls: missing checks, the commits that threads depend
/// on, and landings. What GitHub will not give is set aside. For one sync, and any of its threads.
class DetailFetcher
{
public:
    DetailFetcher(Workspace &workspace, Pace pace)
        : m_workspace(workspace), m_pace(pace), m_rulesets(workspace, m_rest, pace)
    {}

    Pace pace() const { return m_pace; }
    Rulesets &rulesets() { return m_rulesets; }

    /// Fetches the next few of `numbers`, and takes them off the list.
    Result<PullBatch> fetch(PullFetcher &fetcher, QList<int> &numbers, const Task &task);

private:
    Result<void> completeChecks(FetchedPull &fetched, const PullRequest &cached, const Task &task);
    Result<void> readCommits(PullRequest &pull, const Task &task);
    Result<std::optional<PullRequest>> remainsOf(PullFetcher &fetcher, int number);

    Workspace &m_workspace;
    Pace m_pace;
    RestCalls m_rest;
    Rulesets m_rulesets;
};

} // namespace prdesk
