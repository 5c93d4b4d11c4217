#pragma once

#include "domain/summary.h"
#include "rules/suggest/suggester.h"

namespace prdesk {

class Workspace;

/// What a model was trained on.
struct ModelStamp
{
    QString classes; ///< a digest of the profile and the class names
    QString lessons; ///< a digest of the examples that must not be missed
    int examples = 0;
    bool titlesAlone = false; ///< it also serves pull requests without paths
};

struct KeptModel
{
    Suggester suggester;
    ModelStamp stamp;
};

/// The model that was last trained, however old, if it fits the profile and the template.
std::optional<KeptModel> storedModel(Workspace &workspace);
/// A model of `pulls`, which should be every row. The one held, or else the stored one, serves until an assignment
/// changes or history has grown by a fiftieth.
Result<KeptModel> currentModel(Workspace &workspace, const QList<SummaryPtr> &pulls, const Task &task,
                               const std::optional<KeptModel> &held = {});

/// Decides which open pull requests `has:suggestion` and `has:doubt` match.
Result<void> tagSuggestions(Workspace &workspace, const Suggester &suggester, const QList<SummaryPtr> &pulls,
                            const Task &task);

} // namespace prdesk
