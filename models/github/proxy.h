#pragma once

#include "domain/result.h"

#include <QNetworkProxy>
#include <QUrl>

namespace prdesk {

/// The way to an address, for Qt Network and libcurl alike, which would each read the environment differently:
/// the usual variables, or else the system's setting. This machine is always reached directly. May block.
Result<QNetworkProxy> proxyFor(const QUrl &url);

/// Without the password; empty for a direct connection.
QString addressOf(const QNetworkProxy &proxy);

} // namespace prdesk
