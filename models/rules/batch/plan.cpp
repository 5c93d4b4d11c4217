#include "rules/batch/plan.h"

#include "domain/prose.h"
#include "domain/tr.h"
#include "domain/writes/kinds.h"

#include <algorithm>

namespace prdesk {

QStringList PlannedChange::labelsAfter() const
{
    QStringList after = labelsBefore;
    after.removeIf([this](const QString &label) { return (removed + added).contains(label, Qt::CaseInsensitive); });
    return after + added;
}

void BatchPlan::add(const PlannedChange &change)
{
    (change.isEmpty() ? skipped : changes).append(change);
}

QList<Write> writesOf(const BatchPlan &plan)
{
    QList<Write> writes;
    for (const QString &label : plan.newLabels)
        writes << CreateLabel{{label}};
    for (const PlannedChange &change : plan.changes) {
        for (const QString &label : change.removed)
            writes << RemoveLabel{change.number, {label}};
        if (!change.added.isEmpty())
            writes << AddLabels{change.number, change.added};
        if (change.editsBody())
            writes << EditBody{.number = change.number, .text = change.bodyAfter, .previousText = change.bodyBefore};
        if (!change.comment.isEmpty())
            writes << PostComment{change.number, change.comment, !change.commentOn.isEmpty(), change.commentOn};
        writes << change.others;
    }
    return writes;
}

QStringList beyondUndo(const BatchPlan &plan)
{
    QStringList warnings;
    if (!plan.triggerLabels.isEmpty())
        warnings << Tr::tr("Beyond undo: adding %1 sets something off that removing it does not stop.")
                        .arg(joinNames(plan.triggerLabels));
    if (!plan.newLabels.isEmpty())
        warnings << Tr::tr("Beyond undo: these labels are created, and stay in the repository: %1.")
                        .arg(joinNames(plan.newLabels));
    const auto commenting =
        std::ranges::find_if(plan.changes, [](const PlannedChange &one) { return !one.comment.isEmpty(); });
    if (commenting != plan.changes.end())
        warnings << (commenting->commentOn.isEmpty()
                         ? Tr::tr("Beyond undo: comments notify people, and stay.")
                         : Tr::tr("Beyond undo: comments notify people, even if undo then deletes them."));
    return warnings;
}

} // namespace prdesk
