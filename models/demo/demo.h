#pragma once

#include "workflows/workspace.h"

namespace prdesk {

/// Opens the embedded sample repository in a temporary folder, filled by a real sync and collection.
Result<std::shared_ptr<Workspace>> openDemo(const QString &profileFile = {});

} // namespace prdesk
