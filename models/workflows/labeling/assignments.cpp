#include "workflows/labeling/assignments.h"

#include "domain/tr.h"
#include "rules/suggest/suggestion.h"
#include "rules/template/templatebook.h"
#include "store/files.h"
#include "workflows/judging.h"
#include "workflows/marks.h"
#include "workflows/pulls.h"
#include "workflows/workspace.h"

#include <algorithm>

namespace prdesk {

Result<QList<ClassChoice>> assignClasses(Workspace &workspace, const QList<ClassChoice> &choices)
{
    const TemplateBook templates = workspace.templates();
    QMap<int, std::pair<ClassChoice, Classes>> wanted;
    for (const ClassChoice &choice : choices) {
        const Result<PullRequest> pull = cachedPull(workspace, choice.number);
        PRDESK_TRY(pull);
        wanted.insert(choice.number, {choice, templates.declared(pull->body)});
    }

    QList<ClassChoice> reverse;
    PRDESK_TRY(editMarks(workspace, wanted.keys(), [&](int number, PullMarks &marks) {
        const auto &[choice, declared] = wanted[number];
        Assignment assignment = marks.assignment.value_or(Assignment());
        reverse.append(ClassChoice{.number = number});
        for (const Facet facet : allFacets) {
            if (const std::optional<QStringList> &names = ofFacet(choice, facet)) {
                ofFacet(reverse.last(), facet) = std::exchange(ofFacet(assignment, facet), *names);
                (facet == Facet::Category ? assignment.declaredCategories : assignment.declaredTypes) =
                    ofFacet(declared, facet);
            }
        }
        const bool blank = assignment.categories.isEmpty() && assignment.types.isEmpty();
        marks.assignment = blank ? std::nullopt : std::optional(assignment);
    }));
    return reverse;
}

Result<Classes> classesAfter(Workspace &workspace, const PullRequest &pull, const ClassChoice &choice)
{
    const Result<PullMarks> marks = loadMarks(workspace, pull.number);
    PRDESK_TRY(marks);
    Assignment assignment = marks->assignment.value_or(Assignment());
    for (const Facet facet : allFacets)
        ofFacet(assignment, facet) = ofFacet(choice, facet).value_or(ofFacet(assignment, facet));
    return classesWith(workspace, pull, assignment);
}

Result<QList<SummaryPtr>> assignedPulls(Workspace &workspace)
{
    const Result<QHash<int, PullMarks>> marks = loadAllMarks(workspace);
    PRDESK_TRY(marks);
    QList<int> numbers;
    for (auto entry = marks->begin(); entry != marks->end(); ++entry) {
        if (entry->assignment)
            numbers << entry.key();
    }
    std::sort(numbers.rbegin(), numbers.rend());
    return loadSummaries(workspace, numbers);
}

QByteArray assignmentSheetOf(const QList<SummaryPtr> &pulls)
{
    QList<SheetRow> rows;
    for (const SummaryPtr &pull : pulls) {
        rows.append({.choice = {.number = pull->number}, .title = pull->title});
        for (const Facet facet : allFacets) {
            if (sourceOf(pull->classes, facet) == ClassSource::Assigned)
                ofFacet(rows.last().choice, facet) = ofFacet(pull->classes, facet);
        }
    }
    return writeAssignmentSheet(rows);
}

Result<AssignmentSheet> readAssignmentFile(Workspace &workspace, const QString &path)
{
    constexpr qint64 maxSheetBytes = 32 << 20;
    const Result<QByteArray> bytes = readWholeFile(path, maxSheetBytes);
    PRDESK_TRY(bytes);
    const auto isKnown = [&workspace](int number) {
        const Result<PullRequest> pull = cachedPull(workspace, number);
        return pull || pull.error().kind != Error::Kind::NotFound;
    };
    Result<AssignmentSheet> sheet =
        readAssignmentSheet(*bytes, workspace.repo().fullName(), workspace.templates().taxonomy(), isKnown);
    if (!sheet)
        return Error{sheet.error().kind, Tr::tr("Cannot import %1.\n%2").arg(path, sheet.error().message)};
    if (!sheet->fromNotes)
        return sheet;

    // A cell that names one of the pull request's classes is as the notes wrote it, and asks for no change.
    for (SheetRow &row : sheet->rows) {
        const Result<PullRequest> pull = cachedPull(workspace, row.choice.number);
        PRDESK_TRY(pull);
        const Result<Classes> classes = classesAfter(workspace, *pull, {});
        PRDESK_TRY(classes);
        for (const Facet facet : allFacets) {
            std::optional<QStringList> &names = ofFacet(row.choice, facet);
            const QStringList &held = ofFacet(*classes, facet);
            if (names && (*names == held || (names->size() == 1 && held.contains(names->first()))))
                names.reset();
        }
    }
    sheet->rows.removeIf([](const SheetRow &row) { return !row.choice.categories && !row.choice.types; });
    return sheet;
}

} // namespace prdesk
