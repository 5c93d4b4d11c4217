#pragma once

#include "domain/result.h"
#include "results/core/bytestream.h"
#include "results/core/readcontext.h"

namespace prdesk {

/// Reads console output in one pass, with every LogReader at once.
Result<Report> readLog(ByteStream &stream, ReadContext &reading);

} // namespace prdesk
