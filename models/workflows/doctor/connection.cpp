#include "workflows/doctor/connection.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "github/client.h"
#include "github/networktransport.h"
#include "github/proxy.h"
#include "github/replyerrors.h"

#include <QJsonDocument>

namespace prdesk {

namespace {

Result<QString> describeProxy(const QUrl &api, const Result<HttpReply> &reply)
{
    const Result<QNetworkProxy> proxy = proxyFor(api);
    PRDESK_TRY(proxy);
    const QString address = addressOf(*proxy);
    if (!reply && reply.error().kind == Error::Kind::Offline) {
        const QString advice = address.isEmpty()
                                   ? Tr::tr("No proxy is in use; if this network needs one, set https_proxy.")
                                   : Tr::tr("The proxy is %1; check https_proxy and no_proxy.").arg(address);
        return Error{Error::Kind::Offline, reply.error().message + u' ' + advice};
    }
    return address.isEmpty() ? Tr::tr("None is used for %1.").arg(api.host())
                             : Tr::tr("%1 is reached through %2.").arg(api.host(), address);
}

QString kindOfToken(const QString &secret)
{
    if (secret.startsWith(u"github_pat_"))
        return Tr::tr("A fine-grained token");
    if (secret.startsWith(u"ghp_"))
        return Tr::tr("A classic token");
    if (secret.startsWith(u"gho_"))
        return Tr::tr("An OAuth token");
    if (secret.startsWith(u"ghu_") || secret.startsWith(u"ghs_"))
        return Tr::tr("An app's token");
    return Tr::tr("A token of no known kind");
}

Result<QString> describeToken(const Result<Token> &token, const Result<HttpReply> &reply, const QString &host)
{
    PRDESK_TRY(token);
    const QString which = Tr::tr("%1, from %2.").arg(kindOfToken(token->secret), token->origin);
    if (!reply)
        return Error{reply.error().kind, which + u' ' + Tr::tr("GitHub could not be asked about it.")};
    // An Enterprise Server with no limits has no such page.
    if (reply->status >= 400 && reply->status != 404)
        return Error{Error::Kind::BadToken, which + u' ' + errorOfStatus(*reply, host).message};
    if (!reply->headers.contains("x-oauth-scopes"))
        return which;
    const QString scopes = QString::fromLatin1(reply->headers["x-oauth-scopes"]).trimmed();
    const QString advice = scopes.contains(u"repo") ? QString() : u' ' + Tr::tr("Writing needs the scope repo.");
    return which + u' ' + (scopes.isEmpty() ? Tr::tr("It has no scopes.") : Tr::tr("Its scopes: %1.").arg(scopes))
           + advice;
}

Result<QString> describeBudgets(const Result<HttpReply> &reply, const QString &host)
{
    if (reply && reply->status == 404)
        return Tr::tr("%1 sets no hourly limit.").arg(host);
    if (!reply || reply->status >= 400)
        return Error{Error::Kind::Offline, Tr::tr("Not tried. Mend the checks above first.")};
    const QJsonValue budgets = QJsonDocument::fromJson(reply->body)[u"resources"];
    const QJsonValue graph = budgets[u"graphql"];
    const QJsonValue rest = budgets[u"core"];
    if (!graph.isObject() || !rest.isObject())
        return unreadableReply(host);

    const auto share = [](const QJsonValue &budget) {
        return u"%1/%2"_s.arg(budget[u"remaining"].toInt()).arg(budget[u"limit"].toInt());
    };
    const QString left =
        Tr::tr("Left this hour: %1 GraphQL points and %2 REST requests.").arg(share(graph), share(rest));
    for (const QJsonValue &budget : {graph, rest}) {
        if (budget[u"remaining"].toInt() == 0) {
            const qint64 wait = budget[u"reset"].toInteger() - serverTimeOf(*reply).toSecsSinceEpoch();
            return Error{
                Error::Kind::RateLimited,
                left + u' '
                    + Tr::tr("Wait %1, or stop other programs that use this account.").arg(shortSpan(wait + 59))};
        }
    }
    return left;
}

} // namespace

Diagnosis diagnosisOf(const QString &check, const QString &title, const Result<QString> &outcome)
{
    return {check, title, outcome.has_value(), outcome ? *outcome : outcome.error().message};
}

QList<Diagnosis> diagnoseConnection(Client &client, const Task &task)
{
    auto *network = dynamic_cast<NetworkTransport *>(&client.transport());
    if (!network)
        return {diagnosisOf(u"token"_s, Tr::tr("Token"), Tr::tr("The demo needs no token and no network."))};

    const QUrl api = Endpoints::forHost(client.repo().host).value_or({}).rest;
    const Result<Token> token = network->token(task);
    const Result<HttpReply> reply =
        token ? network->send({.url = QUrl(api.toString() + u"/rate_limit"_s)}, task) : token.error();
    return {diagnosisOf(u"proxy"_s, Tr::tr("Proxy"), describeProxy(api, reply)),
            diagnosisOf(u"token"_s, Tr::tr("Token"), describeToken(token, reply, api.host())),
            diagnosisOf(u"budget"_s, Tr::tr("Budget"), describeBudgets(reply, api.host()))};
}

} // namespace prdesk
