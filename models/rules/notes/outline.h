#pragma once

#include "domain/profile/notessettings.h"
#include "domain/profile/taxonomy.h"
#include "rules/notes/edits.h"
#include "rules/notes/release.h"
#include "rules/notes/series.h"

#include <QSet>

#include <algorithm>
#include <memory>

namespace prdesk {

/// One line of the notes: a change, or several that the editor merged.
struct Bullet
{
    QString key;
    QList<const Change *> changes; ///< never empty
    QString text;
    QString usualText; ///< what a lone change reads as until it is reworded
    QString category;
    QString type;
    std::optional<Omission> omission;
    bool reworded = false; ///< in the outline's language
    bool pinned = false;
    bool isNew = false;          ///< it holds some change that is `fresh`
    QList<const Change *> fresh; ///< missing from the range's last export, or joined to a series since it was accepted
    bool markdown = false;       ///< `text` is
    QString subheading;
    int rank = 0;
    bool isSeries = false;
    bool proposed = false;     ///< a series that the editor has not accepted
    bool done = false;         ///< worded or ticked off
    bool untranslated = false; ///< worded in the other language only
    bool outdated = false;     ///< its wording is older than the other language's
    bool contested = false;    ///< a worksheet brought another wording

    Wording wording() const { return {text, markdown}; }
    bool isMerged() const { return key != changes.first()->key; }
    /// It holds the rest of a heading, and says no more than how many they are.
    bool isGathered() const { return key.startsWith(restPrefix); }
    bool isInternal() const { return std::ranges::all_of(changes, &Change::internal); }
    /// No reader would miss it: its changes are internal, or their titles tell nothing.
    bool isMinor() const;
};

struct NotesGroup
{
    QString name;    ///< a type; in a folded section a category; among omissions the name of the reason
    QString heading; ///< empty for the only group of a section that has no subheadings
    QList<Bullet> bullets;
    bool isSubheading = false; ///< `name` is one that the editor gave
    QString key;               ///< of its edit; empty if it has no heading to edit
    QString intro;             ///< Markdown
    bool contested = false;    ///< a worksheet brought another heading or introduction
};

struct NotesSection
{
    /// In the order in which they come.
    enum class Kind { Highlights, CalledOut, Category, Unclassified, Commits, Folded, Omitted };

    Kind kind = Kind::Category;
    QString name; ///< of the category, or of the type that is called out or folded
    QString heading;
    QList<NotesGroup> groups;
    QString key;
    QString intro;
    bool contested = false;

    /// Whether its bullets are listed in their own place too.
    bool repeats() const { return kind == Kind::Highlights || kind == Kind::CalledOut; }
    qsizetype changeCount() const;
};

PRDESK_NAMES(NotesSection::Kind, {Highlights, "highlights"}, {CalledOut, "called-out"}, {Category, "category"},
             {Unclassified, "unclassified"}, {Commits, "commits"}, {Folded, "folded"}, {Omitted, "omitted"})

/// All that notes are made from.
struct NotesDraft
{
    std::shared_ptr<const Release> release;
    Taxonomy taxonomy;
    NotesSettings settings;
    NoteEdits edits;
    QSet<QString> exported;       ///< keys of changes
    QList<FoundSeries> proposals; ///< whose rows are positions among the changes
};

struct NotesView
{
    NotesLanguage language = NotesLanguage::English;
    QString category;       ///< empty for all
    bool proposals = false; ///< shown as if they had been accepted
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
    QString newcomersHeading;
    QStringList newcomers;
    QString key; ///< of the title's edit
    QString intro;
    /// The changes of other categories, if this is one category of a range that has not been exported.
    QStringList baseline;

    /// Each once, in order, without the omitted.
    Bullets listed() const;
    Bullets omitted() const;
};

NotesOutline outlineOf(const NotesDraft &draft, const NotesView &view);
/// The keys of the changes that an export of this outline makes no longer new.
QStringList exportedKeys(const NotesOutline &outline);

} // namespace prdesk
