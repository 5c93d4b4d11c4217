#pragma once

#include <QList>

class QAction;
class QWidget;

namespace prdesk {

class NotesEditor;
class OutlinePane;

/// Gives `tree` the actions that edit the pane's selection. Returns those for the toolbar.
QList<QAction *> addOutlineActions(OutlinePane &pane, QWidget &tree, NotesEditor &editor);

} // namespace prdesk
