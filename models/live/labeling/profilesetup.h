#pragma once

#include "live/jobs.h"
#include "rules/template/profiledraft.h"

#include <functional>

namespace prdesk {

class Desk;

/// Offers a profile for a repository that has none, once enough is cached to draft one.
class ProfileSetup : public QObject
{
    Q_OBJECT

public:
    ProfileSetup(Desk &desk, QObject *parent);

    bool lacksProfile() const { return m_lacksProfile; }
    /// It lacks one, history has arrived, and the user has not declined.
    bool isOffered() const;

    Job draft(QObject *context, const std::function<void(const Result<ProfileDraft> &)> &done);
    /// `done` gets the path. The profile applies when the repository is next opened.
    void save(const ProfileDraft &draft, QObject *context, const std::function<void(const Result<QString> &)> &done);
    void decline();

signals:
    void changed();

private:
    Desk &m_desk;
    bool m_lacksProfile = false;
    bool m_declined = false;
};

} // namespace prdesk
