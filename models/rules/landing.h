#pragma once

#include "domain/profile/landingsettings.h"
#include "domain/pullrequest.h"

#include <QMap>

namespace prdesk {

struct LandedCommit
{
    QString oid;
    QDateTime at;
    QString message;
};

/// How a pull request came to be closed, the last time that it was.
struct Closing
{
    QString closedBy;
    QDateTime reopenedAt;
    QMap<QString, QDateTime> labelledAt;
    /// The commit that closed it; where GitHub names none, the trunk's last ones until then, newest first.
    QList<LandedCommit> commits;
};

/// Makes a closed pull request Merged if a bot landed it and no revert followed. `repository` is OWNER/REPO.
void markIfLanded(PullRequest &pull, const Closing &closing, const QString &repository,
                  const LandingSettings &settings);

} // namespace prdesk
