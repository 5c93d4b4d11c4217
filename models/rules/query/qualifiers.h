#pragma once

#include "rules/query/query.h"

#include <functional>

namespace prdesk {

using Predicate = std::function<bool(const PullSummary &, const QueryContext &)>;

/// A value that a qualifier always has.
struct Keyword
{
    QString name;
    QString meaning;
    Predicate test; ///< none for an example of the open values
};

struct Qualifier
{
    /// What it takes beyond its keywords.
    enum class Values { None, Categories, Types, Logins, Labels, Branches, Operators, Text };

    QString name;
    QString meaning;
    QList<Keyword> keywords;
    Values values = Values::None;
    /// Reads a value that is no keyword. A category or type arrives under its canonical name.
    std::function<Result<Predicate>(const QString &)> read;
};

/// Built on each call, so that the wording follows the language.
QList<Qualifier> queryQualifiers();

/// The test of a free word or phrase.
Predicate hasWord(const QString &word);

} // namespace prdesk
