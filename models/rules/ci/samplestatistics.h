#pragma once

#include <QList>

#include <optional>

namespace prdesk {

std::optional<double> medianOfSamples(QList<double> samples);

/// The two-sided p of the Mann-Whitney U test: exact for small samples without ties, else by the normal
/// approximation with corrections for ties and continuity. Neither sample may be empty.
double mannWhitneyP(const QList<double> &first, const QList<double> &second);

} // namespace prdesk
