#pragma once

#include "domain/task.h"
#include "rules/suggest/suggestion.h"

#include <memory>

namespace prdesk {

struct LabelingSettings;

/// The classes that may be suggested.
struct ClassNames
{
    QStringList categories;
    QStringList types;
};

/// Guesses classes from a title and paths. Immutable, cheap to copy, and safe to share between threads.
class Suggester
{
public:
    /// Only this many of the newest examples of each facet are learned from.
    static constexpr qsizetype maxExamples = 15000;

    static Result<Suggester> train(QList<Example> examples, const ClassNames &classes, const LabelingSettings &settings,
                                   const Task &task = {});

    Suggestion suggest(const Example &pull) const;
    const Accuracy &accuracy(Facet facet) const;
    /// Whether the guesses are sure of something else, and give the declared classes almost no chance.
    bool doubts(Facet facet, const QList<Guess> &guesses, const QStringList &declared) const;

    QByteArray save() const;
    /// Nothing for bytes that are damaged, or that another version of the model wrote.
    static std::optional<Suggester> load(const QByteArray &bytes, const LabelingSettings &settings);

private:
    class FacetModel;
    Suggester() = default;
    const FacetModel &modelOf(Facet facet) const { return *m_models[static_cast<size_t>(facet)]; }

    std::array<std::shared_ptr<const FacetModel>, allFacets.size()> m_models;
};

} // namespace prdesk
