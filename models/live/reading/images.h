#pragma once

#include "domain/result.h"

#include <QByteArray>

#include <functional>

class QObject;

namespace prdesk {

class Desk;

/// Downloads an image that a description or a comment names. No token goes with the request, whatever its host.
void fetchImage(Desk &desk, const QString &address, QObject *context,
                const std::function<void(const Result<QByteArray> &)> &done);

} // namespace prdesk
