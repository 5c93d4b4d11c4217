#pragma once

#include "items/list/views.h"
#include "shell/shell.h"

namespace prdesk {

/// Opens the picker that finds any action, page, view or pull request.
void showPalette(Shell &shell, const QList<QAction *> &actions, const QList<PageEntry> &pages,
                 const QList<ListView> &views);

} // namespace prdesk
