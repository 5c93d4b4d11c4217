#pragma once

#include "live/jobs.h"
#include "store/folders.h"

#include <QSettings>
#include <QWidget>

#include <memory>

class QStackedLayout;

namespace prdesk {

class Desk;
class DeskShell;
class EmptyState;
class Shell;
class Workspace;

/// The window: it opens one repository at a time, off the GUI thread, and holds its desk and its shell.
class MainWindow : public QWidget
{
    Q_OBJECT

public:
    explicit MainWindow(Folders folders, QWidget *parent = nullptr);
    ~MainWindow() override;

    /// A null repository means the one used last, or else the demo. The profile stays with that repository.
    void openRepository(const RepoId &repo, const QString &profileFile = {});
    void openDemo(const QString &profileFile = {});
    /// Shows what the cache holds. Nothing is fetched until the desk goes online.
    void showWorkspace(const std::shared_ptr<Workspace> &workspace);

    /// Null until a repository is open.
    Shell *shell() const;

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    using Opener = std::function<Result<std::shared_ptr<Workspace>>()>;

    void open(const Opener &opener);
    void showFailure(const Error &error, const Opener &opener);
    void closeDesk();
    void askToConnect(const QString &repository);
    void offerRepositories(QWidget *anchor);
    void showSwitcher(const QPoint &position, const QList<RepoId> &known);
    void editKnown(Result<void> (*edit)(const Folders &, const RepoId &), const RepoId &repo,
                   const std::function<void()> &then);

    Folders m_folders;
    QSettings m_settings;
    QHash<QString, QString> m_typedTokens;  ///< by host, for this run only
    QHash<QString, QString> m_profileFiles; ///< by repository
    QString m_notice;                       ///< to announce once the next repository is open
    Job m_opening;
    std::unique_ptr<Desk> m_desk;
    DeskShell *m_shell = nullptr;
    QStackedLayout *m_stack;
    EmptyState *m_status = nullptr;
    Jobs m_jobs;
};

} // namespace prdesk
