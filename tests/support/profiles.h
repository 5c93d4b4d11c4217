#pragma once

#include "domain/profile/profile.h"

namespace prdesk {

const Profile &paddleProfile();
const Profile &generalProfile();
Profile builtInProfile(const QString &name);

} // namespace prdesk
