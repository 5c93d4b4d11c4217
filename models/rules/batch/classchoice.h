#pragma once

#include "domain/result.h"

#include <QStringList>

#include <functional>

namespace prdesk {

struct Taxonomy;
enum class Facet;

/// A change to one pull request's assignment. No list leaves that half alone; an empty one clears it.
struct ClassChoice
{
    int number = 0;
    std::optional<QStringList> categories;
    std::optional<QStringList> types;
};

/// The canonical names in a list as people type it, with Chinese names and aliases. "none" is the empty list.
Result<QStringList> parseClasses(const QString &text, Facet facet, const Taxonomy &taxonomy);

struct SheetRow
{
    int line = 0;
    ClassChoice choice;
    QString title;
};

/// CSV with the columns number, title, category and type.
QByteArray writeAssignmentSheet(const QList<SheetRow> &rows);
/// Fails with the bad rows named, by line. Rows that choose nothing are left out.
Result<QList<SheetRow>> readAssignmentSheet(const QByteArray &bytes, const Taxonomy &taxonomy,
                                            const std::function<bool(int number)> &isKnown);

} // namespace prdesk
