#include "workflows/maintain/checkout.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "store/records.h"
#include "workflows/workspace.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

namespace prdesk {

namespace {

/// Gives what it printed.
Result<QString> runGit(const QString &folder, const QStringList &arguments, const Task &task)
{
    QProcess git;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // Nobody would see a prompt for a password.
    environment.insert(u"GIT_TERMINAL_PROMPT"_s, u"0"_s);
    git.setProcessEnvironment(environment);
    git.setStandardInputFile(QProcess::nullDevice());
    git.start(u"git"_s, QStringList{u"-C"_s, folder} + arguments);
    if (!git.waitForStarted())
        return Error{Error::Kind::NotFound, Tr::tr("git could not be started. Install it, and put it on the PATH.")};
    while (git.state() != QProcess::NotRunning && !git.waitForFinished(100)) {
        // Stopping anything but a fetch half-way could leave the clone in disorder.
        if (task.stop.stop_requested() && arguments.first() == u"fetch")
            git.terminate();
    }
    if (git.exitStatus() == QProcess::NormalExit && git.exitCode() == 0)
        return QString::fromUtf8(git.readAllStandardOutput()).trimmed();
    PRDESK_TRY(task.proceed());
    static const QRegularExpression credentials(uR"((?<=://)[^/@\s]+@)"_s);
    const QString said = QString::fromUtf8(git.readAllStandardError()).remove(credentials).simplified();
    return Error{Error::Kind::Refused, Tr::tr("“git %1” failed: %2").arg(arguments.first(), inertLine(said.left(500)))};
}

/// The remote that is this repository; or else `origin`, if that is a mirror on this computer.
Result<QString> remoteOf(const RepoId &repo, const QString &clone, const Task &task)
{
    static const QRegularExpression address(uR"(^(?:\w+://)?(?:[^/@]+@)?([^/:]+)(?::\d+)?[:/](.+?)(?:\.git)?/?$)"_s);
    const Result<QString> remotes = runGit(clone, {u"remote"_s}, task);
    PRDESK_TRY(remotes);
    QString mirror;
    for (const QString &name : remotes->split(u'\n', Qt::SkipEmptyParts)) {
        const QString url = runGit(clone, {u"config"_s, u"--get"_s, u"remote.%1.url"_s.arg(name)}, task).value_or({});
        // The host may be an alias of the user's SSH configuration, so only the path is compared.
        if (address.match(url).captured(2).compare(repo.fullName(), Qt::CaseInsensitive) == 0)
            return name;
        if (name == u"origin" && (url.startsWith(u"file://") || QDir(clone).exists(url)))
            mirror = name;
    }
    if (!mirror.isEmpty())
        return mirror;
    return Error{Error::Kind::BadInput,
                 Tr::tr("The clone in %1 has no remote for %2. Add one with “git remote add upstream %3”.")
                     .arg(clone, repo.fullName(), repo.webUrl())};
}

} // namespace

Result<CheckedOut> checkOutPull(Workspace &workspace, int number, const QString &folder, const Task &task)
{
    if (workspace.isDemo())
        return Error{Error::Kind::BadInput, Tr::tr("The demo's pull requests are in no clone.")};
    const Result<QString> clone = runGit(folder, {u"rev-parse"_s, u"--show-toplevel"_s}, task);
    if (!clone && clone.error().kind == Error::Kind::Refused)
        return Error{Error::Kind::BadInput,
                     Tr::tr("%1 is not in a clone. %2").arg(QDir(folder).absolutePath(), clone.error().message)};
    PRDESK_TRY(clone);
    const auto git = [&](const QStringList &arguments) { return runGit(*clone, arguments, task); };
    const auto commitOf = [&git](const QString &ref) {
        return git({u"rev-parse"_s, u"--verify"_s, u"--quiet"_s, ref}).value_or({});
    };
    const Result<QString> remote = remoteOf(workspace.repo(), *clone, task);
    PRDESK_TRY(remote);
    const Result<QString> changes =
        git({u"status"_s, u"--porcelain"_s, u"--untracked-files=no"_s, u"--ignore-submodules=all"_s});
    PRDESK_TRY(changes);
    if (!changes->isEmpty())
        return Error{Error::Kind::Refused,
                     Tr::tr("%1 has uncommitted changes. Commit or stash them first.").arg(*clone)};

    task.report(Tr::tr("Fetching #%1").arg(number));
    PRDESK_TRY(git({u"fetch"_s, u"--no-tags"_s, u"--"_s, *remote, u"refs/pull/%1/head"_s.arg(number)}));
    CheckedOut done{*clone, u"pr-%1"_s.arg(number), commitOf(u"FETCH_HEAD"_s)};
    // This ref notes what was last checked out, by which a force-push is told from commits made here.
    const QString noted = u"refs/prdesk/pull/%1"_s.arg(number);
    const QString tip = commitOf(u"refs/heads/"_s + done.branch);
    if (!tip.isEmpty() && tip != commitOf(noted) && !git({u"merge-base"_s, u"--is-ancestor"_s, tip, done.head}))
        return Error{Error::Kind::Refused,
                     Tr::tr("The branch %1 has commits that #%2 lacks. Rename or delete it first.")
                         .arg(done.branch, QString::number(number))};
    PRDESK_TRY(git({u"checkout"_s, u"--no-overwrite-ignore"_s, u"-B"_s, done.branch, done.head}));
    PRDESK_TRY(git({u"update-ref"_s, noted, done.head}));
    PRDESK_TRY(Records(workspace.userData()).put(u"clone"_s, {}, *clone));
    return done;
}

QString lastClone(Workspace &workspace)
{
    return Records(workspace.userData()).get<QString>(u"clone"_s, {}).value_or({});
}

} // namespace prdesk
