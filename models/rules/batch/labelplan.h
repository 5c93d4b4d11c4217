#pragma once

#include "domain/repository.h"
#include "domain/summary.h"
#include "rules/batch/plan.h"

namespace prdesk {

struct LabelingSettings;
struct Taxonomy;

/// `{category}` and `{type}` in a name stand for each of a pull request's own.
struct LabelRequest
{
    QStringList add;
    QStringList remove;
    bool create = false; ///< labels that the repository lacks
};

/// NotFound means that a label to add is missing, and that `create` would help.
Result<BatchPlan> planLabels(const QList<SummaryPtr> &pulls, const LabelRequest &request, const Repository &repository,
                             const Taxonomy &taxonomy, const LabelingSettings &settings);

bool isTriggerLabel(const QString &name, const LabelingSettings &settings);

} // namespace prdesk
