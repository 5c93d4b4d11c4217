#include "domain/repository.h"

#include "domain/tr.h"

#include <QRegularExpression>

namespace prdesk {

Result<RepoId> RepoId::parse(const QString &text, const QString &defaultHost)
{
    // Each part becomes a folder name, so none may be made of dots alone.
    static const QRegularExpression bare(uR"(^(?:([a-z0-9][a-z0-9.-]*(?::\d+)?)/)?(\w[\w-]*)/(?!\.+/?$)([\w.-]+)/?$)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression address(
        uR"(^(?:https?://|git@)(?:www\.)?([^/:@]+(?::\d+)?)[/:]([^/]+)/([^/?#]+?)(?:\.git)?(?:[/?#].*)?$)"_s,
        QRegularExpression::CaseInsensitiveOption);

    const QRegularExpressionMatch match = bare.match(text.trimmed().replace(address, uR"(\1/\2/\3)"_s));
    if (!match.hasMatch()) {
        return Error{Error::Kind::BadInput,
                     Tr::tr("“%1” is not a repository. Write OWNER/REPO, or HOST/OWNER/REPO.").arg(text)};
    }
    const QString host = match.hasCaptured(1) ? match.captured(1) : defaultHost;
    return RepoId{host.isEmpty() ? u"github.com"_s : host.toLower(), match.captured(2), match.captured(3)};
}

bool RepoId::isGitHubCom() const
{
    return host == u"github.com";
}

QString RepoId::fullName() const
{
    return owner + u'/' + name;
}

QString RepoId::toString() const
{
    return isGitHubCom() ? fullName() : host + u'/' + fullName();
}

QString RepoId::webUrl() const
{
    return u"https://%1/%2"_s.arg(host, fullName());
}

QString RepoId::pullUrl(int number) const
{
    return webUrl() + u"/pull/"_s + QString::number(number);
}

bool RepoId::operator==(const RepoId &other) const
{
    return toString().compare(other.toString(), Qt::CaseInsensitive) == 0;
}

} // namespace prdesk
