#pragma once

#include <QHostAddress>
#include <QUrl>

namespace prdesk {

/// Whether GitHub itself runs the host, as against an Enterprise Server.
inline bool isCloudHost(const QString &host)
{
    return host == u"github.com" || host.endsWith(u".ghe.com");
}

inline bool isOnThisMachine(const QUrl &url)
{
    return url.host() == u"localhost" || QHostAddress(url.host()).isLoopback();
}

/// Whether a credential may travel there: by https, or by http that never leaves this machine.
inline bool isPrivateLine(const QUrl &url)
{
    return url.scheme() == u"https" || (url.scheme() == u"http" && isOnThisMachine(url));
}

} // namespace prdesk
