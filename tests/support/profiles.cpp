#include "support/profiles.h"

#include "domain/tr.h"
#include "store/profile/profiles.h"

namespace prdesk {

Profile builtInProfile(const QString &name)
{
    const Result<Profile> profile = loadProfile(u":/profiles/%1.toml"_s.arg(name));
    if (!profile)
        qFatal("%s", qPrintable(profile.error().message));
    return *profile;
}

const Profile &paddleProfile()
{
    static const Profile profile = builtInProfile(u"paddle"_s);
    return profile;
}

const Profile &generalProfile()
{
    static const Profile profile = builtInProfile(u"general"_s);
    return profile;
}

} // namespace prdesk
