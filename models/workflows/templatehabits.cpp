#include "workflows/templatehabits.h"

#include "rules/template/lenientforms.h"
#include "rules/template/templatebook.h"
#include "store/pullstore.h"
#include "workflows/workspace.h"

#include <algorithm>
#include <functional>

namespace prdesk {

Result<QList<PullRequest>> recentPulls(Workspace &workspace, const Task &task)
{
    constexpr int enoughMerged = 100;
    constexpr qsizetype mostRead = 500;
    const PullStore store(workspace.cache());
    Result<QList<int>> numbers = store.numbers();
    PRDESK_TRY(numbers);
    std::sort(numbers->begin(), numbers->end(), std::greater());
    QList<PullRequest> pulls;
    int merged = 0;
    for (const int number : numbers->mid(0, mostRead)) {
        PRDESK_TRY(task.proceed());
        const Result<std::optional<PullRequest>> pull = store.find(number);
        PRDESK_TRY(pull);
        if (*pull)
            pulls << **pull;
        if (*pull && pulls.last().state == PullState::Merged && ++merged == enoughMerged)
            break;
    }
    return pulls;
}

Result<void> learnTemplateHabits(Workspace &workspace, const Task &task)
{
    const TemplateBook templates = workspace.templates();
    if (!templates.lenientForms())
        return {};
    const Result<QList<PullRequest>> pulls = recentPulls(workspace, task);
    PRDESK_TRY(pulls);
    return workspace.setTemplateHabits(templates.lenientForms()->habitsOf(*pulls));
}

} // namespace prdesk
