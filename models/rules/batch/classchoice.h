#pragma once

#include "domain/result.h"

#include <QStringList>

#include <optional>

namespace prdesk {

struct ClassValue;
struct Taxonomy;
enum class Facet;

/// A change to one pull request's assignment. No list leaves that half alone; an empty one clears it.
struct ClassChoice
{
    int number = 0;
    std::optional<QStringList> categories;
    std::optional<QStringList> types;
};

/// How well what was typed starts a class's name, its other names, a word of them or its initials: lower is better.
/// Nothing if it is in none of them.
std::optional<int> rankClass(const QString &typed, const ClassValue &value);

/// The canonical names in a list as people type it, with Chinese names and aliases. "none" is the empty list.
Result<QStringList> parseClasses(const QString &text, Facet facet, const Taxonomy &taxonomy);

} // namespace prdesk
