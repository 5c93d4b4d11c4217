#pragma once

#include "domain/repository.h"
#include "domain/summary.h"
#include "rules/batch/plan.h"

#include <QHash>

namespace prdesk {

struct LabelingSettings;
struct Taxonomy;

/// `{category}` and `{type}` in a name stand for each of a pull request's own. Adding such a label replaces those that
/// the same pattern gives for other classes.
struct LabelRequest
{
    QStringList add;
    QStringList remove;
    bool create = false; ///< labels that the repository lacks
};

/// NotFound means that a label to add is missing, and that `create` would help.
Result<BatchPlan> planLabels(const QList<SummaryPtr> &pulls, const LabelRequest &request, const Repository &repository,
                             const Taxonomy &taxonomy, const LabelingSettings &settings);

/// Whether `shown` has just the classes that the user assigned, in each facet in which they assigned any.
bool showsAssignment(const Classes &shown, const Classes &classes);
/// For each pull request, the labels that these writes have added or will add, and did not remove again.
QHash<int, QStringList> labelsLeftBy(QList<OutboxEntry> entries);

bool isTriggerLabel(const QString &name, const LabelingSettings &settings);

} // namespace prdesk
