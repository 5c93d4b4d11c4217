#include "support/sandbox.h"

#include "github/client.h"
#include "store/codec.h"
#include "support/paths.h"
#include "workflows/workspace.h"

#include <QCoreApplication>

namespace prdesk {

QJsonValue Outcome::json() const
{
    return fromJsonText(out);
}

Sandbox::Sandbox()
{
    writeFile(unpacedProfile(),
              "include = 'paddle.toml'\n[writes]\nseconds_between = 0\nper_minute = 100000\nper_hour = 100000\n");
}

RepoId Sandbox::repo()
{
    return {u"github.com"_s, u"PaddlePaddle"_s, u"Paddle"_s};
}

QString Sandbox::unpacedProfile() const
{
    return path(u"unpaced.toml"_s);
}

std::unique_ptr<QProcess> Sandbox::start(const QStringList &arguments) const
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"XDG_CACHE_HOME"_s, path(u"cache"_s));
    environment.insert(u"XDG_CONFIG_HOME"_s, path(u"config"_s));
    environment.insert(u"XDG_DATA_HOME"_s, path(u"data"_s));
    environment.insert(u"GH_REPO"_s, repo().toString());
    environment.remove(u"QT_QPA_PLATFORM"_s);
    auto process = std::make_unique<QProcess>();
    process->setProcessEnvironment(environment);
    const QStringList line =
        m_launcher + QStringList{QCoreApplication::applicationDirPath() + u"/prdesk"_s} + arguments;
    process->start(line.first(), line.mid(1));
    return process;
}

Outcome Sandbox::run(const QStringList &arguments, const QByteArray &input) const
{
    const std::unique_ptr<QProcess> process = start(arguments);
    process->write(input);
    process->closeWriteChannel();
    const bool exited = process->waitForFinished(600'000) && process->exitStatus() == QProcess::NormalExit;
    return {exited ? process->exitCode() : -1, process->readAllStandardOutput(), process->readAllStandardError()};
}

std::shared_ptr<Workspace> Sandbox::openWorkspace() const
{
    const Result<std::shared_ptr<Workspace>> workspace =
        Workspace::open({.repo = repo(), .profileFile = unpacedProfile(), .folders = folders()});
    if (!workspace)
        qFatal("%s", qPrintable(workspace.error().message));
    (*workspace)->github().setRetryDelay(std::chrono::milliseconds(10));
    return *workspace;
}

} // namespace prdesk
