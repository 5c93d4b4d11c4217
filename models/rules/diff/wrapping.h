#pragma once

#include <QList>
#include <QString>

namespace prdesk {

/// Code as it is painted: tabs are spaces, and a huge line is cut, saying so. Hidden characters can make code read
/// otherwise than it compiles, so each shows as a mark.
QString visibleCode(const QString &code);

/// How many columns in the second and later rows of a wrapped line begin.
int hangingIndent(QStringView visible, int columns);
/// Where each row of a line ends, if a row has room for so many columns. Rows end between words where they can, and a
/// Chinese character takes two columns.
QList<qsizetype> rowEnds(QStringView visible, int columns);

} // namespace prdesk
