#pragma once

#include <QStringList>

namespace prdesk {

struct BodyLine
{
    enum class Change { Kept, Removed, Added, Gap };

    Change change = Change::Kept;
    QString text;

    /// With the mark of a unified diff in front.
    QString marked() const;
};

/// The lines that differ, with two lines of context. A Gap stands for what lies between.
QList<BodyLine> diffBodies(const QString &before, const QString &after);

} // namespace prdesk
