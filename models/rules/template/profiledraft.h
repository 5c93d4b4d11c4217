#pragma once

#include "domain/profile/taxonomy.h"
#include "domain/pullrequest.h"
#include "domain/repository.h"

namespace prdesk {

struct Profile;

/// What prdesk makes of a repository that has no profile, for the user to correct.
struct ProfileDraft
{
    struct Section
    {
        QString title;
        bool required = false;
        bool isDescription = false; ///< which is owed whatever the profile says
    };

    RepoId repo;
    Taxonomy taxonomy;
    QStringList ignoredClasses; ///< that the template or history offers, and the user does not want
    bool titleClasses = false;
    QList<Section> sections;
    QStringList bots;       ///< ordinary accounts that write like bots
    QStringList markedBots; ///< which GitHub marks, so that no profile need list them
    int mergedRead = 0;     ///< how many merged pull requests it rests on

    QStringList requiredSections() const;
};

/// `general` is the profile for any repository, and `pulls` are its newest.
ProfileDraft draftProfile(const RepoId &repo, const Repository &repository, const Profile &general,
                          const QList<PullRequest> &pulls);

} // namespace prdesk
