#include "store/profile/sections.h"

namespace prdesk {

LogSettings readLogSettings(const ProfileTable &)
{
    return {};
}

} // namespace prdesk
