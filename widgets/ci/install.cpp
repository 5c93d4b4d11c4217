#include "shell/features.h"

namespace prdesk {

void installCi(Shell &) {}

} // namespace prdesk
