#pragma once

#include "rules/notes/worksheet.h"

namespace prdesk {

struct SheetBullet
{
    QString markdown;
    QStringList keys; ///< see CitingLine
};

struct SheetGroup
{
    QString heading;
    QString intro;
    QList<SheetBullet> bullets;
};

struct ReadSheet
{
    QString title;
    QList<SheetGroup> groups; ///< the first is what stands under the title, and has no heading
    QStringList uncited;      ///< bullets that have lost their numbers, and blocks of code under bullets
};

/// The worksheets of a file, as Markdown: several, if they were pasted together.
QStringList worksheetsIn(const QString &saved);
/// What is `expected` in it, and no bullet cites in the usual way, is taken from wherever it is named.
ReadSheet readWorksheet(const QString &text, const RepoId &repo, const QSet<QString> &expected);

} // namespace prdesk
