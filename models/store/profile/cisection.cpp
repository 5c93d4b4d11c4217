#include "store/profile/sections.h"

namespace prdesk {

CiSettings readCiSettings(const ProfileTable &)
{
    return {};
}

} // namespace prdesk
