#pragma once

#include <QDialog>

class QPushButton;

namespace prdesk {

class Banner;
class MarkdownView;
class SegmentedSwitch;
class Shell;

/// The last seven days as Markdown, to read, copy or save.
class DigestDialog : public QDialog
{
    Q_OBJECT

public:
    explicit DigestDialog(Shell &shell);

private:
    QString markdown() const;
    void showDigest();
    void chooseFile();

    Shell &m_shell;
    SegmentedSwitch *m_language;
    Banner *m_banner;
    MarkdownView *m_preview;
    QPushButton *m_copy;
    QPushButton *m_save;
    QStringList m_texts; ///< in the order of the languages; empty until they are written
};

} // namespace prdesk
