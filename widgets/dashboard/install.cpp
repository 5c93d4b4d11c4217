#include "shell/features.h"

namespace prdesk {

void installDashboard(Shell &) {}

} // namespace prdesk
