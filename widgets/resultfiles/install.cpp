#include "shell/features.h"

namespace prdesk {

void installResultFiles(Shell &) {}

} // namespace prdesk
