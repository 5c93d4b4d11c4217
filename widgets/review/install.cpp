#include "shell/features.h"

namespace prdesk {

void installReview(Shell &) {}

} // namespace prdesk
