#pragma once

#include <QList>

#include <array>
#include <vector>

namespace prdesk {

/// What speaks for one class, in the order of `Signal`.
enum Signal { LinearSignal, NeighbourSignal, AuthorSignal, TrendSignal, SignalCount };
using Signals = std::array<double, SignalCount>;

/// The signals for each class of an example that the model was not trained on.
struct SignalTrial
{
    std::vector<Signals> byClass;
    QList<int> rightClasses;
};

/// How much each signal counts. How far the author and the trend predict a class differs between repositories and
/// between years, so their weights are learned from the newest examples.
struct Blend
{
    Signals weights{1, 3, 0.3, 0.05};

    static Blend fit(const std::vector<SignalTrial> &trials);
    std::vector<double> scores(const std::vector<Signals> &byClass) const;
};

} // namespace prdesk
