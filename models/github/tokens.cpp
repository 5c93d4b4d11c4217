#include "github/tokens.h"

#include "domain/tr.h"
#include "github/client.h"
#include "github/hosts.h"
#include "github/loopthread.h"

#include <QProcess>
#include <QStandardPaths>

#include <qt6keychain/keychain.h>

namespace prdesk {

namespace {

constexpr int ghTimeoutMs = 10'000;

QStringList tokenVariablesOf(const QString &host)
{
    if (isCloudHost(host))
        return {u"GH_TOKEN"_s, u"GITHUB_TOKEN"_s};
    return {u"GH_ENTERPRISE_TOKEN"_s, u"GITHUB_ENTERPRISE_TOKEN"_s};
}

/// The host that requests really go to. GITHUB_API_URL may name another, which must not get this one's stored token.
QString servingHost(const QString &host)
{
    const Result<Endpoints> endpoints = Endpoints::forHost(host);
    const QString authority = endpoints ? endpoints->rest.authority() : host;
    return authority == u"api."_s + host ? host : authority;
}

/// QtKeychain queues its jobs on the thread that ran the first, so all of them run on one.
LoopThread &keychainThread()
{
    static LoopThread thread;
    return thread;
}

template<typename KeychainJob>
Result<QString> runKeychainJob(const QString &host, const QString &secret, const Task &task)
{
    Result<QString> result = QString();
    const auto start = [&](QObject *call, const std::function<void()> &finish) {
        auto *job = new KeychainJob(u"prdesk"_s);
        job->setInsecureFallback(false);
        job->setKey(servingHost(host));
        if constexpr (std::is_same_v<KeychainJob, QKeychain::WritePasswordJob>)
            job->setTextData(secret);
        QObject::connect(job, &QKeychain::Job::finished, call, [&result, &finish, job] {
            if (job->error() != QKeychain::NoError)
                result =
                    Error{Error::Kind::Storage, Tr::tr("The keychain cannot be used (%1).").arg(job->errorString())};
            else if constexpr (std::is_same_v<KeychainJob, QKeychain::ReadPasswordJob>)
                result = job->textData();
            finish();
        });
        job->start();
    };
    PRDESK_TRY(keychainThread().await(start, task));
    return result;
}

QString tokenFromGh(const QString &host)
{
    const QString program = QStandardPaths::findExecutable(u"gh"_s);
    if (program.isEmpty())
        return {};
    // gh would hand back a variable meant for another host.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : tokenVariablesOf(u"github.com"_s) + tokenVariablesOf({}))
        environment.remove(name);
    QProcess gh;
    gh.setProcessEnvironment(environment);
    gh.start(program, {u"auth"_s, u"token"_s, u"--hostname"_s, servingHost(host)});
    gh.closeWriteChannel();
    if (!gh.waitForFinished(ghTimeoutMs) || gh.exitCode() != 0)
        return {};
    return QString::fromUtf8(gh.readAllStandardOutput()).trimmed();
}

} // namespace

Result<Token> findToken(const QString &host, const Task &task)
{
    const QStringList variables = tokenVariablesOf(host);
    for (const QString &name : variables) {
        if (const QString secret = qEnvironmentVariable(qPrintable(name)).trimmed(); !secret.isEmpty())
            return Token{secret, name};
    }
    if (const QString secret = runKeychainJob<QKeychain::ReadPasswordJob>(host, {}, task).value_or({});
        !secret.isEmpty())
        return Token{secret, Tr::tr("the keychain")};
    PRDESK_TRY(task.proceed());
    if (const QString secret = tokenFromGh(host); !secret.isEmpty())
        return Token{secret, u"gh"_s};
    return Error{Error::Kind::NoToken,
                 Tr::tr("There is no token for %1. Set %2, run “gh auth login”, or sign in from the window.")
                     .arg(host, variables.first())};
}

Result<void> saveToken(const QString &host, const QString &secret, const Task &task)
{
    PRDESK_TRY(runKeychainJob<QKeychain::WritePasswordJob>(host, secret, task));
    return {};
}

} // namespace prdesk
