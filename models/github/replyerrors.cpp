#include "github/replyerrors.h"

#include "domain/text.h"
#include "domain/tr.h"

#include <QJsonDocument>

namespace prdesk {

namespace {

constexpr qint64 defaultWaitSeconds = 60;

QString quotedFromServer(const QString &message)
{
    QString line = inertLine(message).left(300).trimmed();
    if (line.endsWith(u'.'))
        line.chop(1);
    return line;
}

Error rateLimitOf(const HttpReply &reply)
{
    qint64 seconds = defaultWaitSeconds;
    if (reply.headers.contains("retry-after"))
        seconds = reply.headers["retry-after"].toLongLong();
    else if (reply.headers["x-ratelimit-remaining"] == "0" && reply.headers.contains("x-ratelimit-reset"))
        seconds = reply.headers["x-ratelimit-reset"].toLongLong() - serverTimeOf(reply).toSecsSinceEpoch();
    return rateLimitFor(seconds);
}

/// The `message` of a refusal is often just "Validation Failed". Its `errors`, texts or objects, say why.
QString reasonsIn(const QJsonDocument &json)
{
    QStringList reasons;
    for (const QJsonValue entry : json[u"errors"].toArray()) {
        const QString fields =
            u"%1 %2 %3"_s.arg(entry[u"resource"].toString(), entry[u"field"].toString(), entry[u"code"].toString());
        reasons << entry.toString(entry[u"message"].toString(fields.simplified()));
    }
    reasons.removeAll(QString());
    const QString message = json[u"message"].toString();
    return reasons.isEmpty() ? message : u"%1 (%2)"_s.arg(message, reasons.join(u"; "_s));
}

Error slowQuery(const QString &host)
{
    return {Error::Kind::TimedOut, Tr::tr("%1 timed out while answering. Try again in a few minutes.").arg(host)};
}

Error needsSignOn()
{
    return {Error::Kind::Forbidden,
            Tr::tr("The organisation requires single sign-on. Authorise the token for it in GitHub's token settings.")};
}

Error forbidden(const QString &message)
{
    return {Error::Kind::Forbidden,
            Tr::tr("GitHub refused: %1. Check the token's permissions and your role in the repository.")
                .arg(quotedFromServer(message))};
}

} // namespace

QDateTime serverTimeOf(const HttpReply &reply)
{
    const QString text = QString::fromLatin1(reply.headers["date"]).replace(u"GMT"_s, u"+0000"_s);
    const QDateTime time = QDateTime::fromString(text, Qt::RFC2822Date);
    return time.isValid() ? time : QDateTime::currentDateTimeUtc();
}

Error rateLimitFor(qint64 seconds)
{
    seconds = std::clamp<qint64>(seconds, 1, 2 * 3600);
    return {Error::Kind::RateLimited,
            Tr::tr("GitHub's rate limit is used up. Try again in %1.").arg(shortSpan(seconds + 59)),
            QDateTime::currentDateTimeUtc().addSecs(seconds)};
}

Error unreadableReply(const QString &host)
{
    return {Error::Kind::BadResponse,
            Tr::tr("The answer from %1 was not GitHub's. A proxy or a network's sign-in page may be in the way.")
                .arg(host)};
}

Error errorOfStatus(const HttpReply &reply, const QString &host)
{
    const QJsonDocument json = QJsonDocument::fromJson(reply.body);
    const QString message = json[u"message"].toString();
    const int status = reply.status;
    if (status == 429
        || (status == 403
            && (message.contains(u"rate limit", Qt::CaseInsensitive) || reply.headers.contains("retry-after"))))
        return rateLimitOf(reply);
    if (status == 502 || status == 504)
        return slowQuery(host);
    if (status >= 500)
        return {Error::Kind::BadResponse, Tr::tr("%1 has a fault of its own (HTTP %2). Try again in a few minutes.")
                                              .arg(host, QString::number(status))};
    if (status == 401)
        return {Error::Kind::BadToken,
                Tr::tr("GitHub rejected the token: it is wrong, expired or revoked. Sign in with a new one.")};
    if (!json.isObject())
        return unreadableReply(host);
    if (status == 403)
        return reply.headers.contains("x-github-sso") ? needsSignOn() : forbidden(message);
    if (status == 404)
        return {Error::Kind::NotFound, Tr::tr("GitHub does not have it, or the token may not see it.")};
    if (status == 410)
        return {Error::Kind::Gone, Tr::tr("GitHub no longer keeps it.")};
    return {Error::Kind::Refused, Tr::tr("GitHub refused: %1.").arg(quotedFromServer(reasonsIn(json)))};
}

Result<GraphReply> readGraphReply(const HttpReply &reply, const QString &host)
{
    const QJsonObject json = QJsonDocument::fromJson(reply.body).object();
    GraphReply graph{.data = json[u"data"].toObject(), .asOf = serverTimeOf(reply)};
    for (const QJsonValue entry : json[u"errors"].toArray()) {
        const GraphError error{entry[u"type"].toString(), entry[u"message"].toString(), entry[u"path"].toArray()};
        if (error.type.startsWith(u"RATE_LIMIT") || error.message.contains(u"secondary rate limit")
            || error.message.contains(u"submitted too quickly"))
            return rateLimitOf(reply);
        if (error.type == u"RESOURCE_LIMITS_EXCEEDED" || error.type == u"MAX_NODE_LIMIT_EXCEEDED"
            || error.message.startsWith(u"Something went wrong") || error.message.startsWith(u"Timeout on validation")
            || error.message.startsWith(u"We couldn't respond")) {
            return Error{Error::Kind::TimedOut,
                         Tr::tr("GitHub timed out or failed, saying: %1. Try again in a few minutes.")
                             .arg(quotedFromServer(error.message))};
        }
        if (entry[u"extensions"][u"saml_failure"].toBool() && error.path.size() <= 1)
            return needsSignOn();
        graph.errors << error;
    }
    if (!graph.data.isEmpty() || !graph.errors.isEmpty())
        return graph;
    // Out of time, GitHub may send a 200 with nothing, with no data, or with JSON that breaks off.
    const QByteArray body = reply.body.trimmed();
    return reply.status == 200 && (body.isEmpty() || body.startsWith('{')) ? slowQuery(host) : unreadableReply(host);
}

Error errorOfGraph(const GraphError &error, const RepoId &repo)
{
    if (error.type == u"NOT_FOUND" && error.path == QJsonArray{u"repository"_s}) {
        return {Error::Kind::NotFound,
                Tr::tr("The repository %1 was not found. Check its name, and that the token may see it.")
                    .arg(repo.toString())};
    }
    if (error.type == u"NOT_FOUND")
        return {Error::Kind::NotFound, Tr::tr("GitHub no longer has it: %1.").arg(quotedFromServer(error.message))};
    if (error.type == u"FORBIDDEN" || error.type == u"INSUFFICIENT_SCOPES")
        return forbidden(error.message);
    if (error.type == u"INTERNAL" || error.type == u"SERVICE_UNAVAILABLE")
        return {Error::Kind::BadResponse, Tr::tr("GitHub has a fault of its own: %1. Try again in a few minutes.")
                                              .arg(quotedFromServer(error.message))};
    return {Error::Kind::Refused, Tr::tr("GitHub refused: %1.").arg(quotedFromServer(error.message))};
}

} // namespace prdesk
