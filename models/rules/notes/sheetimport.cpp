#include "rules/notes/sheetimport.h"

#include "domain/tr.h"
#include "rules/notes/bullets.h"
#include "rules/notes/sheetmerge.h"

#include <algorithm>

namespace prdesk {
namespace {

QString shortKeys(const QStringList &keys)
{
    QStringList references;
    for (const QString &key : keys)
        references.append(shortKey(key));
    return references.join(u", ");
}

} // namespace

SheetImport importWorksheets(const NotesDraft &draft, NotesLanguage language, const QList<Worksheet> &written,
                             const QList<ReturnedSheet> &returned)
{
    const SheetInterpreter interpreter(draft, language);
    const SheetState before = interpreter.stateOf(written);
    SheetImport result;
    NotesDraft merged = draft;
    QSet<QString> categories;
    QSet<QString> cited;
    for (const ReturnedSheet &file : returned) {
        const SheetState state = interpreter.stateOf({file.sheet});
        const auto warn = [&](const QString &text) { result.warnings.append(file.sheet.name + u": "_s + text); };
        categories.unite(state.categories);
        cited.unite({state.bulletOf.keyBegin(), state.bulletOf.keyEnd()});
        if (!state.strangers.isEmpty())
            warn(Tr::tr("%1 cannot be listed: reverted, or not in this range.").arg(state.strangers.join(u", ")));
        for (const QString &text : state.uncited)
            warn(Tr::tr("“%1” cites no pull request, so it was not read.").arg(text));
        if (state.bullets.isEmpty() && state.uncited.isEmpty() && state.strangers.isEmpty())
            warn(Tr::tr("It has no bullet that cites a pull request."));
        const auto isUnchanged = [&](const Worksheet &sheet) { return sheet.text == file.sheet.text; };
        if (std::ranges::none_of(written, isUnchanged) && !state.bullets.isEmpty())
            mergeWorksheet(merged, language, before, file, result);
    }

    QStringList dropped;
    for (const PlacedBullet &bullet : before.bullets) {
        for (const QString &key : bullet.keys) {
            if (categories.contains(bullet.place.category) && !bullet.place.leftOut && !cited.contains(key))
                dropped.append(key);
        }
    }
    if (!dropped.isEmpty()) {
        result.warnings.append(
            Tr::tr("No worksheet cites %1 any more. They stay in the notes; to drop one, put it under “%2”.")
                .arg(shortKeys(dropped), headingsIn(draft.settings, language).leftOut));
    }
    return result;
}

QString describeConflict(const SheetConflict &conflict)
{
    const QString where = conflict.keys.isEmpty() ? conflict.file : conflict.file + u", "_s + shortKeys(conflict.keys);
    return Tr::tr("Conflict in %1: the notes keep “%2”, and the worksheet has “%3”.")
        .arg(where, conflict.ours, conflict.theirs);
}

} // namespace prdesk
