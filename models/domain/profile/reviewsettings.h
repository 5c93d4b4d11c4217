#pragma once

#include <QStringList>

namespace prdesk {

struct ReviewSettings
{};

} // namespace prdesk
