#pragma once

#include "rules/notes/series.h"

#include <vector>

namespace prdesk {

/// How alike rows are: in their titles, paths and authors, and in when they landed.
class Likeness
{
public:
    using FeatureVector = std::vector<std::pair<int, float>>;

    Likeness(const QList<SeriesRow> &rows, const TitleReader &reader);

    /// A square matrix for these rows, with minus infinity between a row and itself.
    std::vector<float> among(const QList<qsizetype> &rows) const;

private:
    /// Each kind of feature has its weight, and a vector for each row.
    std::vector<std::pair<float, std::vector<FeatureVector>>> m_kinds;
};

} // namespace prdesk
