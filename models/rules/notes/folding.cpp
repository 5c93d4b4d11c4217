#include "rules/notes/folding.h"

#include "domain/tr.h"
#include "rules/notes/headingkeys.h"

#include <algorithm>

namespace prdesk {
namespace {

/// One that brings its own line for the notes has been written already.
bool mayFold(const Change &change)
{
    return change.number != 0 && !change.omission && change.note.isEmpty();
}

} // namespace

QList<FoundSeries> proposeSeries(const Release &release, const NotesSettings &settings)
{
    QList<SeriesRow> rows;
    QList<qsizetype> positions;
    for (qsizetype position = 0; position < release.changes.size(); ++position) {
        if (const Change &change = release.changes[position]; mayFold(change)) {
            positions.append(position);
            rows.append({change.categories, change.types, change.title, change.words, change.author, change.files});
        }
    }
    QList<FoundSeries> found = findSeries(rows, settings);
    for (FoundSeries &series : found) {
        for (qsizetype &row : series.rows)
            row = positions[row];
    }
    return found;
}

NoteEdits acceptSeries(const NotesDraft &draft)
{
    const QList<Change> &changes = draft.release->changes;
    const QHash<QString, QString> joined = seriesJoined(changes, draft.edits);
    NoteEdits patch;
    for (const FoundSeries &series : draft.proposals) {
        QStringList keys;
        for (const qsizetype row : series.rows) {
            if (const QString &key = changes[row].key; !joined.contains(key) && draft.edits.value(key).isUntouched())
                keys.append(key);
        }
        if (keys.size() < 2)
            continue;
        const Change &first = changes[series.rows.first()];
        const QString group = unusedKey(draft.edits, u"series:"_s + keys.first());
        patch[group].series = {first.categories.value(0), first.types.value(0), series.terms, changes.last().key};
        patch.insert(patchOf(draft.edits, keys, [&](NoteEdit &edit) { edit.group = group; }));
    }
    return patch;
}

NoteEdits acceptSeries(const NotesDraft &draft, const Bullets &bullets)
{
    QSet<QString> groups;
    for (const Bullet *bullet : bullets) {
        if (bullet->proposed)
            groups.insert(bullet->key);
    }
    NoteEdits patch = groups.isEmpty() ? NoteEdits() : acceptSeries(draft);
    patch.removeIf(
        [&](NoteEdits::iterator edit) { return !groups.contains(edit.key()) && !groups.contains(edit->group); });
    return patch;
}

NoteEdits tidyTitles(const NotesDraft &draft, bool tidied)
{
    return patchOf(draft.edits, {tidyKey(draft)}, [=](NoteEdit &edit) { edit.done = tidied; });
}

NoteEdits unfoldSeries(const NotesDraft &draft)
{
    QSet<QString> groups;
    for (const Change &change : draft.release->changes) {
        const QString group = draft.edits.value(change.key).group;
        if (const NoteEdit edit = draft.edits.value(group); edit.series && edit == NoteEdit{.series = edit.series})
            groups.insert(group);
    }
    NoteEdits patch = patchOf(draft.edits, groups.values(), [](NoteEdit &edit) { edit = {}; });
    patch.insert(patchOf(draft.edits, draft.edits.keys(), [&](NoteEdit &edit) {
        if (groups.contains(edit.group))
            edit.group.clear();
    }));
    return patch;
}

QHash<QString, QString> seriesJoined(const QList<Change> &changes, const NoteEdits &edits)
{
    using Series = std::pair<QString, SeriesRule>;
    QMultiHash<QString, Series> waiting; // by the change after which they take members
    QSet<QString> met;
    QList<Series> open;
    QHash<QString, QString> joined;
    for (const Change &change : changes) {
        const NoteEdit own = edits.value(change.key);
        if (!own.group.isEmpty() && !met.contains(own.group)) {
            met.insert(own.group);
            if (const std::optional<SeriesRule> rule = edits.value(own.group).series; rule && !rule->terms.isEmpty())
                waiting.insert(rule->after, {own.group, *rule});
        }
        if (mayFold(change) && !change.words.reverts && own.isUntouched()) {
            const auto fits = [&](const Series &series) {
                const SeriesRule &rule = series.second;
                return rule.category == change.categories.value(0) && rule.type == change.types.value(0)
                       && std::ranges::includes(change.words.terms, rule.terms);
            };
            if (const auto series = std::ranges::find_if(std::as_const(open), fits); series != open.cend())
                joined.insert(change.key, series->first);
        }
        if (waiting.contains(change.key)) {
            // Of several that fit, the narrowest takes it.
            open += waiting.values(change.key);
            std::ranges::stable_sort(open, {}, [](const Series &series) { return -series.second.terms.size(); });
        }
    }
    return joined;
}

} // namespace prdesk
