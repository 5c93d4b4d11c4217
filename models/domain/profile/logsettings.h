#pragma once

#include <QStringList>

namespace prdesk {

struct LogSettings
{};

} // namespace prdesk
