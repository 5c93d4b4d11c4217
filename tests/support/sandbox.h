#pragma once

#include "store/folders.h"

#include <QJsonValue>
#include <QProcess>
#include <QTemporaryDir>

#include <memory>

namespace prdesk {

class Workspace;

struct Outcome
{
    int exitCode = -1;
    QByteArray out;
    QByteArray err;

    QJsonValue json() const;
};

/// A user's folders, empty at first, for the program itself or for a workspace in this process.
class Sandbox
{
public:
    Sandbox();

    QString path(const QString &relative) const { return m_root.filePath(relative); }
    Folders folders() const { return Folders::under(m_root.path()); }
    static RepoId repo();
    /// Paddle's profile, with writes unpaced so that tests need not wait. Pass it to `--profile`.
    QString unpacedProfile() const;

    /// Runs prdesk to its end, with GH_REPO naming the stand-in's repository.
    Outcome run(const QStringList &arguments, const QByteArray &input = {}) const;
    std::unique_ptr<QProcess> start(const QStringList &arguments) const;

    /// A command that prdesk is then run through.
    void setLauncher(const QStringList &command) { m_launcher = command; }

    /// With the unpaced profile and quick retries.
    std::shared_ptr<Workspace> openWorkspace() const;

private:
    QTemporaryDir m_root;
    QStringList m_launcher;
};

} // namespace prdesk
