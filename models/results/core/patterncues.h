#pragma once

#include "results/core/cueset.h"

#include <QString>

namespace prdesk {

/// Cues of which every match of a regular expression holds one: the most telling that can be found. The empty cue
/// if there is none.
Cues cuesOfPattern(const QString &pattern);

} // namespace prdesk
