#pragma once

#include <QString>

namespace prdesk {

QString programVersion();
/// Differs whenever the code that verdicts come from does, so that no number has to be kept up by hand.
QByteArray modelsDigest();

} // namespace prdesk
