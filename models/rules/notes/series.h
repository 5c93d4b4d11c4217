#pragma once

#include "rules/notes/titlewords.h"

namespace prdesk {

/// A pull request, as folding sees it.
struct SeriesRow
{
    QStringList categories;
    QStringList types;
    QString title;    ///< as its author wrote it
    TitleWords words; ///< of the tidied title
    QString author;
    QStringList files;
};

struct FoundSeries
{
    QList<qsizetype> rows; ///< at least two, in order
    QStringList terms;     ///< that every title holds; empty if they are too vague to tell later members by
};

/// Gathers related rows, which come in the order in which they landed. Rows that stay alone are in no series.
QList<FoundSeries> findSeries(const QList<SeriesRow> &rows, const NotesSettings &settings);

} // namespace prdesk
