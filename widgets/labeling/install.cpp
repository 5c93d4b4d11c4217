#include "shell/features.h"

namespace prdesk {

void installLabeling(Shell &) {}

} // namespace prdesk
