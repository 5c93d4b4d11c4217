#pragma once

#include "rules/suggest/suggestion.h"

#include <vector>

namespace prdesk {

/// A model's scores for an example that it was not trained on.
struct Trial
{
    std::vector<double> scores;
    QList<int> rightClasses;
};

/// Scores as shares that add up to 1. A higher temperature evens them out.
std::vector<double> confidencesOf(const std::vector<double> &scores, double temperature);
/// The indexes of the three highest scores, best first.
QList<int> bestThree(const std::vector<double> &scores);

/// Whether each declared class is all but ruled out, or well behind one that the title `named` in its stead.
bool isDoubtful(const std::vector<double> &scores, double temperature, const QList<int> &declared,
                const QList<int> &named);

/// The temperature at which the confidence of the best guess comes closest to how often it is right.
double fitTemperature(const std::vector<Trial> &trials);
/// `trials` run from oldest to newest.
Accuracy measureAccuracy(const std::vector<Trial> &trials, double temperature);

} // namespace prdesk
