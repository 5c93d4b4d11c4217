#pragma once

#include "domain/diagnosis.h"
#include "domain/task.h"

#include <QList>

namespace prdesk {

class Workspace;

/// Checks all that prdesk needs from this computer and from GitHub. It only reads, and stores nothing.
/// A check that could not be made has failed. The only error is Cancelled.
Result<QList<Diagnosis>> diagnose(Workspace &workspace, const Task &task);

/// What is left to say when the profile cannot be read, and no workspace opens.
Diagnosis unreadableProfile(const Error &error);

} // namespace prdesk
