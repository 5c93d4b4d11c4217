#include "store/profile/sections.h"

namespace prdesk {

TemplateSettings readTemplateSettings(const ProfileTable &)
{
    return {};
}

} // namespace prdesk
