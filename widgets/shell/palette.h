#pragma once

#include "domain/repository.h"
#include "items/list/views.h"
#include "shell/shell.h"

namespace prdesk {

/// Opens the picker that finds any action, page, view or pull request. A link may name one in another repository.
void showPalette(Shell &shell, const QList<QAction *> &actions, const QList<PageEntry> &pages,
                 const QList<ListView> &views, const std::function<void(const RepoId &, int number)> &showElsewhere);

} // namespace prdesk
