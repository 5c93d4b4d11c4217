#pragma once

#include <QString>

namespace prdesk {

QString programVersion();

} // namespace prdesk
