#pragma once

#include <QStringList>

namespace prdesk {

struct CiSettings
{};

} // namespace prdesk
