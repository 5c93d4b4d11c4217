#pragma once

#include <QStringList>

namespace prdesk {

struct Taxonomy;

/// The values that only the repository knows, each list with the likeliest first.
struct QueryVocabulary
{
    QStringList labels;
    QStringList logins;
    QStringList branches;
    QStringList operators;
};

struct Completion
{
    QString label;  ///< to show, as plain text
    QString detail; ///< a few words on what it means
    QString text;   ///< to insert: a qualifier with its colon, or a value, quoted if need be
};

/// Choosing an item replaces `length` characters from `start` with its text.
struct Completions
{
    qsizetype start = 0;
    qsizetype length = 0;
    QList<Completion> items; ///< the best first, and at most 50
};

Completions completeQuery(const QString &text, qsizetype cursor, const Taxonomy &taxonomy,
                          const QueryVocabulary &vocabulary);

} // namespace prdesk
