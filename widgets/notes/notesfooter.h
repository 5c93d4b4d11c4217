#pragma once

#include "rules/notes/outline.h"

#include <QWidget>

class QPushButton;

namespace prdesk {

class TextLabel;

/// Accounts for the range's commits, and offers the work that is left.
class NotesFooter : public QWidget
{
    Q_OBJECT

public:
    NotesFooter();

    void setOutline(const NotesOutline &outline, const Taxonomy &taxonomy);

signals:
    void filterRequested(const QString &filter);
    void labelingRequested(const QString &query);

private:
    TextLabel *m_account;
    QPushButton *m_conflicts;
    QPushButton *m_untranslated;
    QPushButton *m_new;
    QPushButton *m_unclassified;
    QString m_unclassifiedQuery;
};

} // namespace prdesk
