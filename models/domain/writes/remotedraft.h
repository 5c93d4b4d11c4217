#pragma once

#include "domain/linecomment.h"
#include "domain/writes/api.h"

namespace prdesk {

/// A comment on lines as GitHub has it.
struct PlacedComment
{
    QString id;
    QString path;
    int line = 0;         ///< moves with pushes
    int originalLine = 0; ///< GitHub may give neither
    QString body;
};

struct CommentMatch
{
    QList<LineComment> missing;
    QStringList found; ///< GitHub's ids of the others
};

/// Pairs comments with those that GitHub has, each of which stands for one at most.
CommentMatch matchComments(const QList<LineComment> &wanted, QList<PlacedComment> there);

/// The viewer's unsubmitted review on GitHub, which nobody else sees.
struct RemoteDraft
{
    QString id; ///< empty if there is none
    QString commit;
    QString body;
    QList<PlacedComment> comments;
    QString head; ///< of the pull request, when this was read
};

Result<RemoteDraft> fetchRemoteDraft(WriteApi &github, int number);
/// Takes these comments out of the draft, and the draft too if it holds nothing else: left open, it would swallow
/// every reply. What cannot be removed is recognised by the next attempt, so failures are let pass.
void withdrawComments(WriteApi &github, int number, const QList<LineComment> &comments);

/// Makes room for a review of another commit: publishes what the draft holds besides these comments, with no verdict.
Result<void> closeRemoteDraft(WriteApi &github, const RemoteDraft &draft, const QList<LineComment> &comments);

} // namespace prdesk
