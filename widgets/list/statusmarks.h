#pragma once

#include "domain/summary.h"
#include "kit/theme.h"

namespace prdesk {

StatusMark stateMark(const PullSummary &pull);
StatusMark turnMark(const Turn &turn);

} // namespace prdesk
