#pragma once

#include "live/repositories.h"
#include "rules/query/pulllink.h"

#include <QSettings>
#include <QWidget>

class QStackedLayout;

namespace prdesk {

class DeskShell;
class EmptyState;
class Shell;

/// The window: a shell around the repository in view, or else why there is none.
class MainWindow : public QWidget
{
    Q_OBJECT

public:
    explicit MainWindow(const Folders &folders, QWidget *parent = nullptr);
    ~MainWindow() override;

    Repositories &repositories() { return m_repositories; }
    /// Null until a repository is open.
    Shell *shell() const;

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void openShell();
    void closeShell();
    void showFailure(const Error &error);
    void askToConnect(const QString &repository);
    void showPullIn(const RepoId &repo, int number);
    void showSwitcher(const QWidget *anchor);

    Repositories m_repositories;
    QSettings m_settings;
    std::optional<PullLink> m_linked; ///< to show once its repository is open
    DeskShell *m_shell = nullptr;
    QStackedLayout *m_stack;
    EmptyState *m_status = nullptr;
};

} // namespace prdesk
