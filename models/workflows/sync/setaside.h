#pragma once

#include "domain/pullrequest.h"
#include "domain/result.h"

#include <QMap>

namespace prdesk {

class Workspace;

// The cache lists what is set aside apart from the pull requests, since GitHub may not even give enough for a row.

/// By number.
Result<QMap<int, SetAside>> loadSetAside(Workspace &workspace);
/// Nothing takes it off the list.
Result<void> saveSetAside(Workspace &workspace, int number, const std::optional<SetAside> &setAside);

/// What follows this failure. The first is tried again at the next sync; later ones wait longer, up to an hour.
SetAside setAsideFor(SetAside::Part part, const Error &error, const SetAside &before);

} // namespace prdesk
