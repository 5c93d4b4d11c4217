#pragma once

#include "domain/pullrequest.h"

namespace prdesk::demo {

/// The versions of a file that a demo pull request has. The two bases differ only if it was rebased.
enum class Stage { OldBase, Base, FirstCommit, Head };

inline Stage baseOfStage(Stage stage)
{
    return stage == Stage::Head || stage == Stage::Base ? Stage::Base : Stage::OldBase;
}

/// One stretch of a file in all its versions. Each line starts with a mark: a space if it never changes,
/// `-` or `+` if the first commit removes or adds it, `<` or `>` if the later push does, and `{` or `}` if the trunk
/// does before a rebase.
struct StagedFile
{
    QString path;
    int firstLine = 1;
    QStringList lines;

    /// Nothing if the file is the same in both.
    std::optional<FileChange> change(Stage from, Stage to) const;
    QString textAt(Stage stage) const;
    /// The number that `lines[index]` has in a version, or 0 if it is not in it.
    int numberAt(qsizetype index, Stage stage) const;
    /// The pull request's diff at a stage, down to `lines[index]`.
    QString hunkTo(qsizetype index, Stage stage) const;
    /// The index of the line that has this number in a version, or -1.
    qsizetype indexOf(int number, Stage stage) const;
};

} // namespace prdesk::demo
