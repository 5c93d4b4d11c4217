#include "batchrun.h"
#include "domain/tr.h"
#include "rules/suggest/suggestion.h"
#include "rules/template/templatebook.h"
#include "store/files.h"
#include "workflows/labeling/assignments.h"
#include "workflows/pulls.h"

#include <QJsonArray>
#include <QJsonObject>

namespace prdesk {

namespace {

Result<ExitCode> exportAssignments(Invocation &invocation, Workspace &workspace)
{
    const Result<QList<SummaryPtr>> pulls =
        invocation.options().isSet(u"query"_s) ? queriedPulls(invocation, workspace) : assignedPulls(workspace);
    PRDESK_TRY(pulls);
    const QString path = invocation.options().value(u"export"_s);
    if (path == u"-") {
        invocation.printBytes(assignmentSheetOf(*pulls));
        return ExitCode::Success;
    }
    PRDESK_TRY(replaceFile(path, assignmentSheetOf(*pulls)));
    if (invocation.wantsJson())
        invocation.printJson(QJsonObject{{u"file"_s, path}, {u"rows"_s, pulls->size()}});
    invocation.warn(Tr::tr("Exported %Ln pull requests.", nullptr, pulls->size()));
    return ExitCode::Success;
}

Result<QList<ClassChoice>> choicesFromOptions(const Invocation &invocation, Workspace &workspace)
{
    const QCommandLineParser &options = invocation.options();
    ClassChoice choice;
    for (const Facet facet : allFacets) {
        const QStringList given = options.values(facet == Facet::Category ? u"category"_s : u"type"_s);
        if (!given.isEmpty()) {
            const Result<QStringList> names = parseClasses(given.join(u','), facet, workspace.templates().taxonomy());
            PRDESK_TRY(names);
            ofFacet(choice, facet) = *names;
        } else if (options.isSet(u"clear"_s)) {
            ofFacet(choice, facet) = QStringList();
        }
    }
    const Result<QList<SummaryPtr>> pulls = queriedPulls(invocation, workspace);
    PRDESK_TRY(pulls);
    QList<ClassChoice> choices;
    for (const SummaryPtr &pull : *pulls)
        choices.append({pull->number, choice.categories, choice.types});
    return choices;
}

Result<QList<ClassChoice>> choicesFromSheet(Invocation &invocation, Workspace &workspace)
{
    const Result<AssignmentSheet> sheet = readAssignmentFile(workspace, invocation.options().value(u"import"_s));
    PRDESK_TRY(sheet);
    for (const QString &warning : sheet->warnings)
        invocation.warn(warning);
    return sheet->choices();
}

/// Prints the classes that each pull request has now, or would have after a dry run.
Result<void> printChoices(Invocation &invocation, Workspace &workspace, const QList<ClassChoice> &choices)
{
    QJsonArray json;
    QList<QStringList> rows;
    for (const ClassChoice &choice : choices) {
        const Result<PullRequest> pull = cachedPull(workspace, choice.number);
        PRDESK_TRY(pull);
        const Result<Classes> classes = classesAfter(workspace, *pull, choice);
        PRDESK_TRY(classes);
        json << QJsonObject{{u"number"_s, pull->number},
                            {u"categories"_s, QJsonArray::fromStringList(classes->categories)},
                            {u"types"_s, QJsonArray::fromStringList(classes->types)}};
        rows << QStringList{QString::number(pull->number), pull->title, classes->categories.join(u", "),
                            classes->types.join(u", ")};
    }
    if (invocation.wantsJson())
        invocation.printJson(json);
    else
        invocation.printTable({u"#"_s, Tr::tr("Title"), Tr::tr("Category"), Tr::tr("Type")}, rows);
    return {};
}

Result<ExitCode> runAssign(Invocation &invocation)
{
    const QCommandLineParser &options = invocation.options();
    const bool choosing = options.isSet(u"category"_s) || options.isSet(u"type"_s) || options.isSet(u"clear"_s);
    const bool importing = options.isSet(u"import"_s);
    const bool exporting = options.isSet(u"export"_s);
    if (int(choosing) + int(importing) + int(exporting) != 1 || (importing && options.isSet(u"query"_s)))
        return Error{Error::Kind::BadInput,
                     Tr::tr("Give --query with --category, --type or --clear; or --import FILE; or --export FILE.")};
    const Result<Workspace *> opened = invocation.workspace();
    PRDESK_TRY(opened);
    Workspace &workspace = **opened;
    if (exporting)
        return exportAssignments(invocation, workspace);

    const Result<QList<ClassChoice>> choices =
        importing ? choicesFromSheet(invocation, workspace) : choicesFromOptions(invocation, workspace);
    PRDESK_TRY(choices);
    const bool dry = options.isSet(u"dry-run"_s);
    if (!dry)
        PRDESK_TRY(assignClasses(workspace, *choices));
    PRDESK_TRY(printChoices(invocation, workspace, *choices));
    invocation.warn(
        dry ? Tr::tr("Nothing was assigned.")
            : Tr::tr("Changed %Ln assignments here. “label” or “fix” sends them to GitHub.", nullptr, choices->size()));
    return ExitCode::Success;
}

Command assignCommand()
{
    return {.name = u"assign"_s,
            .order = 61,
            .arguments = u"--query QUERY"_s,
            .summary = Tr::tr("Set categories and types on this computer, or import or export them."),
            .options =
                batchOptions({queryOption(),
                              {u"category"_s, Tr::tr("The category; “none” clears it."), u"NAME"_s},
                              {u"type"_s, Tr::tr("The type; “none” clears it."), u"NAME"_s},
                              {u"clear"_s, Tr::tr("Drop the assignments.")},
                              {u"import"_s, Tr::tr("Read assignments from CSV."), u"FILE"_s},
                              {u"export"_s, Tr::tr("Write assignments as CSV; “-” is standard output."), u"FILE"_s}}),
            .run = runAssign};
}

const CommandRegistration assignRegistration(assignCommand);

} // namespace

} // namespace prdesk
