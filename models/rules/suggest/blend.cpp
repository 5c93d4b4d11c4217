#include "rules/suggest/blend.h"

#include "rules/suggest/calibration.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace prdesk {

namespace {

/// Roughly the range of each weight, so that one step and one penalty suit all.
constexpr Signals weightScales{1, 3, 1, 0.2};

} // namespace

// Maximises the likelihood of the right classes one weight at a time, with a pull towards the usual weights.
Blend Blend::fit(const std::vector<SignalTrial> &trials)
{
    constexpr double pull = 3;
    const Blend usual;
    Blend best;
    double temperature = 0.5;
    const auto lossOf = [&](const Blend &blend) {
        double loss = 0;
        for (size_t signal = 0; signal < SignalCount; ++signal)
            loss += pull * std::pow((blend.weights[signal] - usual.weights[signal]) / weightScales[signal], 2);
        for (const SignalTrial &trial : trials) {
            const std::vector<double> shares = confidencesOf(blend.scores(trial.byClass), temperature);
            // The floor keeps a few hopeless rows from deciding.
            loss -= std::log(std::accumulate(trial.rightClasses.begin(), trial.rightClasses.end(), 0.02,
                                             [&shares](double sum, int index) { return sum + shares[index]; }));
        }
        return loss;
    };
    double leastLoss = lossOf(best);
    const auto tryChange = [&](double &value, double changed) {
        std::swap(value, changed);
        const double loss = lossOf(best);
        value = loss < leastLoss ? value : changed;
        leastLoss = std::min(loss, leastLoss);
    };
    for (const double step : {0.5, 0.5, 0.5, 0.25, 0.25, 0.1, 0.1}) {
        for (const double move : {step, -step}) {
            tryChange(temperature, std::max(0.25, temperature * std::exp(move / 2)));
            for (size_t signal = AuthorSignal; signal < SignalCount; ++signal)
                tryChange(best.weights[signal], std::max(0.0, best.weights[signal] + move * weightScales[signal]));
        }
    }
    return best;
}

std::vector<double> Blend::scores(const std::vector<Signals> &byClass) const
{
    std::vector<double> sums;
    sums.reserve(byClass.size());
    for (const Signals &one : byClass)
        sums.push_back(std::inner_product(one.begin(), one.end(), weights.begin(), 0.0));
    return sums;
}

} // namespace prdesk
