#pragma once

#include "domain/task.h"
#include "rules/suggest/suggestion.h"

#include <memory>

namespace prdesk {

class FacetModel;
struct LabelingSettings;

/// The classes that may be suggested.
struct ClassNames
{
    QStringList categories;
    QStringList types;
};

/// Guesses classes from a title, paths and an author. Immutable, cheap to copy, and safe to share between threads.
class Suggester
{
public:
    /// Only this many of the newest examples of each facet are learned from.
    static constexpr qsizetype maxExamples = 15000;

    /// Whether some of the pull requests to guess about have no paths. They take a second model.
    enum class Paths { Always, Sometimes };

    static Result<Suggester> train(QList<Example> examples, const ClassNames &classes, const LabelingSettings &settings,
                                   Paths paths = Paths::Always, const Task &task = {});

    Suggestion suggest(const Example &pull) const;
    /// Of the model that guesses about pull requests with or without paths.
    const Accuracy &accuracy(Facet facet, bool hasPaths = true) const;
    /// The numbers of the classified pull requests that are most like this one, nearest first.
    QList<int> similarTo(const Example &pull, qsizetype count) const;

    QByteArray save() const;
    /// Nothing for bytes that are damaged, or that another version of the model wrote.
    static std::optional<Suggester> load(const QByteArray &bytes, const LabelingSettings &settings);

private:
    Suggester() = default;
    const FacetModel &modelOf(Facet facet, bool hasPaths) const;

    /// One for each facet; then, if there are any, as many for titles alone.
    QList<std::shared_ptr<const FacetModel>> m_models;
};

} // namespace prdesk
