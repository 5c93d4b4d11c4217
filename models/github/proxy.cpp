#include "github/proxy.h"

#include "domain/tr.h"
#include "github/hosts.h"

#include <QRegularExpression>

#include <algorithm>

namespace prdesk {

namespace {

/// The name under which one of these variables is set, in either case; empty if none is.
QString firstSetOf(const QStringList &names)
{
    for (const QString &name : names) {
        for (const QString &spelling : {name, name.toUpper()}) {
            if (!qEnvironmentVariable(qPrintable(spelling)).trimmed().isEmpty())
                return spelling;
        }
    }
    return {};
}

bool isExemptBy(QString entry, const QUrl &url)
{
    if (const QHostAddress address(url.host()); !address.isNull())
        return entry == u"*" || address.isInSubnet(QHostAddress::parseSubnet(entry));
    static const QRegularExpression wildcard(uR"(^\*?\.?)"_s);
    entry.remove(wildcard);
    const QString port = u":%1"_s.arg(url.port(443));
    if (entry.endsWith(port))
        entry.chop(port.size());
    return entry.isEmpty() || (u'.' + url.host()).endsWith(u'.' + entry, Qt::CaseInsensitive);
}

bool isExempt(const QUrl &url)
{
    static const QRegularExpression separators(uR"([,\s]+)"_s);
    const QString list = qEnvironmentVariable(qPrintable(firstSetOf({u"no_proxy"_s})));
    return isOnThisMachine(url)
           || std::ranges::any_of(list.split(separators, Qt::SkipEmptyParts),
                                  [&url](const QString &entry) { return isExemptBy(entry, url); });
}

} // namespace

Result<QNetworkProxy> proxyFor(const QUrl &url)
{
    if (isExempt(url))
        return QNetworkProxy(QNetworkProxy::NoProxy);
    const QString variable = firstSetOf({u"https_proxy"_s, u"all_proxy"_s, u"http_proxy"_s});
    if (variable.isEmpty())
        return QNetworkProxyFactory::systemProxyForQuery(QNetworkProxyQuery(url)).value(0, QNetworkProxy::NoProxy);

    const QString value = qEnvironmentVariable(qPrintable(variable)).trimmed();
    const QUrl proxy(value.contains(u"://") ? value : u"http://"_s + value);
    const bool socks = proxy.scheme() == u"socks5" || proxy.scheme() == u"socks5h";
    // The value may hold a password, so the message does not repeat it.
    if (proxy.host().isEmpty() || (!socks && proxy.scheme() != u"http"))
        return Error{
            Error::Kind::BadInput,
            Tr::tr("%1 names no proxy that prdesk can use. Write it as http://HOST:PORT or socks5://HOST:PORT.")
                .arg(variable)};
    return QNetworkProxy(socks ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, proxy.host(),
                         quint16(proxy.port(socks ? 1080 : 80)), proxy.userName(), proxy.password());
}

QString addressOf(const QNetworkProxy &proxy)
{
    if (proxy.hostName().isEmpty())
        return {};
    QUrl url;
    // With socks5h the proxy resolves names, as it does for Qt.
    url.setScheme(proxy.type() == QNetworkProxy::Socks5Proxy ? u"socks5h"_s : u"http"_s);
    url.setHost(proxy.hostName());
    url.setPort(proxy.port());
    return url.toString();
}

} // namespace prdesk
