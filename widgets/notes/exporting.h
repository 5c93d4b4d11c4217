#pragma once

class QPushButton;

namespace prdesk {

class NotesEditor;
class NotesSession;
class Shell;

// An export takes what is shown when it is asked for, and is rendered and written off the GUI thread.

/// With a menu of every format, to a file or the clipboard.
QPushButton *makeExportButton(Shell &shell, NotesEditor &editor);
void exportListToFile(Shell &shell, NotesSession &session);

} // namespace prdesk
