#pragma once

#include "items/list/arrangement.h"

namespace prdesk {

QString columnTitle(ListColumn column);
/// What a cell says at a glance: a name, a figure, or nothing.
QString cellText(const PullSummary &pull, ListColumn column);
/// The same in full, for tooltips and screen readers.
QString cellDescription(const PullSummary &pull, ListColumn column);

QString pullStateText(const PullSummary &pull);
/// Where a category or type comes from, as a sentence.
QString classSourceText(ClassSource source, bool contested);

} // namespace prdesk
