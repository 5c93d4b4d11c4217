#include "workflows/notes/notes.h"

#include "command.h"
#include "commands/notessharing.h"
#include "domain/names.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "rules/notes/folding.h"
#include "rules/notes/foldrows.h"
#include "rules/notes/formats.h"
#include "rules/notes/headingkeys.h"
#include "rules/template/vocabulary.h"
#include "store/files.h"
#include "workflows/notes/worksheets.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace prdesk {
namespace {

Result<NotesFormat> chosenNotesFormat(const Invocation &call)
{
    const NotesFormat implied = call.wantsJson()
                                    ? NotesFormat::Json
                                    : formatOfFile(call.options().value(u"output"_s)).value_or(NotesFormat::Markdown);
    const Result<NotesFormat> format = call.choice(u"format"_s, implied);
    if (format && call.wantsJson() && *format != NotesFormat::Json)
        return Error{Error::Kind::BadInput,
                     Tr::tr("--json and --format %1 contradict each other.").arg(nameOf(*format))};
    return format;
}

Result<QString> notesCategory(const QString &given, const NotesDraft &draft)
{
    if (given.isEmpty())
        return given;
    if (const ClassValue *value = classCalled(draft.taxonomy.categories, given))
        return value->name;
    QStringList names;
    for (const ClassValue &value : draft.taxonomy.categories)
        names.append(value.name);
    if (names.isEmpty())
        return Error{Error::Kind::BadInput, Tr::tr("This repository has no categories. Leave out --category.")};
    return Error{Error::Kind::BadInput,
                 Tr::tr("There is no category “%1”. The nearest is “%2”.").arg(given, nearest(given, names))};
}

Result<void> checkNotesOptions(const Invocation &call)
{
    const QCommandLineParser &options = call.options();
    QStringList jobs{u"input"_s, u"worksheets"_s, u"import"_s, u"check"_s, u"progress"_s, u"draft-release"_s};
    jobs.removeIf([&](const QString &job) { return !options.isSet(job); });
    if (options.isSet(u"output"_s) && !jobs.isEmpty() && jobs.first() != u"input" && jobs.first() != u"draft-release")
        jobs.append(u"output"_s);
    if (options.isSet(u"fold"_s) && options.isSet(u"unfold"_s))
        jobs = {u"fold"_s, u"unfold"_s};
    if (options.isSet(u"draft-release"_s) && options.isSet(u"offline"_s))
        jobs = {u"draft-release"_s, u"offline"_s};
    if (jobs.size() > 1)
        return Error{Error::Kind::BadInput, Tr::tr("--%1 and --%2 cannot be given together.").arg(jobs[0], jobs[1])};
    if (options.isSet(u"input"_s) && !options.isSet(u"fold"_s))
        return Error{Error::Kind::BadInput, Tr::tr("--input gives rows to fold. Add --fold.")};
    if (!call.arguments().isEmpty())
        return Error{Error::Kind::BadInput, Tr::tr("Name the range with --from REF and --to REF.")};
    return {};
}

Result<ExitCode> foldInput(Invocation &call)
{
    const Result<Profile> profile = call.profile();
    PRDESK_TRY(profile);
    const Result<QString> rows = readNotesFile(call.options().value(u"input"_s), 8 * largestNotesFile);
    PRDESK_TRY(rows);
    const Result<QJsonObject> folded = foldRows(*rows, profile->notes);
    PRDESK_TRY(folded);
    QString markdown;
    for (const QJsonValue bullet : call.wantsJson() ? QJsonArray() : folded->value(u"bullets").toArray())
        markdown += u"- %1 (#%2)\n"_s.arg(markdownLiteral(bullet[u"text"].toString()),
                                          bullet[u"numbers"].toVariant().toStringList().join(u", #"));
    const QByteArray document = call.wantsJson() ? QJsonDocument(*folded).toJson() : markdown.toUtf8();
    if (call.options().isSet(u"output"_s))
        PRDESK_TRY(replaceFile(call.options().value(u"output"_s), document));
    else
        call.printBytes(document);
    return ExitCode::Success;
}

/// Worksheets name their own range.
Result<NotesDraft> loadNamedDraft(Invocation &call, const QList<Worksheet> &sheets)
{
    const QCommandLineParser &options = call.options();
    QString from = options.value(u"from"_s).trimmed();
    QString to = options.value(u"to"_s).trimmed();
    for (const Worksheet &sheet : sheets) {
        const WorksheetHeader header = worksheetHeader(sheet.text);
        from = from.isEmpty() ? header.from : from;
        to = to.isEmpty() ? header.to : to;
    }
    if (from.isEmpty() || to.isEmpty())
        return Error{Error::Kind::BadInput, Tr::tr("Name the range with --from REF and --to REF.")};
    const Result<Workspace *> workspace = call.workspace();
    PRDESK_TRY(workspace);
    const Freshness freshness = options.isSet(u"offline"_s) ? Freshness::Cached : Freshness::Current;
    Result<NotesDraft> draft = loadDraft(**workspace, from, to, freshness, call.task());
    PRDESK_TRY(draft);
    const Release &release = *draft->release;
    if (release.looksReversed && !options.isSet(u"allow-older"_s)) {
        return Error{Error::Kind::BadInput,
                     Tr::tr("The range looks reversed: %2 is older than %1. Swap the two, or give --allow-older to "
                            "list what only %2 has.")
                         .arg(from, to)};
    }
    if (release.staleSince.isValid() && freshness == Freshness::Current)
        call.warn(Tr::tr("GitHub is out of reach. These notes follow the refs as they were at %1.")
                      .arg(isoTime(release.staleSince)));
    return draft;
}

/// --fold, --unfold and --title are edits like the window's, and are stored like them.
Result<void> editDraft(Invocation &call, Workspace &workspace, NotesDraft &draft, NotesLanguage language)
{
    const QCommandLineParser &options = call.options();
    NoteEdits patch;
    if (options.isSet(u"fold"_s)) {
        draft.proposals = proposeSeries(*draft.release, draft.settings);
        patch = acceptSeries(draft);
    } else if (options.isSet(u"unfold"_s)) {
        patch = unfoldSeries(draft);
    }
    if (options.isSet(u"fold"_s) || options.isSet(u"unfold"_s))
        patch.insert(tidyTitles(draft, options.isSet(u"fold"_s)));
    if (options.isSet(u"title"_s))
        patch.insert(
            rewordKey(draft.edits, releaseKey(draft), language, {inertLine(options.value(u"title"_s)).trimmed()}));
    applyPatch(draft.edits, patch);
    return patch.isEmpty() ? Result<void>() : saveNoteEdits(workspace, patch);
}

Result<ExitCode> printNotes(Invocation &call, Workspace &workspace, const NotesOutline &outline, NotesFormat format)
{
    if (outline.listed().isEmpty())
        call.warn(Tr::tr("These notes have no entries."));
    const QByteArray document = renderNotes(outline, format);
    if (!call.options().isSet(u"output"_s)) {
        call.printBytes(document);
        return ExitCode::Success;
    }
    PRDESK_TRY(replaceFile(call.options().value(u"output"_s), document));
    PRDESK_TRY(markExported(workspace, exportedKeys(outline)));
    return ExitCode::Success;
}

Result<ExitCode> runNotes(Invocation &call)
{
    const QCommandLineParser &options = call.options();
    PRDESK_TRY(checkNotesOptions(call));
    const Result<NotesFormat> format = chosenNotesFormat(call);
    PRDESK_TRY(format);
    const Result<NotesLanguage> language = call.choice(u"lang"_s, NotesLanguage::English);
    PRDESK_TRY(language);
    if (options.isSet(u"input"_s))
        return foldInput(call);

    // Files come first, so that a wrong name costs no fetch.
    const Result<WorksheetFiles> files =
        options.isSet(u"import"_s) ? readWorksheetFiles(options.value(u"import"_s)) : WorksheetFiles();
    PRDESK_TRY(files);
    const Result<QString> finished = options.isSet(u"check"_s) ? readNotesFile(options.value(u"check"_s)) : QString();
    PRDESK_TRY(finished);
    Result<NotesDraft> draft = loadNamedDraft(call, files->sheets);
    PRDESK_TRY(draft);
    const Result<QString> category = notesCategory(options.value(u"category"_s), *draft);
    PRDESK_TRY(category);
    Workspace &workspace = **call.workspace();
    PRDESK_TRY(editDraft(call, workspace, *draft, *language));

    const NotesView view{*language, *category};
    if (options.isSet(u"worksheets"_s))
        return runWorksheets(call, workspace, *draft, view);
    if (options.isSet(u"import"_s))
        return runWorksheetImport(call, workspace, *draft, *files, *language);
    if (options.isSet(u"check"_s))
        return printNotesCheck(call, checkNotes(*finished, *draft, *category));
    const NotesOutline outline = outlineOf(*draft, view);
    if (options.isSet(u"progress"_s))
        return printNotesProgress(call, outline);
    if (!options.isSet(u"draft-release"_s))
        return printNotes(call, workspace, outline, *format);
    if (options.isSet(u"output"_s))
        PRDESK_TRY(printNotes(call, workspace, outline, *format));
    return runDraftRelease(call, workspace, outline);
}

Command notesCommand()
{
    return {
        .name = u"notes"_s,
        .order = 130,
        .arguments = u"--from REF --to REF"_s,
        .summary = Tr::tr("Write release notes for the commits between two tags, branches or commits."),
        .options = {{u"from"_s, Tr::tr("The last release."), u"REF"_s},
                    {u"to"_s, Tr::tr("The new release."), u"REF"_s},
                    {u"format"_s, Tr::tr("md, html, csv or json. The default follows --output, or is md."),
                     u"FORMAT"_s},
                    {u"lang"_s, Tr::tr("en or zh, for the headings and your own wording."), u"LANG"_s},
                    {u"category"_s, Tr::tr("List this category alone."), u"NAME"_s},
                    {QStringList{u"o"_s, u"output"_s}, Tr::tr("Replace this file instead of printing."), u"FILE"_s},
                    {u"offline"_s, Tr::tr("Use the range as it was last fetched.")},
                    {u"allow-older"_s, Tr::tr("Accept a --to that is older than --from, on another branch.")},
                    {u"fold"_s, Tr::tr("Accept the proposed series, each as one bullet.")},
                    {u"unfold"_s, Tr::tr("Take apart the series that nobody has worked on.")},
                    {u"input"_s, Tr::tr("With --fold: fold these JSON lines instead of a range."), u"FILE"_s},
                    {u"title"_s, Tr::tr("Set the title of the notes."), u"TEXT"_s},
                    {u"worksheets"_s, Tr::tr("Write one Markdown file a category, for its owner to edit."), u"DIR"_s},
                    {u"import"_s, Tr::tr("Read edited worksheets back."), u"DIR"_s},
                    {u"check"_s, Tr::tr("List what finished notes miss, repeat or should not cite."), u"FILE"_s},
                    {u"progress"_s, Tr::tr("Show how far each category has come.")},
                    {u"draft-release"_s, Tr::tr("Create or update the draft release of this tag on GitHub."), u"TAG"_s},
                    {u"yes"_s, Tr::tr("Accepted as by the other commands that write; nothing is asked.")}},
        .run = runNotes};
}

const CommandRegistration notesRegistration(notesCommand);

} // namespace
} // namespace prdesk
