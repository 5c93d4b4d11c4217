#include "workflows/access.h"

#include "domain/tr.h"
#include "github/client.h"
#include "github/networktransport.h"
#include "github/tokens.h"

namespace prdesk {

Result<Access> verifyAccess(const RepoId &repo, const QString &typedToken, const Task &task)
{
    const Result<Endpoints> endpoints = Endpoints::forHost(repo.host);
    PRDESK_TRY(endpoints);
    Client client(repo, *endpoints, std::make_shared<NetworkTransport>(repo.host, typedToken));
    const Result<QJsonObject> reply = client.query(u"access"_s, {}, task);
    PRDESK_TRY(reply);
    return Access{
        .repo = RepoId::parse((*reply)[u"repository"][u"nameWithOwner"].toString(), repo.host).value_or(repo),
        .viewer = (*reply)[u"viewer"][u"login"].toString(),
        .typedToken = typedToken,
        .tokenKept = typedToken.isEmpty() || saveToken(repo.host, typedToken, task).has_value(),
    };
}

} // namespace prdesk
