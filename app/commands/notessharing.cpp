#include "commands/notessharing.h"

#include "domain/json.h"
#include "domain/tr.h"
#include "rules/notes/progress.h"
#include "workflows/notes/notes.h"
#include "workflows/notes/publishing.h"
#include "workflows/notes/worksheets.h"

#include <QJsonArray>
#include <QJsonObject>

namespace prdesk {
namespace {

QJsonArray notesProgressJson(const NotesOutline &outline)
{
    return jsonArrayOf(progressOf(outline), [](const NotesProgress &progress) {
        return QJsonObject{{u"category"_s, textOrNull(progress.category)},
                           {u"pulls"_s, progress.pulls},
                           {u"bullets"_s, progress.bullets},
                           {u"done"_s, progress.done},
                           {u"untranslated"_s, progress.untranslated},
                           {u"outdated"_s, progress.outdated},
                           {u"conflicts"_s, progress.conflicts}};
    });
}

QJsonObject sheetConflictJson(const SheetConflict &conflict)
{
    QJsonArray numbers;
    for (const QString &key : conflict.keys) {
        if (key.startsWith(u'#'))
            numbers.append(key.sliced(1).toInt());
    }
    return {{u"file"_s, conflict.file},
            {u"numbers"_s, numbers},
            {u"ours"_s, conflict.ours},
            {u"theirs"_s, conflict.theirs}};
}

} // namespace

Result<ExitCode> runWorksheets(Invocation &call, Workspace &workspace, const NotesDraft &draft, const NotesView &view)
{
    const Result<QStringList> paths = writeWorksheets(workspace, draft, view, call.options().value(u"worksheets"_s));
    PRDESK_TRY(paths);
    if (call.wantsJson())
        call.printJson(QJsonObject{{u"files"_s, QJsonArray::fromStringList(*paths)}});
    else
        call.print(paths->join(u'\n'));
    return ExitCode::Success;
}

Result<ExitCode> runWorksheetImport(Invocation &call, Workspace &workspace, NotesDraft draft,
                                    const WorksheetFiles &files, NotesLanguage language)
{
    const Result<SheetImport> imported = importWorksheetFiles(workspace, draft, files, language, call.task());
    PRDESK_TRY(imported);
    for (const QString &warning : imported->warnings)
        call.warn(warning);
    for (const SheetConflict &conflict : imported->conflicts)
        call.warn(describeConflict(conflict));
    applyPatch(draft.edits, imported->patch);
    const NotesOutline outline =
        outlineOf(draft, {worksheetHeader(files.sheets.first().text).language.value_or(language), {}});
    if (call.wantsJson()) {
        call.printJson(QJsonObject{{u"changed"_s, imported->taken},
                                   {u"conflicts"_s, jsonArrayOf(imported->conflicts, sheetConflictJson)},
                                   {u"warnings"_s, QJsonArray::fromStringList(imported->warnings)},
                                   {u"progress"_s, notesProgressJson(outline)}});
    } else {
        call.print(Tr::tr("Took %Ln edits from the worksheets.", nullptr, imported->taken));
        printNotesProgress(call, outline);
    }
    return imported->conflicts.isEmpty() ? ExitCode::Success : ExitCode::Finding;
}

ExitCode printNotesCheck(Invocation &call, const NotesCheck &check)
{
    if (call.wantsJson()) {
        const auto json = [](const QList<int> &numbers) {
            return jsonArrayOf(numbers, [](int number) { return number; });
        };
        call.printJson(QJsonObject{{u"missing"_s, json(check.missing)},
                                   {u"repeated"_s, json(check.repeated)},
                                   {u"reverted"_s, json(check.reverted)},
                                   {u"outside"_s, json(check.outside)}});
    } else {
        call.print(describeCheck(check).join(u'\n'));
    }
    return check.isClean() ? ExitCode::Success : ExitCode::Finding;
}

ExitCode printNotesProgress(Invocation &call, const NotesOutline &outline)
{
    if (call.wantsJson()) {
        call.printJson(notesProgressJson(outline));
        return ExitCode::Success;
    }
    QList<QStringList> rows;
    for (const NotesProgress &progress : progressOf(outline)) {
        QStringList &row =
            rows.emplace_back(QStringList{progress.category.isEmpty() ? Tr::tr("Unclassified") : progress.category});
        for (const int count : {progress.pulls, progress.bullets, progress.done, progress.untranslated,
                                progress.outdated, progress.conflicts})
            row.append(QString::number(count));
    }
    call.printTable({Tr::tr("Category"), Tr::tr("Pull requests"), Tr::tr("Bullets"), Tr::tr("Done"),
                     Tr::tr("Untranslated"), Tr::tr("Outdated"), Tr::tr("Conflicts")},
                    rows);
    return ExitCode::Success;
}

Result<ExitCode> runDraftRelease(Invocation &call, Workspace &workspace, const NotesOutline &outline)
{
    const QString tag = call.options().value(u"draft-release"_s).trimmed();
    const Result<ReleaseText> text = releaseTextOf(outline);
    PRDESK_TRY(text);
    if (!text->warning.isEmpty())
        call.warn(text->warning);
    const Result<SavedRelease> saved = saveDraftRelease(workspace, tag, outline.release->toOid, *text, call.task());
    PRDESK_TRY(saved);
    PRDESK_TRY(markExported(workspace, exportedKeys(outline)));
    if (call.wantsJson()) {
        call.printJson(QJsonObject{{u"id"_s, saved->id},
                                   {u"tag"_s, tag},
                                   {u"url"_s, saved->url},
                                   {u"created"_s, saved->created},
                                   {u"characters"_s, text->body.size()},
                                   {u"backup"_s, textOrNull(saved->backup)}});
    } else {
        call.print(describeRelease(*saved, tag) + u'\n' + saved->url);
    }
    return ExitCode::Success;
}

} // namespace prdesk
