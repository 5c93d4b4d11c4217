#include "github/client.h"

#include "domain/tr.h"
#include "github/hosts.h"

namespace prdesk {

Result<Endpoints> Endpoints::forHost(const QString &host)
{
    QString root = qEnvironmentVariable("GITHUB_API_URL").trimmed();
    if (root.isEmpty())
        root = (isCloudHost(host) ? u"https://api.%1"_s : u"https://%1/api/v3"_s).arg(host);
    while (root.endsWith(u'/'))
        root.chop(1);

    const QUrl rest(root, QUrl::StrictMode);
    if (!rest.isValid() || rest.host().isEmpty() || !isPrivateLine(rest)) {
        return Error{
            Error::Kind::BadInput,
            Tr::tr(
                "GITHUB_API_URL must be an https address, or an http one on this machine, since the token is sent there.")};
    }
    return Endpoints{rest, QUrl((root.endsWith(u"/api/v3") ? root.chopped(3) : root) + u"/graphql"_s)};
}

} // namespace prdesk
