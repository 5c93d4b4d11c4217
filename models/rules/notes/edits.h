#pragma once

#include "domain/names.h"
#include "rules/notes/wording.h"

#include <QMap>
#include <QStringList>

#include <optional>

namespace prdesk {

struct Bullet;

enum class NotesLanguage { English, Chinese };
PRDESK_NAMES(NotesLanguage, {English, "en"}, {Chinese, "zh"})
NotesLanguage otherLanguage(NotesLanguage language);

/// What makes a later pull request join an accepted series.
struct SeriesRule
{
    QString category;
    QString type;
    QStringList terms; ///< sorted; its title holds them all. With none, nothing joins
    QString after;     ///< the key of the range's last change when the series was accepted

    bool operator==(const SeriesRule &) const = default;
};

/// What the editor did to one change, to one bullet that merges several, to a heading or to an introduction.
struct NoteEdit
{
    QMap<QString, QString> wording; ///< by the name of the language
    QString category;               ///< empty unless it was moved
    QString type;
    QString group; ///< the key of the merged bullet that it is part of
    bool excluded = false;
    bool pinned = false;
    QStringList markdown;              ///< the languages whose wording is Markdown
    QString outdated;                  ///< the language whose wording is older than its twin
    QMap<QString, QStringList> rivals; ///< by language: Markdown from worksheets that conflicts with the wording
    QString subheading;
    int rank = 0;       ///< its place among its neighbours, from 1; those without follow
    bool done = false;  ///< its text is good as it is
    bool alone = false; ///< it was taken out of a series, and joins none
    std::optional<SeriesRule> series;

    Wording wordingIn(NotesLanguage language) const;
    /// Changing one of two wordings outdates the other, unless it is the one that was behind.
    void setWording(NotesLanguage language, const Wording &text);
    /// Whether a series may take it.
    bool isUntouched() const;

    bool operator==(const NoteEdit &) const = default;
};

/// By the key of a change, merged bullet, heading or introduction. They belong to no range, so they hold in every one.
using NoteEdits = QMap<QString, NoteEdit>;
constexpr QStringView restPrefix = u"rest:";

// An action gives a patch: the new state of each key that it changes.
using Bullets = QList<const Bullet *>;

template<typename Alter>
NoteEdits patchOf(const NoteEdits &edits, const QStringList &keys, Alter alter)
{
    NoteEdits patch;
    for (const QString &key : keys) {
        const NoteEdit before = edits.value(key);
        NoteEdit after = before;
        alter(after);
        if (after != before)
            patch.insert(key, after);
    }
    return patch;
}

/// `text` is a line of Markdown. A blank one goes back to the title.
NoteEdits rewordBullet(const NoteEdits &edits, const Bullet &bullet, NotesLanguage language, const QString &text);
/// For a heading or an introduction.
NoteEdits rewordKey(const NoteEdits &edits, const QString &key, NotesLanguage language, const Wording &wording);
/// An empty category or type stays as it is. Another type takes a bullet out of its sub-heading.
NoteEdits moveBullets(const NoteEdits &edits, const Bullets &bullets, const QString &category, const QString &type);
/// An empty name puts them back under their types.
NoteEdits putUnderSubheading(const NoteEdits &edits, const Bullets &bullets, const QString &name);
NoteEdits pinBullets(const NoteEdits &edits, const Bullets &bullets, bool pinned);
NoteEdits markDone(const NoteEdits &edits, const Bullets &bullets, bool done);
NoteEdits excludeBullets(const NoteEdits &edits, const Bullets &bullets, bool excluded);
/// The first one gives the place. Their wordings are joined.
NoteEdits mergeBullets(const NoteEdits &edits, const Bullets &bullets);
/// Each part gets back what it had before the merge, and one of them what was written for the whole.
NoteEdits splitBullets(const NoteEdits &edits, const Bullets &bullets);
/// Under each heading, makes one bullet of the internal changes and one of the others. It spares what is done, pinned
/// or called out, and series that are too long to name each part.
NoteEdits gatherBullets(const NoteEdits &edits, const Bullets &bullets, const QStringList &calledOut);
NoteEdits resetBullets(const NoteEdits &edits, const Bullets &bullets);
/// Puts neighbouring bullets or headings in this order.
NoteEdits rankKeys(const NoteEdits &edits, const QStringList &keys);

/// The distinct ones, in order.
Wording joinedWording(const QList<Wording> &wordings, NotesLanguage language);
QString unusedKey(const NoteEdits &edits, QString wanted);

/// Gives the patch that undoes it.
NoteEdits applyPatch(NoteEdits &edits, const NoteEdits &patch);

} // namespace prdesk
