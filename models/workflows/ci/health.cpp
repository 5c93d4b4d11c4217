#include "workflows/ci/health.h"

#include "store/ci/resultstore.h"
#include "workflows/findings.h"
#include "workflows/pulls.h"
#include "workflows/workspace.h"

namespace prdesk {

Result<CiHealth> loadCiHealth(Workspace &workspace, const Task &task)
{
    const Result<QList<int>> numbers = ResultStore(workspace.cache()).pullsWithFindings();
    PRDESK_TRY(numbers);
    QMap<int, CiFindings> findingsByPull;
    for (const int number : *numbers) {
        PRDESK_TRY(task.proceed());
        const Result<PullRequest> pull = cachedPull(workspace, number);
        if (pull ? pull->state != PullState::Open : pull.error().kind == Error::Kind::NotFound)
            continue;
        PRDESK_TRY(pull);
        const Result<CiFindings> findings = gatherFindings(workspace, *pull, FindingsDepth::Verdicts);
        PRDESK_TRY(findings);
        findingsByPull.insert(number, *findings);
    }
    return ciHealth(findingsByPull);
}

} // namespace prdesk
