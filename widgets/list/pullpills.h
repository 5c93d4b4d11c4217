#pragma once

#include "domain/repository.h"
#include "domain/summary.h"
#include "kit/pills.h"

namespace prdesk {

// Each pill of a class says where it comes from.
QList<Pill> categoryPillsOf(const PullSummary &pull);
QList<Pill> typePillsOf(const PullSummary &pull);
QList<Pill> labelPillsOf(const PullSummary &pull, const QList<Label> &known);

} // namespace prdesk
