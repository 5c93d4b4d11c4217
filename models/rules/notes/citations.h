#pragma once

#include "rules/notes/outline.h"

namespace prdesk {

/// A paragraph of notes, taken apart. A key is "#123", or the start of a commit's id.
struct CitingLine
{
    QString markdown;       ///< without what it cites
    QStringList cited;      ///< in brackets or at an end; failing that, anywhere
    QStringList linkedOnly; ///< the other links to pull requests
    QStringList namedOnly;  ///< the other numbers, if it has no link at all
};

CitingLine readCitations(MarkdownNode paragraph, const RepoId &repo);

/// Notes as people's editors leave them, as Markdown: with their line ends, bullets and wide characters put right.
QString withMarkdownMarks(const QString &saved);

} // namespace prdesk
