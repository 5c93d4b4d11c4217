#pragma once

#include "domain/profile/profile.h"
#include "store/profile/profiletable.h"

namespace prdesk {

// Each reads the table of its name.
TemplateSettings readTemplateSettings(const ProfileTable &table);
ReviewSettings readReviewSettings(const ProfileTable &table);
CiSettings readCiSettings(const ProfileTable &table);
LogSettings readLogSettings(const ProfileTable &table);
LabelingSettings readLabelingSettings(const ProfileTable &table);
LandingSettings readLandingSettings(const ProfileTable &table);
MaintainerSettings readMaintainerSettings(const ProfileTable &table);
NotesSettings readNotesSettings(const ProfileTable &table);

} // namespace prdesk
