#pragma once

#include "domain/pullrequest.h"

namespace prdesk::demo {

/// The three versions of a file that a demo pull request has.
enum class Stage { Base, FirstCommit, Head };

/// One stretch of a file in all its versions. Each line starts with a mark: a space if it never changes,
/// `-` or `+` if the first commit removes or adds it, and `<` or `>` if the later push does.
struct StagedFile
{
    QString path;
    int firstLine = 1;
    QStringList lines;

    /// Nothing if the file is the same in both.
    std::optional<FileChange> change(Stage from, Stage to) const;
    /// The number that `lines[index]` has in a version, or 0 if it is not in it.
    int numberAt(qsizetype index, Stage stage) const;
    /// The pull request's diff at a stage, down to `lines[index]`.
    QString hunkTo(qsizetype index, Stage stage) const;
    /// The index of the line that has this number in a version, or -1.
    qsizetype indexOf(int number, Stage stage) const;
};

} // namespace prdesk::demo
