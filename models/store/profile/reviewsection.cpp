#include "store/profile/sections.h"

namespace prdesk {

ReviewSettings readReviewSettings(const ProfileTable &)
{
    return {};
}

} // namespace prdesk
