#pragma once

#include <QStringList>

namespace prdesk {

struct LabelingSettings
{};

} // namespace prdesk
