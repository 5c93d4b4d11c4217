#pragma once

#include "domain/result.h"

#include <QImage>

#include <functional>

class QObject;

namespace prdesk {

class Desk;

/// Fetches and decodes a picture from anyone, off the GUI thread. `done` is not called once `context` is gone.
void loadRemoteImage(Desk &desk, const QString &address, QObject *context,
                     const std::function<void(const Result<QImage> &)> &done);

} // namespace prdesk
