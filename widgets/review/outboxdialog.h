#pragma once

#include "domain/write.h"

#include <QDialog>

class QPlainTextEdit;
class QStackedWidget;
class QTreeWidget;

namespace prdesk {

class Banner;
class ReviewSession;

/// The writes that wait or have failed, to retry, confirm or discard. It deletes itself when it closes.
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
    QPushButton *m_confirm;
    QPushButton *m_discard;
    QPushButton *m_open;
};

} // namespace prdesk
