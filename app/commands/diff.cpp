#include "command.h"
#include "commands/pullargument.h"
#include "domain/json.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "rules/review/answers.h"
#include "rules/versions/diffwording.h"
#include "workflows/pulls.h"
#include "workflows/review/diffs.h"

#include <QJsonObject>

namespace prdesk {

namespace {

QJsonObject diffJson(int number, const PullDiff &diff, const QStringList &warnings)
{
    const auto fileJson = [&diff](const FileChange &file) {
        const FileNote note = diff.notes.value(file.path);
        return QJsonObject{{u"path"_s, file.path},
                           {u"previousPath"_s, textOrNull(file.previousPath)},
                           {u"status"_s, file.status},
                           {u"additions"_s, file.additions},
                           {u"deletions"_s, file.deletions},
                           {u"patch"_s, textOrNull(file.patch)},
                           {u"note"_s, note == FileNote::None ? QJsonValue() : nameOf(note)}};
    };
    return {{u"number"_s, number},
            {u"head"_s, diff.head},
            {u"since"_s, diff.rewritten ? QJsonValue() : textOrNull(diff.since)},
            {u"files"_s, jsonArrayOf(diff.files, fileJson)},
            {u"warnings"_s, QJsonArray::fromStringList(warnings)}};
}

QStringList fileWarnings(const PullDiff &diff)
{
    QStringList warnings;
    for (const FileChange &file : diff.files) {
        const FileNote note = diff.notes.value(file.path);
        const bool saidByHeader =
            note == FileNote::SameText && !unifiedDiff({.files = {file}, .notes = diff.notes}).isEmpty();
        const QString why =
            lacksPatch(diff, file) ? Tr::tr("This file changed, but GitHub sent no diff for it.") : noteText(note);
        if (!why.isEmpty() && !saidByHeader)
            warnings << inertLine(file.path) + u": "_s + why;
    }
    return warnings;
}

Result<PullDiff> cachedDiff(Workspace &workspace, const PullRequest &pull, const DiffRange &range)
{
    if (std::optional<PullDiff> stored = storedDiff(workspace, pull, range))
        return std::move(*stored);
    return Error{Error::Kind::NotFound, Tr::tr("This diff is not cached. Run the command without --offline.")};
}

Result<ExitCode> printDiff(Invocation &invocation, Workspace &workspace, int number, bool online)
{
    const Result<PullRequest> pull = cachedPull(workspace, number);
    PRDESK_TRY(pull);

    QStringList warnings;
    DiffRange range;
    if (invocation.options().isSet(u"since-review"_s)) {
        range.since = lastReviewedCommit(*pull, workspace.repository().viewer);
        if (range.since.isEmpty())
            warnings << Tr::tr("You have not reviewed a commit that GitHub still has, so this shows all changes.");
    }
    const Result<PullDiff> listed =
        online ? loadDiff(workspace, *pull, range, invocation.task()) : cachedDiff(workspace, *pull, range);
    PRDESK_TRY(listed);
    QStringList lacking;
    for (const FileChange &file : listed->files) {
        if (online && lacksPatch(*listed, file))
            lacking << file.path;
    }
    // The rest is worth printing even if these cannot be fetched.
    const Result<PullDiff> filled = withPatches(workspace, *pull, *listed, lacking, invocation.task());
    const PullDiff &diff = filled ? *filled : *listed;

    warnings += caveatsOf(diff) + fileWarnings(diff);
    if (invocation.wantsJson())
        invocation.printJson(diffJson(number, diff, warnings));
    else
        invocation.printBytes(unifiedDiff(diff).toUtf8());
    if (diff.files.isEmpty() && !range.since.isEmpty())
        warnings << Tr::tr("The author has changed nothing since your last review.");
    for (const QString &warning : std::as_const(warnings))
        invocation.warn(warning);
    PRDESK_TRY(filled);
    return diff.problem.isEmpty() ? ExitCode::Success : ExitCode::Failure;
}

Result<ExitCode> runDiff(Invocation &invocation)
{
    const Result<int> number = pullArgument(invocation, u"diff"_s);
    PRDESK_TRY(number);
    const Result<Workspace *> workspace = invocation.workspace();
    PRDESK_TRY(workspace);
    const Result<void> refreshed = refreshForCommand(invocation, **workspace, *number, ResultsScope::None);

    // What is cached is worth printing even when the refresh failed; the exit status tells that it may be old.
    const bool online = refreshed && !invocation.options().isSet(u"offline"_s);
    Result<ExitCode> printed = printDiff(invocation, **workspace, *number, online);
    PRDESK_TRY(refreshed);
    return printed;
}

Command diffCommand()
{
    return {.name = u"diff"_s,
            .order = 12,
            .arguments = u"NUMBER"_s,
            .summary = Tr::tr("Print a pull request's changes as a unified diff."),
            .options = {{u"since-review"_s, Tr::tr("Only what the author has changed since your last review.")},
                        {u"offline"_s, Tr::tr("Show what is cached, without asking GitHub.")}},
            .run = runDiff};
}

const CommandRegistration diffRegistration(diffCommand);

} // namespace

} // namespace prdesk
