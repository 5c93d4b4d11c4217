#pragma once

#include "domain/write.h"

#include <QDialog>
#include <QSet>
#include <QToolButton>

class QPlainTextEdit;
class QStackedWidget;
class QTreeWidget;

namespace prdesk {

class Banner;
class ReviewSession;

/// In the top bar: how many writes wait or need attention. Hidden while there are none.
class OutboxIndicator : public QToolButton
{
    Q_OBJECT

public:
    explicit OutboxIndicator(ReviewSession &session, QWidget *parent = nullptr);

private:
    void follow();

    ReviewSession &m_session;
    QSet<qint64> m_troubled; ///< those that have been announced
};

class OutboxDialog : public QDialog
{
    Q_OBJECT

public:
    OutboxDialog(ReviewSession &session, QWidget *parent);

private:
    QLayout *buildButtons();
    void showEntries();
    void showSelection();
    QList<OutboxEntry> selected(std::optional<OutboxEntry::State> state = {}) const;

    ReviewSession &m_session;
    QList<OutboxEntry> m_entries; ///< one a row
    QStackedWidget *m_stack;
    QTreeWidget *m_list;
    Banner *m_problem;
    QPlainTextEdit *m_text;
    QPushButton *m_sendNow;
    QPushButton *m_retry;
    QPushButton *m_discard;
    QPushButton *m_open;
};

} // namespace prdesk
