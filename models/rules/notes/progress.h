#pragma once

#include "rules/notes/outline.h"

namespace prdesk {

/// How far one category has come in the outline's language. All but `pulls` count bullets.
struct NotesProgress
{
    QString category; ///< empty for those without
    int pulls = 0;
    int bullets = 0;
    int done = 0;
    int untranslated = 0;
    int outdated = 0;
    int conflicts = 0;
    int fresh = 0;

    void count(const Bullet &bullet);
};

/// In the order of the outline.
QList<NotesProgress> progressOf(const NotesOutline &outline);
NotesProgress totalProgress(const NotesOutline &outline);

} // namespace prdesk
