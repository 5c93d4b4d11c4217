#include "rules/notes/headingkeys.h"

#include "domain/tr.h"

#include <algorithm>

namespace prdesk {

QString releaseKey(const NotesDraft &draft)
{
    const QString prefix = u"heading:"_s;
    QSet<QString> anchors;
    for (auto edit = draft.edits.lowerBound(prefix); edit != draft.edits.end() && edit.key().startsWith(prefix); ++edit)
        anchors.insert(edit.key().sliced(prefix.size()).section(u'\t', 0, 0));
    const QList<Change> &changes = draft.release->changes;
    const auto anchor =
        std::ranges::find_if(changes, [&](const Change &change) { return anchors.contains(change.key); });
    return prefix + (anchor == changes.end() ? changes.value(0).key : anchor->key);
}

QString sectionKey(const QString &release, NotesSection::Kind kind, const QString &name)
{
    const bool holdsItsOwn = kind == NotesSection::Kind::Category || kind == NotesSection::Kind::Unclassified;
    return release + u'\t' + nameOf(holdsItsOwn ? NotesSection::Kind::Category : kind) + u'\t' + name;
}

QString groupKey(const QString &release, const QString &category, const QString &name, bool isSubheading)
{
    return sectionKey(release, NotesSection::Kind::Category, category) + (isSubheading ? u"\town\t"_s : u"\ttype\t"_s)
           + name;
}

QString introKey(const QString &heading)
{
    return heading + u"\tintro"_s;
}

QString tidyKey(const NotesDraft &draft)
{
    return releaseKey(draft) + u"\ttidy"_s;
}

} // namespace prdesk
