#pragma once

#include "rules/suggest/linearmodel.h"
#include "rules/suggest/suggestion.h"

#include <QSet>

#include <memory>

namespace prdesk {

/// A calibrated model of the category or of the type.
class FacetModel
{
public:
    /// A model that has learned to lean on paths does badly without them.
    enum class Input { Everything, TitleOnly };

    struct Verdict
    {
        QList<Guess> guesses;
        bool doubted = false;
    };

    FacetModel(Facet facet, Input input, const QStringList &classes, const QList<ClassHint> &hints);

    Result<void> learn(const QList<Example> &newestFirst, qsizetype most, const Task &task);
    const Accuracy &accuracy() const { return m_accuracy; }
    Features featuresOf(const Example &pull) const;
    Verdict judge(const Example &pull, const Features &features) const;
    QList<std::pair<int, double>> nearest(const Example &pull, qsizetype count) const;

    void save(QDataStream &stream) const;
    /// Null unless the stream holds a whole model.
    static std::shared_ptr<FacetModel> load(QDataStream &stream, Facet facet, Input input,
                                            const QList<ClassHint> &hints);

private:
    int classCount() const { return static_cast<int>(m_classes.size()); }
    Observation observe(const Example &pull, const Features &features) const;
    Result<void> calibrate(std::span<const Observation> observations, const Task &task);
    Result<void> crossExamine(const std::vector<Observation> &observations, const QSet<int> &unreviewed,
                              const Task &task);

    Facet m_facet;
    Input m_input;
    Tuning m_tuning;
    QStringList m_classes;
    HintBook m_hints;
    LinearModel m_model;
    double m_temperature = 0.5;
    Accuracy m_accuracy;
    /// For the unreviewed examples, the scores of a model that was not taught them.
    QHash<int, QList<double>> m_heldOutScores;
};

} // namespace prdesk
