#include "workflows/notes/notes.h"

#include "command.h"
#include "domain/names.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "rules/notes/formats.h"
#include "rules/template/vocabulary.h"
#include "store/files.h"

namespace prdesk {
namespace {

template<typename Enum>
Result<Enum> notesChoice(const QCommandLineParser &options, const QString &option, Enum fallback)
{
    if (!options.isSet(option))
        return fallback;
    if (const std::optional<Enum> chosen = enumNamed<Enum>(options.value(option).toLower()))
        return *chosen;
    return Error{
        Error::Kind::BadInput,
        Tr::tr("--%1 must be one of %2, not “%3”.").arg(option, namesOf(fallback).join(u", "), options.value(option))};
}

Result<NotesFormat> chosenNotesFormat(const Invocation &call)
{
    const NotesFormat implied = call.wantsJson()
                                    ? NotesFormat::Json
                                    : formatOfFile(call.options().value(u"output"_s)).value_or(NotesFormat::Markdown);
    const Result<NotesFormat> format = notesChoice(call.options(), u"format"_s, implied);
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

Result<ExitCode> runNotes(Invocation &call)
{
    const QCommandLineParser &options = call.options();
    const QString from = options.value(u"from"_s).trimmed();
    const QString to = options.value(u"to"_s).trimmed();
    if (from.isEmpty() || to.isEmpty() || !call.arguments().isEmpty())
        return Error{Error::Kind::BadInput, Tr::tr("Name the range with --from REF and --to REF.")};
    const Result<NotesFormat> format = chosenNotesFormat(call);
    PRDESK_TRY(format);
    const Result<NotesLanguage> language = notesChoice(options, u"lang"_s, NotesLanguage::English);
    PRDESK_TRY(language);
    const Result<Workspace *> workspace = call.workspace();
    PRDESK_TRY(workspace);

    const Freshness freshness = options.isSet(u"offline"_s) ? Freshness::Cached : Freshness::Current;
    const Result<NotesDraft> draft = loadDraft(**workspace, from, to, freshness, call.task());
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
    const Result<QString> category = notesCategory(options.value(u"category"_s), *draft);
    PRDESK_TRY(category);

    const NotesOutline outline = outlineOf(*draft, {*language, *category});
    if (outline.listed().isEmpty())
        call.warn(Tr::tr("These notes have no entries."));
    const QByteArray document = renderNotes(outline, *format);
    if (!options.isSet(u"output"_s)) {
        call.printBytes(document);
        return ExitCode::Success;
    }
    PRDESK_TRY(replaceFile(options.value(u"output"_s), document));
    PRDESK_TRY(markExported(**workspace, exportedKeys(outline)));
    return ExitCode::Success;
}

Command notesCommand()
{
    return {.name = u"notes"_s,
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
                        {u"allow-older"_s, Tr::tr("Accept a --to that is older than --from, on another branch.")}},
            .run = runNotes};
}

const CommandRegistration notesRegistration(notesCommand);

} // namespace
} // namespace prdesk
