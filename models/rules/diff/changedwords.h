#pragma once

#include <QList>
#include <QStringView>

namespace prdesk {

struct LinePart
{
    qsizetype start = 0;
    qsizetype length = 0;
};

struct ChangedWords
{
    QList<LinePart> removed;
    QList<LinePart> added;
};

/// The words in which two versions of a line differ; each Chinese character is a word. Nothing where the lines have
/// so little in common that marks would only be noise.
ChangedWords changedWords(QStringView before, QStringView after);

} // namespace prdesk
