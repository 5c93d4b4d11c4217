#pragma once

#include "domain/marks.h"
#include "domain/result.h"
#include "domain/turn.h"

#include <functional>

namespace prdesk {

class Workspace;

Result<PullMarks> loadMarks(Workspace &workspace, int number);
Result<QHash<int, PullMarks>> loadAllMarks(Workspace &workspace);
/// Changes the marks of all these pull requests, or of none, and brings their rows up to date.
Result<void> editMarks(Workspace &workspace, const QList<int> &numbers,
                       const std::function<void(int number, PullMarks &)> &edit);

Result<void> saveScope(Workspace &workspace, const Scope &scope);

} // namespace prdesk
