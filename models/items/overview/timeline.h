#pragma once

#include "domain/pullrequest.h"

namespace prdesk {

struct Moment
{
    enum class Kind { Opened, Pushed, Approved, ChangesRequested, Reviewed, Requested, Dismissed, Closed, Merged };

    Kind kind = Kind::Opened;
    QDateTime at;
    QString text;
};

/// What happened to a pull request, newest first. Commits with nothing between them are one moment.
QList<Moment> timelineOf(const PullRequest &pull);

struct RelatedItem
{
    int number = 0;
    QString title;
    QString url;
    bool closes = false; ///< else it mentions this pull request
};

QList<RelatedItem> relatedItemsOf(const PullRequest &pull);

} // namespace prdesk
