#pragma once

#include "domain/names.h"

#include <QMap>
#include <QStringList>

namespace prdesk {

struct Bullet;

enum class NotesLanguage { English, Chinese };
PRDESK_NAMES(NotesLanguage, {English, "en"}, {Chinese, "zh"})

/// What the editor did to one change, or to one bullet that merges several.
struct NoteEdit
{
    QMap<QString, QString> wording; ///< by the name of the language
    QString category;               ///< empty unless it was moved
    QString type;
    QString group; ///< the key of the merged bullet that it is part of
    bool excluded = false;
    bool pinned = false;

    bool operator==(const NoteEdit &) const = default;
};

/// By the key of a change or merged bullet. They belong to no range, so they hold in every one.
using NoteEdits = QMap<QString, NoteEdit>;

// An action gives a patch: the new state of each key that it changes.
using Bullets = QList<const Bullet *>;

/// A blank text goes back to the title.
NoteEdits rewordBullet(const NoteEdits &edits, const Bullet &bullet, NotesLanguage language, const QString &text);
/// An empty category or type stays as it is.
NoteEdits moveBullets(const NoteEdits &edits, const Bullets &bullets, const QString &category, const QString &type);
NoteEdits pinBullets(const NoteEdits &edits, const Bullets &bullets, bool pinned);
NoteEdits excludeBullets(const NoteEdits &edits, const Bullets &bullets, bool excluded);
/// The first one gives the place and the wording.
NoteEdits mergeBullets(const NoteEdits &edits, const Bullets &bullets);
/// Each part gets back what it had before the merge.
NoteEdits splitBullets(const NoteEdits &edits, const Bullets &bullets);
NoteEdits resetBullets(const NoteEdits &edits, const Bullets &bullets);

/// Gives the patch that undoes it.
NoteEdits applyPatch(NoteEdits &edits, const NoteEdits &patch);

} // namespace prdesk
