#include "store/profile/sections.h"

namespace prdesk {

LabelingSettings readLabelingSettings(const ProfileTable &)
{
    return {};
}

} // namespace prdesk
