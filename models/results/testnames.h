#pragma once

#include "results/core/readcontext.h"

namespace prdesk {

/// Gives each test the operator, device and dtype that its name tells, where its output has told none.
void readTestNames(QList<TestResult> &tests, ReadContext &context);

} // namespace prdesk
