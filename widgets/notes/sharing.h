#pragma once

class QPushButton;

namespace prdesk {

class NotesEditor;
class Shell;

/// With a menu that writes worksheets, imports them, and checks finished notes.
QPushButton *makeShareButton(Shell &shell, NotesEditor &editor);

} // namespace prdesk
