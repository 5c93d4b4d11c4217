#pragma once

#include "rules/notes/draftrelease.h"

#include <QDialog>

class QLineEdit;
class QPushButton;

namespace prdesk {

class Banner;
class NotesEditor;
class Shell;
class TextLabel;

/// Sends the notes of all categories to GitHub as a draft release.
class ReleaseDialog : public QDialog
{
    Q_OBJECT

public:
    ReleaseDialog(Shell &shell, NotesEditor &editor);

private:
    void showText(const Result<ReleaseText> &text);
    void send();
    void enableSending();

    Shell &m_shell;
    NotesEditor &m_editor;
    std::shared_ptr<const NotesOutline> m_outline;
    std::optional<ReleaseText> m_text;
    bool m_sending = false;
    QLineEdit *m_tag;
    QLineEdit *m_title;
    TextLabel *m_facts;
    Banner *m_banner;
    QPushButton *m_send;
};

} // namespace prdesk
