#pragma once

#include "domain/pullrequest.h"

namespace prdesk {

struct PullDiff
{
    QString head;
    QString base;  ///< the branch
    QString since; ///< the commit that it starts from; empty for the whole pull request
    QList<FileChange> files;
    bool cutShort = false;  ///< GitHub listed only some of the files
    bool rewritten = false; ///< `since` was force-pushed away, so the diff starts further back
    QString problem;        ///< why a stored diff of an earlier commit stands in for the current one
};

} // namespace prdesk
