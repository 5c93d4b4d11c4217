#pragma once

#include "shell/shell.h"

namespace prdesk {

// Each adds its pages, tabs and actions to a new shell, and builds nothing heavy until it is shown.
void installOverview(Shell &shell);
void installReview(Shell &shell);
void installFiles(Shell &shell);
void installCi(Shell &shell);
void installResultFiles(Shell &shell);
void installLabeling(Shell &shell);
void installMaintaining(Shell &shell);
void installNotes(Shell &shell);
void installDashboard(Shell &shell);
void installDiagnostics(Shell &shell);

} // namespace prdesk
