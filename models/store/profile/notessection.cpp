#include "store/profile/sections.h"

namespace prdesk {

NotesSettings readNotesSettings(const ProfileTable &)
{
    return {};
}

} // namespace prdesk
