#pragma once

#include "rules/template/bodytext.h"

#include <QString>

namespace prdesk {

/// A line, taken as an item of a list.
struct ListItem
{
    enum class Mark { None, Bullet, Unticked, Ticked };

    Mark mark = Mark::None;
    qsizetype indent = 0;
    TextSpan box; ///< in the line
    QString text; ///< after the marks

    bool hasBox() const { return mark == Mark::Unticked || mark == Mark::Ticked; }
};

ListItem listItemOf(QStringView line);
/// The lines of a span; but a line with three boxes or more gives an item for each.
QList<TextSpan> itemsIn(const BodyText &text, TextSpan span);

/// What an item offers: its own spelling and emoji, without emphasis, links and the explanation that follows.
QString optionName(const QString &text);

/// The short values of a run such as "bug fix / feature / docs"; none unless there are at least two.
QStringList inlineOptions(const QString &text);

/// A line of the shape "Label: answer" or "| Label? | answer |".
struct LabelledLine
{
    QString label; ///< empty if the line has another shape
    TextSpan answer;
};

LabelledLine labelledLineOf(QStringView line);

/// What a label offers, as in "Patch: Bug fix?".
QString rowName(const QString &label);

/// "TODO" and its like, which a template leaves where a value should go.
bool isPlaceholder(const QString &value);

/// Whether a line is blank, a bare "yes" or "N/A", a mention or a commit's trailer.
bool saysNothing(const QString &line);

/// Counts two Chinese characters as a word.
qsizetype wordCount(QStringView text);

} // namespace prdesk
