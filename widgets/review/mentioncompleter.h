#pragma once

#include "live/jobs.h"

#include <QCompleter>
#include <QStringListModel>

class QPlainTextEdit;

namespace prdesk {

class Desk;

/// Offers people after an `@` and pull requests and issues after a `#`. Enter or Tab takes one.
class MentionCompleter : public QCompleter
{
    Q_OBJECT

public:
    MentionCompleter(Desk &desk, QPlainTextEdit *editor);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QString typedMention() const;
    void followTyping();
    void offer(const QStringList &fromGitHub);
    void insert(const QString &choice);

    Desk &m_desk;
    QPlainTextEdit *m_editor;
    QStringListModel m_choices;
    Job m_asking;
};

} // namespace prdesk
