#pragma once

#include "domain/profile/cisettings.h"
#include "domain/pulldetail.h"

namespace prdesk {

/// A short Markdown comment that tells the author which failures are theirs. Nothing from CI can act as Markdown,
/// a mention or a link in it.
QString authorReport(const PullDetail &detail, const CiSettings &settings);

} // namespace prdesk
