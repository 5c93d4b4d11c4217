#pragma once

#include <QList>
#include <QString>

namespace prdesk {

/// A text that is posted often. It may hold {author}, {waiting}, {days} and {number}.
struct SavedReply
{
    QString english;
    QString chinese;
};

struct MaintainerSettings
{
    QString mergeComment; ///< where a bot lands changes, the comment that asks it to
    SavedReply nudgeAuthor;
    SavedReply nudgeReviewers;
    SavedReply closing;
    QList<SavedReply> replies;
};

} // namespace prdesk
