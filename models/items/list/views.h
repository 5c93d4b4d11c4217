#pragma once

#include "domain/profile/taxonomy.h"
#include "domain/summary.h"
#include "domain/task.h"

#include <QHash>

namespace prdesk {

class Workspace;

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

    bool operator==(const ListView &) const = default;
};

/// The first is the one that the window opens on.
QList<ListView> builtInViews(const Taxonomy &taxonomy);
/// A class's view has its canonical name for a title, and this is the one to show.
QString shownTitle(const ListView &view);

// These block.

Result<QList<ListView>> loadSavedViews(Workspace &workspace);
/// Replaces a view of the same name.
Result<void> saveView(Workspace &workspace, const QString &title, const QString &query);
Result<void> removeView(Workspace &workspace, const QString &title);

/// How many rows each query matches. One that no longer parses is left out.
Result<QHash<QString, int>> countViews(Workspace &workspace, const QStringList &queries, const QList<SummaryPtr> &open,
                                       const QList<SummaryPtr> &all, const Task &task);

} // namespace prdesk
