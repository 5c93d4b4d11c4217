#pragma once

#include "domain/profile/logsettings.h"
#include "domain/result.h"
#include "results/core/bytestream.h"

namespace prdesk {

/// Reads console output in one pass, with every LogReader at once.
Result<Report> readLog(ByteStream &stream, const LogSettings &settings);

} // namespace prdesk
