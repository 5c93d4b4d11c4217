#include "store/profile/sections.h"

namespace prdesk {

LandingSettings readLandingSettings(const ProfileTable &table)
{
    return {.trailers = table.texts("trailers"),
            .bots = table.texts("bots"),
            .landedLabel = table.text("landed_label"),
            .revertedLabel = table.text("reverted_label")};
}

} // namespace prdesk
