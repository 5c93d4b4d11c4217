#pragma once

#include "domain/profile/reviewsettings.h"
#include "domain/pullrequest.h"

namespace prdesk {

struct Moment
{
    /// `Endorsed` is an approval that does not count.
    enum class Kind {
        Opened,
        Pushed,
        Approved,
        Endorsed,
        ChangesRequested,
        Reviewed,
        Requested,
        Dismissed,
        Closed,
        Merged
    };

    Kind kind = Kind::Opened;
    QDateTime at;
    QString text;
    QString actor;
};

/// What happened to a pull request, newest first. Commits with nothing between them are one moment.
QList<Moment> timelineOf(const PullRequest &pull, const ReviewSettings &settings = {}, const QString &viewer = {});

struct News
{
    QDateTime since;
    QList<Moment> moments; ///< newest first, with one for all of a person's comments
};

/// What others have done since the user last looked at it or wrote in it. Nothing is news on a first look.
News newsOf(const PullRequest &pull, const ReviewSettings &settings, const QString &viewer, const QDateTime &seenAt);

struct RelatedItem
{
    int number = 0;
    QString title;
    QString url;
    bool closes = false; ///< else it mentions this pull request
};

QList<RelatedItem> relatedItemsOf(const PullRequest &pull);

} // namespace prdesk
