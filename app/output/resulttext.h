#pragma once

#include "command.h"
#include "domain/findings.h"

namespace prdesk {

/// The failed and flaky tests, each with its reason; nothing if there are none.
void printFailedTests(Invocation &invocation, const QList<JudgedTest> &tests);
void printComparisons(Invocation &invocation, const QList<Comparison> &comparisons);
void printGateOutcomes(Invocation &invocation, const QList<Gate> &gates);
/// The cause, and what is not accounted for; nothing if nothing failed.
void printFailureAccount(Invocation &invocation, const Report &report);

} // namespace prdesk
