#pragma once

#include "domain/classes.h"

#include <QStringList>

#include <array>
#include <optional>

namespace prdesk {

enum class Facet { Category, Type };
inline constexpr std::array allFacets{Facet::Category, Facet::Type};

/// The `categories` or the `types` of anything that has both.
template<typename Holder>
auto &ofFacet(Holder &holder, Facet facet)
{
    return facet == Facet::Category ? holder.categories : holder.types;
}

inline ClassSource sourceOf(const Classes &classes, Facet facet)
{
    return facet == Facet::Category ? classes.categorySource : classes.typeSource;
}

/// Whether the user assigned the category or the type.
inline bool hasAssignment(const Classes &classes)
{
    return classes.categorySource == ClassSource::Assigned || classes.typeSource == ClassSource::Assigned;
}

/// A pull request to learn from or to guess about. An empty list of classes means that they are not known.
struct Example
{
    int number = 0;
    QString title;
    QStringList files;
    QStringList categories;
    QStringList types;
    bool assigned = false; ///< by the user, perhaps by accepting a suggestion
    QString author;
    bool unreviewed = false; ///< its classes are still only its author's word, which may be doubted
};

struct Guess
{
    QString name;
    double confidence = 0;
    QStringList evidence; ///< the words and folders that spoke for it, strongest first
    bool sure = false;    ///< such guesses were right nine times in ten on the newest examples
};

/// Up to three guesses for each facet, best first.
struct Suggestion
{
    QList<Guess> categories;
    QList<Guess> types;
    /// Those in which the example has a class that is all but ruled out.
    QList<Facet> doubted;
};

/// How a model trained without the newest examples did on them. Shares run from 0 to 1.
struct Accuracy
{
    int learnedFrom = 0;
    int testedOn = 0; ///< 0 while there is too little history; confidences are then rough
    double top1 = 0;
    double top3 = 0;
    /// The confidence from which guesses were right nine times in ten, if there is one.
    std::optional<double> threshold;
    double precision = 0; ///< from the threshold up
    double coverage = 0;  ///< likewise
};

} // namespace prdesk
