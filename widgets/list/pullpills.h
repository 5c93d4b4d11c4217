#pragma once

#include "domain/repository.h"
#include "domain/summary.h"
#include "kit/pills.h"

namespace prdesk {

/// Each says where it comes from.
QList<Pill> classPillsOf(const PullSummary &pull, Facet facet, const Taxonomy &taxonomy);
QList<Pill> labelPillsOf(const PullSummary &pull, const QList<Label> &known);

} // namespace prdesk
