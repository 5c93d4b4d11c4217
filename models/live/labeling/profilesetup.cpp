#include "live/labeling/profilesetup.h"

#include "domain/profile/profile.h"
#include "live/desk.h"
#include "workflows/labeling/profiledrafts.h"
#include "workflows/workspace.h"

#include <utility>

namespace prdesk {

ProfileSetup::ProfileSetup(Desk &desk, QObject *parent) : QObject(parent), m_desk(desk)
{
    // A profile that names its repositories is not the general one.
    if (!desk.profile().repositories.isEmpty() || desk.isDemo())
        return;
    const auto look = [](Workspace &workspace, const Task &) {
        return std::pair(!hasOwnProfile(workspace), isProfileDeclined(workspace).value_or(false));
    };
    desk.run(Jobs::Lane::Quick, this, look, [this](std::pair<bool, bool> found) {
        m_lacksProfile = found.first;
        m_declined = found.second;
        emit changed();
    });
    connect(&desk, &Desk::syncStatusChanged, this, &ProfileSetup::changed);
}

bool ProfileSetup::isOffered() const
{
    constexpr qsizetype enoughHistory = 100;
    const bool hasHistory =
        m_desk.syncStatus().historyComplete || m_desk.pulls().size() - m_desk.openPulls().size() >= enoughHistory;
    return m_lacksProfile && m_desk.syncStatus().syncedAt.isValid() && hasHistory && !m_declined;
}

Job ProfileSetup::draft(QObject *context, const std::function<void(const Result<ProfileDraft> &)> &done)
{
    return m_desk.run(Jobs::Lane::Quick, context, &suggestProfile, done);
}

void ProfileSetup::save(const ProfileDraft &draft, QObject *context,
                        const std::function<void(const Result<QString> &)> &done)
{
    m_desk.run(
        Jobs::Lane::Ordered, context,
        [draft](Workspace &workspace, const Task &) { return saveProfile(workspace, draft); }, done);
}

void ProfileSetup::decline()
{
    m_declined = true;
    m_desk.change(&declineProfile);
    emit changed();
}

} // namespace prdesk
