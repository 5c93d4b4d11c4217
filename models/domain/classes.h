#pragma once

#include "domain/names.h"

#include <QStringList>

namespace prdesk {

enum class ClassSource { None, Assigned, Body, Labels, CherryPick, Title };
PRDESK_NAMES(ClassSource, {None, "none"}, {Assigned, "assigned"}, {Body, "body"}, {Labels, "labels"},
             {CherryPick, "cherry-pick"}, {Title, "title"})

/// A pull request's categories and types: canonical names, in the order they were written.
struct Classes
{
    QStringList categories;
    QStringList types;
    ClassSource categorySource = ClassSource::None;
    ClassSource typeSource = ClassSource::None;
    bool contested = false; ///< the author declared something else after the user's assignment
};

/// Classes that the user gave. An empty list leaves that half to the other sources.
struct Assignment
{
    QStringList categories;
    QStringList types;
    /// What the body declared at that moment, by which a later change of the author's is noticed.
    QStringList declaredCategories;
    QStringList declaredTypes;
};

} // namespace prdesk
