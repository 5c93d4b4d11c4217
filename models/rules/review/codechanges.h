#pragma once

#include "domain/pullrequest.h"

namespace prdesk {

/// What the commits say about a thread's code. While the answer is no, reading `unread` could make it yes.
struct CodeChange
{
    bool changed = false;
    QStringList unread; ///< commits whose changes are not known
};

/// Whether the thread is outdated, or a later commit touched its lines.
CodeChange changeOfLines(const PullRequest &pull, const ReviewThread &thread);

/// Whether a commit in this span changed the thread's file; with no thread, whether there was a commit at all.
CodeChange changeOfFile(const PullRequest &pull, const ReviewThread *thread, const QDateTime &after,
                        const QDateTime &until);

} // namespace prdesk
