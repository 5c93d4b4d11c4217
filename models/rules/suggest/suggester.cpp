#include "rules/suggest/suggester.h"

#include "domain/tr.h"
#include "rules/suggest/calibration.h"
#include "rules/suggest/linearmodel.h"

#include <QCryptographicHash>

#include <algorithm>

namespace prdesk {

namespace {

constexpr size_t leastTrials = 20;
constexpr size_t mostTrials = 1000;
/// Change the number whenever features or weights change their meaning.
constexpr QByteArrayView modelFormat = "prdesk suggestions 2\n";

const QList<ClassHint> &hintsOf(const LabelingSettings &settings, Facet facet)
{
    return facet == Facet::Category ? settings.categoryHints : settings.typeHints;
}

QByteArray sealOf(QByteArrayView payload)
{
    return modelFormat.toByteArray() + QCryptographicHash::hash(payload, QCryptographicHash::Sha1);
}

void prepare(QDataStream &stream)
{
    stream.setVersion(QDataStream::Qt_6_4);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
}

} // namespace

class Suggester::FacetModel
{
public:
    FacetModel(const QStringList &classes, const QList<ClassHint> &hints) : m_classes(classes), m_hints(classes, hints)
    {}

    const Accuracy &accuracy() const { return m_accuracy; }

    Result<void> learn(const QList<Example> &newestFirst, Facet facet, const Task &task)
    {
        std::vector<Observation> observations;
        for (const Example &example : newestFirst) {
            PRDESK_TRY(task.proceed());
            QList<int> known;
            for (const QString &name : ofFacet(example, facet))
                known.append(static_cast<int>(m_classes.indexOf(name)));
            known.removeAll(-1);
            if (known.isEmpty() || (std::ssize(observations) >= maxExamples && !example.assigned))
                continue;
            observations.push_back({featuresOf(example), m_hints.votes(example), known, example.assigned});
            observations.back().features.origins.clear();
        }
        std::reverse(observations.begin(), observations.end());

        PRDESK_TRY(calibrate(observations, task));
        m_accuracy.learnedFrom = static_cast<int>(observations.size());
        Result<LinearModel> fitted = LinearModel::fit(observations, classCount(), task);
        PRDESK_TRY(fitted);
        m_model = *std::move(fitted);
        return {};
    }

    QList<Guess> guess(const Example &pull, const Features &features) const
    {
        const Observation observation{features, m_hints.votes(pull)};
        const std::vector<double> scores = m_model.scores(observation);
        const std::vector<double> confidences = confidencesOf(scores, m_temperature);
        QList<Guess> guesses;
        for (const int index : bestThree(scores)) {
            const Guess next{m_classes[index], confidences[index], m_model.evidence(observation, index)};
            // With little history, a class that nothing speaks for is no guess at all.
            if (m_accuracy.testedOn > 0 || !next.evidence.isEmpty())
                guesses.append(next);
        }
        return guesses;
    }

    void save(QDataStream &stream) const
    {
        const Accuracy &a = m_accuracy;
        stream << m_classes << m_temperature << a.learnedFrom << a.testedOn << a.top1 << a.top3
               << a.threshold.value_or(-1) << a.precision << a.coverage;
        m_model.save(stream);
    }

    static std::shared_ptr<FacetModel> load(QDataStream &stream, const QList<ClassHint> &hints)
    {
        QStringList classes;
        stream >> classes;
        auto loaded = std::make_shared<FacetModel>(classes, hints);
        Accuracy &a = loaded->m_accuracy;
        double threshold = -1;
        stream >> loaded->m_temperature >> a.learnedFrom >> a.testedOn >> a.top1 >> a.top3 >> threshold >> a.precision
            >> a.coverage;
        if (threshold >= 0)
            a.threshold = threshold;
        std::optional<LinearModel> stored = LinearModel::load(stream, loaded->classCount());
        if (!stored)
            return nullptr;
        loaded->m_model = *std::move(stored);
        return loaded;
    }

private:
    int classCount() const { return static_cast<int>(m_classes.size()); }

    /// Tries a model of the older examples on the newest fifth.
    Result<void> calibrate(std::span<const Observation> observations, const Task &task)
    {
        const auto newest = observations.last(std::min(observations.size() / 5, mostTrials));
        if (newest.size() < leastTrials)
            return {};
        const Result<LinearModel> older =
            LinearModel::fit(observations.first(observations.size() - newest.size()), classCount(), task);
        PRDESK_TRY(older);

        // Accepted suggestions agree with the model by their nature, so assignments count only for want of others.
        const auto declared =
            std::count_if(newest.begin(), newest.end(), [](const Observation &o) { return !o.assigned; });
        std::vector<Trial> trials;
        for (const Observation &observation : newest) {
            if (!observation.assigned || static_cast<size_t>(declared) < leastTrials)
                trials.push_back({older->scores(observation), observation.classes});
        }
        m_temperature = fitTemperature(trials);
        m_accuracy = measureAccuracy(trials, m_temperature);
        return {};
    }

    QStringList m_classes;
    HintBook m_hints;
    LinearModel m_model;
    double m_temperature = 0.5;
    Accuracy m_accuracy;
};

Result<Suggester> Suggester::train(QList<Example> examples, const ClassNames &classes, const LabelingSettings &settings,
                                   const Task &task)
{
    std::stable_sort(examples.begin(), examples.end(),
                     [](const Example &a, const Example &b) { return a.number < b.number; });
    std::reverse(examples.begin(), examples.end());
    Suggester suggester;
    for (const Facet facet : allFacets) {
        task.report(Tr::tr("Learning from history"), static_cast<qint64>(facet), allFacets.size());
        const auto model = std::make_shared<FacetModel>(ofFacet(classes, facet), hintsOf(settings, facet));
        PRDESK_TRY(model->learn(examples, facet, task));
        suggester.m_models[static_cast<size_t>(facet)] = model;
    }
    return suggester;
}

Suggestion Suggester::suggest(const Example &pull) const
{
    const Features features = featuresOf(pull);
    return {modelOf(Facet::Category).guess(pull, features), modelOf(Facet::Type).guess(pull, features)};
}

const Accuracy &Suggester::accuracy(Facet facet) const
{
    return modelOf(facet).accuracy();
}

bool Suggester::doubts(Facet facet, const QList<Guess> &guesses, const QStringList &declared) const
{
    constexpr double sure = 0.9;
    constexpr double slim = 0.05;
    if (declared.isEmpty() || guesses.isEmpty() || !accuracy(facet).trusts(guesses.first())
        || guesses.first().confidence < sure)
        return false;
    return std::none_of(guesses.begin(), guesses.end(), [&declared](const Guess &guess) {
        return guess.confidence >= slim && declared.contains(guess.name);
    });
}

QByteArray Suggester::save() const
{
    QByteArray payload;
    QDataStream stream(&payload, QIODeviceBase::WriteOnly);
    prepare(stream);
    for (const Facet facet : allFacets)
        modelOf(facet).save(stream);
    return sealOf(payload) + payload;
}

std::optional<Suggester> Suggester::load(const QByteArray &bytes, const LabelingSettings &settings)
{
    const QByteArray payload = bytes.mid(sealOf({}).size());
    if (!bytes.startsWith(sealOf(payload)))
        return std::nullopt;
    QDataStream stream(payload);
    prepare(stream);
    Suggester suggester;
    for (const Facet facet : allFacets) {
        auto &model = suggester.m_models[static_cast<size_t>(facet)];
        model = FacetModel::load(stream, hintsOf(settings, facet));
        if (!model)
            return std::nullopt;
    }
    return suggester;
}

} // namespace prdesk
