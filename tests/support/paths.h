#pragma once

#include "domain/tr.h"

namespace prdesk {

/// A path under tests/.
QString testPath(const QString &relative);
/// A path in the public data that may lie beside the checkout, or wherever PRDESK_SHARED says; empty if absent.
QString sharedPath(const QString &relative);
QByteArray readFile(const QString &path);
/// Creates the folders on the way.
void writeFile(const QString &path, const QByteArray &content);

} // namespace prdesk
