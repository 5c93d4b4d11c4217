#include "rules/suggest/facetmodel.h"

#include "rules/suggest/calibration.h"

#include <algorithm>

namespace prdesk {

namespace {

constexpr size_t leastTrials = 20;
constexpr size_t mostTrials = 500;

/// A category follows from the paths, and keeps its meaning. A type is told by the title, and which types are in use
/// changes from release to release. Weights that were fitted to the newest examples did worse than these fixed ones.
Tuning tuningOf(Facet facet, FacetModel::Input input)
{
    // A model of titles knows the author by their habit alone.
    const double habit = input == FacetModel::Input::TitleOnly ? 1 : 0.3;
    if (facet == Facet::Category)
        return {.blockLengths = {1, 1, 0.6, 0.3, 1, 0.7, 0.8},
                .newestShare = 0.25,
                .trendWeight = 0.1,
                .hintWeight = 0.6,
                .habitWeight = habit};
    return {.blockLengths = {1, 1, 0.4, 0.4, 0.6, 0.4, 0.5},
            .newestShare = 0.3,
            .trendWeight = 0.5,
            .hintWeight = 0.3,
            .habitWeight = habit};
}

} // namespace

FacetModel::FacetModel(Facet facet, Input input, const QStringList &classes, const QList<ClassHint> &hints)
    : m_facet(facet), m_input(input), m_tuning(tuningOf(facet, input)), m_classes(classes), m_hints(classes, hints)
{}

Features FacetModel::featuresOf(const Example &pull) const
{
    return m_input == Input::TitleOnly ? titleFeaturesOf(pull) : prdesk::featuresOf(pull);
}

Observation FacetModel::observe(const Example &pull, const Features &features) const
{
    QList<int> known;
    for (const QString &name : ofFacet(pull, m_facet))
        known.append(static_cast<int>(m_classes.indexOf(name)));
    known.removeAll(-1);
    return {features,    m_hints.votes(m_input == Input::TitleOnly ? Example{.title = pull.title} : pull),
            known,       pull.assigned,
            pull.author, pull.number};
}

Result<void> FacetModel::learn(const QList<Example> &newestFirst, qsizetype most, const Task &task)
{
    const auto isKnown = [this](const QString &name) { return m_classes.contains(name); };
    std::vector<Observation> observations;
    QSet<int> unreviewed;
    for (const Example &example : newestFirst) {
        PRDESK_TRY(task.proceed());
        if (std::ranges::none_of(ofFacet(example, m_facet), isKnown)
            || (std::ssize(observations) >= most && !example.assigned))
            continue;
        observations.push_back(observe(example, featuresOf(example)));
        observations.back().features.origins.clear();
        if (example.unreviewed)
            unreviewed << example.number;
    }
    std::reverse(observations.begin(), observations.end());

    PRDESK_TRY(calibrate(observations, task));
    PRDESK_TRY(crossExamine(observations, unreviewed, task));
    m_accuracy.learnedFrom = static_cast<int>(observations.size());
    Result<LinearModel> fitted = LinearModel::fit(observations, classCount(), m_tuning, task);
    PRDESK_TRY(fitted);
    m_model = *std::move(fitted);
    return {};
}

// Tries a model of the older examples on the newest fifth.
Result<void> FacetModel::calibrate(std::span<const Observation> observations, const Task &task)
{
    const auto newest = observations.last(std::min(observations.size() / 5, mostTrials));
    if (newest.size() < leastTrials)
        return {};
    const Result<LinearModel> older =
        LinearModel::fit(observations.first(observations.size() - newest.size()), classCount(), m_tuning, task);
    PRDESK_TRY(older);

    // Accepted suggestions agree with the model by their nature, so assignments count only for want of others.
    const auto declared = std::count_if(newest.begin(), newest.end(), [](const Observation &o) { return !o.assigned; });
    std::vector<Trial> trials;
    for (const Observation &observation : newest) {
        if (!observation.assigned || static_cast<size_t>(declared) < leastTrials)
            trials.push_back({older->scoresOf(observation), observation.classes});
    }
    m_temperature = fitTemperature(trials);
    m_accuracy = measureAccuracy(trials, m_temperature);
    return {};
}

// A model cannot doubt what it was taught.
Result<void> FacetModel::crossExamine(const std::vector<Observation> &observations, const QSet<int> &unreviewed,
                                      const Task &task)
{
    constexpr size_t folds = 4;
    for (size_t fold = 0; fold < folds && m_accuracy.testedOn > 0 && !unreviewed.isEmpty(); ++fold) {
        std::vector<Observation> taught;
        std::vector<const Observation *> examined;
        for (size_t i = 0; i < observations.size(); ++i) {
            if (i % folds == fold && unreviewed.contains(observations[i].number))
                examined.push_back(&observations[i]);
            else
                taught.push_back(observations[i]);
        }
        const Result<LinearModel> model = LinearModel::fit(taught, classCount(), m_tuning, task);
        PRDESK_TRY(model);
        for (const Observation *observation : examined) {
            const std::vector<double> scores = model->scoresOf(*observation);
            m_heldOutScores.insert(observation->number, {scores.begin(), scores.end()});
        }
    }
    return {};
}

FacetModel::Verdict FacetModel::judge(const Example &pull, const Features &features) const
{
    const Observation observation = observe(pull, features);
    const QList<double> heldOut = pull.unreviewed ? m_heldOutScores.value(pull.number) : QList<double>();
    const std::vector<double> scores =
        heldOut.isEmpty() ? m_model.scoresOf(observation) : std::vector(heldOut.begin(), heldOut.end());
    const std::vector<double> confidences = confidencesOf(scores, m_temperature);
    QList<int> named;
    for (const HintVote &vote : m_hints.votes({.title = pull.title}))
        named << vote.classIndex;
    Verdict verdict{.doubted =
                        m_accuracy.testedOn > 0 && isDoubtful(scores, m_temperature, observation.classes, named)};
    for (const int index : bestThree(scores)) {
        const Guess next{m_classes[index], confidences[index], m_model.evidence(observation, index),
                         m_accuracy.threshold && confidences[index] >= *m_accuracy.threshold};
        // With little history, a class that nothing speaks for is no guess at all.
        if (m_accuracy.testedOn > 0 || !next.evidence.isEmpty())
            verdict.guesses.append(next);
    }
    return verdict;
}

QList<std::pair<int, double>> FacetModel::nearest(const Example &pull, qsizetype count) const
{
    return m_model.nearest({.features = featuresOf(pull)}, count);
}

void FacetModel::save(QDataStream &stream) const
{
    const Accuracy &a = m_accuracy;
    stream << m_classes << m_temperature << a.learnedFrom << a.testedOn << a.top1 << a.top3 << a.threshold.value_or(-1)
           << a.precision << a.coverage << m_heldOutScores;
    m_model.save(stream);
}

std::shared_ptr<FacetModel> FacetModel::load(QDataStream &stream, Facet facet, Input input,
                                             const QList<ClassHint> &hints)
{
    QStringList classes;
    stream >> classes;
    auto loaded = std::make_shared<FacetModel>(facet, input, classes, hints);
    Accuracy &a = loaded->m_accuracy;
    double threshold = -1;
    stream >> loaded->m_temperature >> a.learnedFrom >> a.testedOn >> a.top1 >> a.top3 >> threshold >> a.precision
        >> a.coverage >> loaded->m_heldOutScores;
    if (threshold >= 0)
        a.threshold = threshold;
    std::optional<LinearModel> stored = LinearModel::load(stream, loaded->classCount(), loaded->m_tuning);
    if (!stored)
        return nullptr;
    loaded->m_model = *std::move(stored);
    return loaded;
}

} // namespace prdesk
