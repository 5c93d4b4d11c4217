#pragma once

#include <QStringList>

namespace prdesk {

struct NotesSettings
{};

} // namespace prdesk
