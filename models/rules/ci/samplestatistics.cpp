#include "rules/ci/samplestatistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace prdesk {
namespace {

/// Up to here the counts of orderings stay exact enough in a double, and the approximation is good beyond.
constexpr qsizetype mostExactPairs = 900;

/// The chance that U is at most `u` for samples of `m` and `n` values. The number of orderings with each U is a
/// coefficient of the Gaussian binomial, the product of (1 - q^(n+i)) / (1 - q^i) for i up to m.
double exactLowerTail(qsizetype m, qsizetype n, qsizetype u)
{
    std::vector<double> counts(u + 1, 0);
    counts[0] = 1;
    double orderings = 1;
    for (qsizetype i = 1; i <= m; ++i) {
        for (qsizetype k = u; k >= n + i; --k)
            counts[k] -= counts[k - n - i];
        for (qsizetype k = i; k <= u; ++k)
            counts[k] += counts[k - i];
        orderings = orderings * double(n + i) / double(i);
    }
    return std::accumulate(counts.begin(), counts.end(), 0.0) / orderings;
}

} // namespace

std::optional<double> medianOfSamples(QList<double> samples)
{
    if (samples.isEmpty())
        return std::nullopt;
    std::sort(samples.begin(), samples.end());
    const qsizetype middle = samples.size() / 2;
    return samples.size() % 2 == 1 ? samples[middle] : std::midpoint(samples[middle - 1], samples[middle]);
}

double mannWhitneyP(const QList<double> &first, const QList<double> &second)
{
    QList<double> pooled = first + second;
    std::sort(pooled.begin(), pooled.end());

    double rankSum = 0;
    for (const double value : first) {
        const auto equal = std::equal_range(pooled.cbegin(), pooled.cend(), value);
        rankSum += double((equal.first - pooled.cbegin()) + (equal.second - pooled.cbegin()) + 1) / 2;
    }
    double ties = 0;
    for (auto run = pooled.cbegin(); run != pooled.cend();) {
        const auto end = std::upper_bound(run, pooled.cend(), *run);
        ties += std::pow(double(end - run), 3) - double(end - run);
        run = end;
    }

    const qsizetype m = std::min(first.size(), second.size());
    const qsizetype n = std::max(first.size(), second.size());
    const auto pairs = double(m * n);
    const double firstU = rankSum - double(first.size() * (first.size() + 1)) / 2;
    const double u = std::min(firstU, pairs - firstU);
    if (ties == 0 && m * n <= mostExactPairs)
        return std::min(1.0, 2 * exactLowerTail(m, n, qsizetype(u)));

    const auto count = double(m + n);
    const double variance = pairs / 12 * (count + 1 - ties / (count * (count - 1)));
    if (variance <= 0)
        return 1;
    return std::min(1.0, std::erfc((pairs / 2 - u - 0.5) / std::sqrt(2 * variance)));
}

} // namespace prdesk
