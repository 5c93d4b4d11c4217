#pragma once

#include <QStringList>

namespace prdesk {

struct TemplateSettings
{};

} // namespace prdesk
