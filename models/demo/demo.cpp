#include "demo/demo.h"

#include "demo/answers.h"
#include "demo/contents.h"
#include "demo/joblog.h"
#include "demo/maintaining.h"
#include "demo/shapes.h"
#include "domain/tr.h"
#include "workflows/ci/collect.h"
#include "workflows/sync/sync.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace prdesk {

namespace {

QString demoScript()
{
    QString script;
    for (const QFileInfo &entry : QDir(u":/demo"_s).entryInfoList({u"*.txt"_s}, QDir::Files, QDir::Name)) {
        if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly))
            script += QString::fromUtf8(file.readAll()) + u'\n';
    }
    return script;
}

QJsonArray errorsOfQuery(const demo::World &world, const QString &document)
{
    QJsonArray errors;
    for (const demo::Pull &pull : world.pulls) {
        const QString alias = u"p%1"_s.arg(pull.number);
        if (!pull.unanswered.isEmpty() && document.contains(alias + u':')) {
            errors << QJsonObject{{u"type"_s, u"SERVICE_UNAVAILABLE"_s},
                                  {u"path"_s, QJsonArray{u"repository"_s, alias, u"commits"_s}},
                                  {u"message"_s, pull.unanswered}};
        }
    }
    return errors;
}

/// A GitHub in memory. It also owns the folder of the workspace that it serves, which goes when they both do.
class DemoTransport : public Transport
{
public:
    const demo::World &world() const { return m_world; }
    const QTemporaryDir &folder() const { return m_folder; }

    Result<HttpReply> send(const HttpRequest &request, const Task &task) override
    {
        PRDESK_TRY(task.proceed());
        const QMutexLocker lock(&m_mutex);
        if (const std::optional<HttpReply> reply = demo::answerMaintainer(m_world, request))
            return *reply;
        const QString path = request.url.path();
        if (path.endsWith(u"/graphql"))
            return charged(answerGraph(QJsonDocument::fromJson(request.body).object(), request.isWrite), "graphql");
        if (path.endsWith(u"/user/teams"))
            return charged(answerTeams(), "core");
        return charged(demo::answerRest(m_world, request, path.section(u"/repos/"_s + m_world.repo.fullName(), 1)),
                       "core");
    }

    Result<void> download(const QUrl &url, const QString &path, qint64, const Task &task) override
    {
        PRDESK_TRY(task.proceed());
        if (QFile image(u":/demo/images/"_s + url.fileName()); image.open(QIODevice::ReadOnly))
            return writeScratch(path, image.readAll());
        const QMutexLocker lock(&m_mutex);
        const QList<demo::Job> jobs = m_world.jobsWhere(&Check::id, url.fileName().toLongLong());
        if (jobs.isEmpty())
            return Error{Error::Kind::NotFound, Tr::tr("The demo has no such file.")};
        return writeScratch(path, demo::logOf(jobs.first(), m_world.script));
    }

    /// Unlike the user's files, the demo's need not wait for the disk.
    static Result<void> writeScratch(const QString &path, const QByteArray &content)
    {
        QFile file(path);
        if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.flush())
            return Error{Error::Kind::Storage, Tr::tr("The demo could not write %1: %2").arg(path, file.errorString())};
        return {};
    }

private:
    /// Each request costs one of the hour's budget, which never runs low.
    HttpReply charged(HttpReply reply, const QByteArray &resource)
    {
        constexpr int limit = 5000;
        reply.headers.insert("x-ratelimit-resource", resource);
        reply.headers.insert("x-ratelimit-limit", QByteArray::number(limit));
        reply.headers.insert("x-ratelimit-remaining", QByteArray::number(limit - ++m_requests[resource] % (limit / 2)));
        reply.headers.insert("x-ratelimit-reset",
                             QByteArray::number((QDateTime::currentSecsSinceEpoch() / 3600 + 1) * 3600));
        return reply;
    }

    HttpReply answerTeams() const
    {
        QJsonArray teams;
        for (const QString &slug : m_world.script.child(u"teams").words())
            teams << QJsonObject{{u"slug"_s, slug}, {u"organization"_s, demo::only("login", m_world.repo.owner)}};
        return demo::jsonReply(teams);
    }

    HttpReply answerGraph(const QJsonObject &body, bool isWrite)
    {
        static const QRegularExpression named(uR"(^(?:query|mutation) (\w+))"_s, QRegularExpression::MultilineOption);
        const QString document = body[u"query"].toString();
        const QString operation = named.match(document).captured(1);
        const QJsonObject variables = body[u"variables"].toObject();
        const std::optional<QJsonObject> data =
            isWrite                 ? demo::applyMutation(m_world, operation, variables[u"input"].toObject())
            : operation == u"Blobs" ? demo::answerBlobs(m_world, variables)
                                    : demo::answerQuery(m_world, operation, document, variables);
        if (data)
            return demo::jsonReply(QJsonObject{{u"data"_s, *data}, {u"errors"_s, errorsOfQuery(m_world, document)}});
        const QJsonObject error{{u"type"_s, u"UNPROCESSABLE"_s},
                                {u"message"_s, Tr::tr("The demo cannot carry out “%1”.").arg(operation)}};
        return demo::jsonReply(demo::only("errors", QJsonArray{error}));
    }

    QTemporaryDir m_folder{QDir::tempPath() + u"/prdesk-demo-XXXXXX"_s};
    QMutex m_mutex;
    QHash<QByteArray, int> m_requests;
    demo::World m_world{demoScript(), QDateTime::currentDateTimeUtc()};
};

/// A profile that is another one, but for sending writes without pause, and for the demo's landing bot.
QByteArray demoProfile(QString included, const QString &landingBot)
{
    included.replace(u'\\', u"\\\\"_s).replace(u'"', u"\\\""_s);
    return "include = \"" + included.toUtf8()
           + "\"\n[writes]\nseconds_between = 0\nper_minute = 1000000\nper_hour = 1000000\n" + "[landing]\nbots = \""
           + landingBot.toUtf8() + "\"\n";
}

} // namespace

Result<std::shared_ptr<Workspace>> openDemo(const QString &profileFile)
{
    const auto github = std::make_shared<DemoTransport>();
    if (!github->folder().isValid()) {
        return Error{Error::Kind::Storage,
                     Tr::tr("The demo needs a temporary folder: %1").arg(github->folder().errorString())};
    }
    const QString profile = github->folder().filePath(u"demo.toml"_s);
    const QString included = profileFile.isEmpty() ? github->world().script.child(u"profile").rest
                                                   : QFileInfo(profileFile).absoluteFilePath();
    PRDESK_TRY(
        DemoTransport::writeScratch(profile, demoProfile(included, github->world().script.child(u"landing-bot").rest)));

    Result<std::shared_ptr<Workspace>> workspace = Workspace::open({.repo = github->world().repo,
                                                                    .profileFile = profile,
                                                                    .folders = Folders::under(github->folder().path()),
                                                                    .transport = github,
                                                                    .demo = true});
    PRDESK_TRY(workspace);
    PRDESK_TRY(syncRecent(**workspace, {}));
    PRDESK_TRY(syncHistory(**workspace, {}, {}));
    PRDESK_TRY(collectResults(**workspace, ResultsScope::Recent, {}));
    return workspace;
}

} // namespace prdesk
