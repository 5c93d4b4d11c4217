#pragma once

#include "domain/task.h"

namespace prdesk {

class Workspace;

struct CheckedOut
{
    QString folder;
    QString branch;
    QString head;
};

/// Checks a pull request out as the branch pr-NUMBER, in the clone that holds `folder`, and remembers that clone.
/// Refuses where that would touch uncommitted work, or drop commits made on the branch.
Result<CheckedOut> checkOutPull(Workspace &workspace, int number, const QString &folder, const Task &task);
/// Empty if there has been none.
QString lastClone(Workspace &workspace);

} // namespace prdesk
