#pragma once

#include "rules/notes/outline.h"

#include <functional>

namespace prdesk {

/// A paragraph of notes, taken apart. A key is "#123", or the start of a commit's id.
struct CitingLine
{
    QString markdown;     ///< without what it cites
    QStringList cited;    ///< in brackets or at an end; failing that, anywhere
    QStringList named;    ///< the others, which stay in the text
    QStringList doubtful; ///< perhaps no pull requests: issues, bare numbers among links, and digits without a "#"
};

/// A key that is `wanted` is cited wherever it stands.
CitingLine readCitations(MarkdownNode paragraph, const RepoId &repo,
                         const std::function<bool(const QString &key)> &wanted = {});
/// The pull requests that a change's own words name. Where its bullet repeats them, they are no citations.
QStringList keysNamedBy(const Change &change, const RepoId &repo);

/// Notes as people's editors leave them, as Markdown: with their line ends, bullets and wide characters put right.
QString withMarkdownMarks(const QString &saved);

} // namespace prdesk
