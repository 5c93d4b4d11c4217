#pragma once

#include "rules/batch/classchoice.h"

#include <QByteArray>

#include <functional>

namespace prdesk {

struct SheetRow
{
    int line = 0;
    ClassChoice choice;
    QString title;
};

struct AssignmentSheet
{
    QList<SheetRow> rows; ///< without those that choose nothing
    QStringList warnings; ///< sentences on what was passed over
    /// It is the export of release notes, which files a pull request under only one of its classes.
    bool fromNotes = false;

    QList<ClassChoice> choices() const;
};

/// CSV with the columns number, title, category and type.
QByteArray writeAssignmentSheet(const QList<SheetRow> &rows);
/// Fails with the bad rows named, by line. `repository` is "owner/name".
Result<AssignmentSheet> readAssignmentSheet(const QByteArray &bytes, const QString &repository,
                                            const Taxonomy &taxonomy, const std::function<bool(int number)> &isKnown);

} // namespace prdesk
