#pragma once

#include "domain/result.h"
#include "rules/notes/outline.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QPushButton;
class QStackedWidget;

namespace prdesk {

class Banner;
class EmptyState;
class FoldingBanner;
class NotesEditor;
class NotesFooter;
class NotesPreview;
class NotesSession;
class OutlinePane;
class ProgressRow;
class RangePicker;
class SegmentedSwitch;
class Shell;
class WordingPane;

/// Picks a range, and shows its outline beside the notes that it makes.
class NotesPage : public QWidget
{
    Q_OBJECT

public:
    explicit NotesPage(Shell &shell);
    ~NotesPage() override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *makeHeader();
    void restore();
    void openRange();
    void reread();
    void fetch();
    void showDraft(NotesDraft draft);
    void showFailure(const Error &error);
    void showCaveat(const Release &release);
    void showStale(const QDateTime &since, const QString &cause);
    void changeView();
    void followOutline();
    void saveBookmark();

    Shell &m_shell;
    NotesSession *m_session;
    NotesEditor *m_editor;
    RangePicker *m_range;
    QComboBox *m_category;
    SegmentedSwitch *m_language;
    QList<QPushButton *> m_outputs; ///< which need a draft
    ProgressRow *m_progress;
    Banner *m_caveat;
    QStackedWidget *m_stack;
    EmptyState *m_empty;
    OutlinePane *m_outline;
    NotesPreview *m_preview;
    WordingPane *m_wording;
    NotesFooter *m_footer;
    FoldingBanner *m_series;

    QTimer m_reread;
    bool m_outdated = false; ///< rows have changed since the draft was read
};

} // namespace prdesk
