#include "rules/suggest/calibration.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <span>

namespace prdesk {

namespace {

struct BestGuess
{
    double confidence = 0;
    bool right = false;
};

BestGuess bestGuessOf(const Trial &trial, double temperature)
{
    const int best =
        static_cast<int>(std::max_element(trial.scores.begin(), trial.scores.end()) - trial.scores.begin());
    return {confidencesOf(trial.scores, temperature)[best], trial.rightClasses.contains(best)};
}

struct Tally
{
    double accepted = 0;
    double right = 0;
};

Tally tallyFrom(double threshold, std::span<const BestGuess> guesses)
{
    Tally tally;
    for (const BestGuess &guess : guesses) {
        if (guess.confidence >= threshold) {
            ++tally.accepted;
            tally.right += guess.right ? 1 : 0;
        }
    }
    return tally;
}

/// The lower end of Wilson's interval, 95 % one-sided. The bare share would flatter a threshold that was picked for it.
double surePrecision(double right, double count)
{
    constexpr double z = 1.645;
    const double share = right / count;
    const double spread = z * std::sqrt(share * (1 - share) / count + z * z / (4 * count * count));
    return (share + z * z / (2 * count) - spread) / (1 + z * z / count);
}

} // namespace

std::vector<double> confidencesOf(const std::vector<double> &scores, double temperature)
{
    std::vector<double> shares = scores;
    const double highest = scores.empty() ? 0 : *std::max_element(scores.begin(), scores.end());
    for (double &share : shares)
        share = std::exp((share - highest) / temperature);
    const double sum = std::accumulate(shares.begin(), shares.end(), 0.0);
    for (double &share : shares)
        share /= sum;
    return shares;
}

QList<int> bestThree(const std::vector<double> &scores)
{
    QList<int> order(std::ssize(scores));
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&scores](int a, int b) { return scores[a] > scores[b]; });
    return order.mid(0, 3);
}

bool isDoubtful(const std::vector<double> &scores, double temperature, const QList<int> &declared,
                const QList<int> &named)
{
    constexpr double leastOdds = 30;
    // In scores, not odds: where classes are given loosely, as types are, the temperature evens all odds out.
    constexpr double leastLeadOfNamed = 1.25;
    return !declared.isEmpty() && std::ranges::all_of(declared, [&](int index) {
        const auto leads = [&](int rival) { return scores[rival] - scores[index] >= leastLeadOfNamed; };
        return std::ranges::max(scores) - scores[index] >= temperature * std::log(leastOdds)
               || (!named.contains(index) && std::ranges::any_of(named, leads));
    });
}

double fitTemperature(const std::vector<Trial> &trials)
{
    double best = 1;
    double leastLoss = std::numeric_limits<double>::max();
    // The floor keeps a short run without mistakes from promising certainty.
    for (int step = 0; step < 60; ++step) {
        const double temperature = 0.25 * std::pow(1.05, step);
        double loss = 0;
        for (const Trial &trial : trials) {
            const BestGuess guess = bestGuessOf(trial, temperature);
            loss -= std::log(std::max(1e-4, guess.right ? guess.confidence : 1 - guess.confidence));
        }
        if (loss < leastLoss) {
            leastLoss = loss;
            best = temperature;
        }
    }
    return best;
}

Accuracy measureAccuracy(const std::vector<Trial> &trials, double temperature)
{
    constexpr double wantedPrecision = 0.9;
    constexpr double leastCoverage = 0.2;
    const auto total = static_cast<double>(trials.size());
    Accuracy accuracy{.testedOn = static_cast<int>(trials.size())};
    std::vector<BestGuess> guesses;
    for (const Trial &trial : trials) {
        guesses.push_back(bestGuessOf(trial, temperature));
        const QList<int> three = bestThree(trial.scores);
        const auto isRight = [&trial](int index) { return trial.rightClasses.contains(index); };
        accuracy.top1 += guesses.back().right ? 1 / total : 0;
        accuracy.top3 += std::any_of(three.begin(), three.end(), isRight) ? 1 / total : 0;
    }

    // One series of look-alikes can be right many times in a row. So each half must bear the threshold out, and on
    // more than a sliver of its rows.
    const auto holdsIn = [](double threshold, std::span<const BestGuess> half) {
        const Tally tally = tallyFrom(threshold, half);
        return tally.accepted > 0 && tally.accepted >= leastCoverage * static_cast<double>(half.size())
               && tally.right / tally.accepted >= wantedPrecision;
    };
    const auto older = std::span(guesses).first(guesses.size() / 2);
    const auto newer = std::span(guesses).subspan(older.size());
    // Each sure guess is 90 % likely by itself. Habits change, so the bar is raised further while that costs little.
    constexpr double leastBound = 0.85;
    constexpr double safePrecision = 0.97;
    constexpr double ampleCoverage = 0.45;
    for (int percent = 90; percent < 100; ++percent) {
        const double threshold = percent / 100.0;
        const Tally all = tallyFrom(threshold, guesses);
        if (accuracy.threshold && (accuracy.precision >= safePrecision || all.accepted < ampleCoverage * total))
            break;
        if (holdsIn(threshold, older) && holdsIn(threshold, newer)
            && surePrecision(all.right, all.accepted) >= leastBound) {
            accuracy.threshold = threshold;
            accuracy.precision = all.right / all.accepted;
            accuracy.coverage = all.accepted / total;
        }
    }
    return accuracy;
}

} // namespace prdesk
