#pragma once

#include "workflows/workspace.h"

namespace prdesk {

struct WindowOptions
{
    RepoId repo; ///< null for the one used last; with none set up, the demo
    QString profileFile;
    bool demo = false;
};

/// Runs the window until it closes. A QApplication must exist.
int runWindow(const WindowOptions &options);

} // namespace prdesk
