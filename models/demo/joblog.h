#pragma once

#include "demo/world.h"

namespace prdesk::demo {

/// A job's log as GitHub Actions would serve it, with CTest's and Google Benchmark's console output.
QByteArray logOf(const Job &job, const Entry &script);

} // namespace prdesk::demo
