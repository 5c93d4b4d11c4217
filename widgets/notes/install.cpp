#include "shell/features.h"

namespace prdesk {

void installNotes(Shell &) {}

} // namespace prdesk
