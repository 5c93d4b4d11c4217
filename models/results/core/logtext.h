#pragma once

#include "results/core/bytes.h"

#include <string>

namespace prdesk {

/// The line without colour codes and other terminal sequences. The result may point into `storage`.
Bytes withoutEscapes(Bytes line, std::string &storage);

/// Removes a byte order mark and the time that GitHub Actions, Buildkite, Jenkins, TeamCity or Baidu's CI puts before
/// a line. False if there was no time.
bool consumeTimestamp(Bytes &line);

} // namespace prdesk
