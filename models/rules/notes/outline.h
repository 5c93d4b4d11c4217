#pragma once

#include "domain/profile/notessettings.h"
#include "domain/profile/taxonomy.h"
#include "rules/notes/edits.h"
#include "rules/notes/release.h"

#include <QSet>

#include <memory>

namespace prdesk {

/// One line of the notes: a change, or several that the editor merged.
struct Bullet
{
    QString key;
    QList<const Change *> changes; ///< never empty
    QString text;
    QString category;
    QString type;
    std::optional<Omission> omission;
    bool reworded = false; ///< in the outline's language
    bool pinned = false;
    bool isNew = false; ///< the range has been exported, but without some of this

    bool isMerged() const { return key != changes.first()->key; }
};

struct NotesGroup
{
    QString name;    ///< a type; in a folded section a category; among omissions the name of the reason
    QString heading; ///< empty for the only group of a section that has no subheadings
    QList<Bullet> bullets;
};

struct NotesSection
{
    /// In the order in which they come.
    enum class Kind { Highlights, CalledOut, Category, Unclassified, Commits, Folded, Omitted };

    Kind kind = Kind::Category;
    QString name; ///< of the category, or of the type that is called out or folded
    QString heading;
    QList<NotesGroup> groups;

    /// Whether its bullets are listed in their own place too.
    bool repeats() const { return kind == Kind::Highlights || kind == Kind::CalledOut; }
    qsizetype changeCount() const;
};

/// All that notes are made from.
struct NotesDraft
{
    std::shared_ptr<const Release> release;
    Taxonomy taxonomy;
    NotesSettings settings;
    NoteEdits edits;
    QSet<QString> exported; ///< keys of changes
};

struct NotesView
{
    NotesLanguage language = NotesLanguage::English;
    QString category; ///< empty for all
};

/// Where the editor was left.
struct NotesBookmark
{
    QString from;
    QString to;
    NotesLanguage language = NotesLanguage::English;
};

/// A draft with its edits applied, arranged under headings.
struct NotesOutline
{
    std::shared_ptr<const Release> release; ///< owns the changes
    NotesLanguage language = NotesLanguage::English;
    QString title;
    QString summary;
    QList<NotesSection> sections; ///< none is empty
    QString contributorsHeading;
    QStringList contributors;

    /// Each once, in order, without the omitted.
    Bullets listed() const;
    Bullets omitted() const;
};

NotesOutline outlineOf(const NotesDraft &draft, const NotesView &view);
/// The keys of the changes that an export of this outline lists.
QStringList exportedKeys(const NotesOutline &outline);

} // namespace prdesk
