#pragma once

#include "items/list/arrangement.h"
#include "kit/theme.h"

namespace prdesk {

/// An icon in a tone. The icon alone tells the state.
struct StatusMark
{
    QString icon;
    Tone tone = Tone::Neutral;
    bool quiet = false; ///< nothing to act on, so it is drawn faintly
};

StatusMark stateMark(const PullSummary &pull);
StatusMark turnMark(const Turn &turn);
/// For the template, threads, CI and benchmarks columns; no icon when there is nothing to say.
StatusMark columnMark(const PullSummary &pull, ListColumn column);

} // namespace prdesk
