#pragma once

#include "live/jobs.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;
class QPushButton;
class QStackedWidget;
class QToolButton;

namespace prdesk {

class EmptyState;
class LogPages;
class LogTextView;
class ProgressRow;
class TextLabel;

/// A log of any size, with search. It opens at `line`, or else at its first error.
class LogViewer : public QWidget
{
    Q_OBJECT

public:
    LogViewer(const QString &path, const QString &title, qint64 line = 0, std::shared_ptr<WorkerThreads> threads = {},
              QWidget *parent = nullptr);

private:
    QLayout *makeToolBar();
    void addShortcuts();
    void showLog(qint64 line);
    void search();
    void stepToMatch(int direction);
    void stepToError(int direction);
    void goToTypedLine();

    LogPages *m_log;
    Job m_search;
    QTimer m_typingPause;
    QList<qint64> m_matches;
    QList<qint64> m_errors;

    QWidget *m_tools = nullptr;
    QLineEdit *m_searchBox = nullptr;
    TextLabel *m_matchCount = nullptr;
    QToolButton *m_previous = nullptr;
    QToolButton *m_next = nullptr;
    QPushButton *m_nextError = nullptr;
    QLineEdit *m_lineBox = nullptr;
    TextLabel *m_lineCount = nullptr;
    ProgressRow *m_progress;
    QStackedWidget *m_stack;
    EmptyState *m_empty;
    LogTextView *m_view;
};

/// Shows a log in a window of its own, which deletes itself when closed. On the desk's threads, closing it never waits.
LogViewer *openLogViewer(QWidget *parent, const QString &path, const QString &title, qint64 line = 0,
                         std::shared_ptr<WorkerThreads> threads = {});

} // namespace prdesk
