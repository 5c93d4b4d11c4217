#pragma once

#include <QStringList>

namespace prdesk {

/// Signs that point to one class.
struct ClassHint
{
    QString name;
    QStringList tags;  ///< bracketed in the title
    QStringList words; ///< anywhere in the title
    QStringList paths; ///< prefixes of changed files
};

struct LabelingSettings
{
    QList<ClassHint> categoryHints;
    QList<ClassHint> typeHints;
    /// Prefixes of labels that set something off, which removing the label does not reverse.
    QStringList triggerLabels;
    /// What is offered when assignments are sent as labels.
    QStringList classLabels;
    /// Words that mark the rest of a label as a class, as in "area: planner" and "kind/bug".
    QStringList categoryPrefixes;
    QStringList typePrefixes;
};

} // namespace prdesk
