#pragma once

#include "domain/profile/taxonomy.h"

namespace prdesk {

/// A query with a place in the sidebar.
struct ListView
{
    enum class Section { Main, Saved, Category, Type };

    Section section = Section::Main;
    QString title;
    QString query;
    QString icon;
    QString whenEmpty; ///< what it means that nothing matches
    bool longestWaitFirst = false;
    QString className; ///< the canonical name, in the view of a category or type

    bool operator==(const ListView &) const = default;
};

/// The first is the one that the window opens on.
QList<ListView> builtInViews(const Taxonomy &taxonomy);

} // namespace prdesk
