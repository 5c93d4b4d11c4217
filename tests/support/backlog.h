#pragma once

#include "support/paths.h"
#include "support/standin.h"

namespace prdesk {

/// The stand-in's options for tests/fixtures/labeling/backlog.mjs, with its limit on writes out of the way.
inline QStringList backlogWorld()
{
    return {u"--world"_s, testPath(u"fixtures/labeling/backlog.mjs"_s), u"--writes-per-minute"_s, u"100000"_s};
}

/// Sorted, and joined with commas.
inline QString labelsOnServer(const StandIn &github, int number)
{
    QStringList labels = github.pull(number).value(u"labels").toVariant().toStringList();
    labels.sort();
    return labels.join(u',');
}

} // namespace prdesk
