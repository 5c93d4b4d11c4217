#pragma once

#include "shell/shell.h"

#include <QKeySequence>

#include <functional>

namespace prdesk {

struct FeatureCommand
{
    QString text;
    QString icon;
    QKeySequence key;
    ActionPlace place = ActionPlace::PaletteOnly;
    QString shortText; ///< for a button
};

/// Makes the action, which the shell owns, and offers it there.
QAction *addFeatureCommand(Shell &shell, const FeatureCommand &command, const std::function<void()> &run);

} // namespace prdesk
