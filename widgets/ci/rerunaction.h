#pragma once

#include "domain/write.h"

#include <QAction>

namespace prdesk {

class Shell;

/// Queues a re-run of the focused pull request's failed jobs. While it is disabled, its tooltip says why.
class RerunAction : public QAction
{
    Q_OBJECT

public:
    explicit RerunAction(Shell &shell);

private:
    QList<Write> writes() const;
    QString obstacle() const;
    void refresh();
    void submit();

    Shell &m_shell;
    bool m_submitting = false;
};

} // namespace prdesk
