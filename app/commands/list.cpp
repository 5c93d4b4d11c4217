#include "command.h"
#include "domain/names.h"
#include "domain/tr.h"
#include "output/pulljson.h"
#include "rules/query/pulllink.h"
#include "rules/review/turns.h"
#include "rules/template/templatebook.h"
#include "workflows/pulls.h"

#include <QJsonArray>

namespace prdesk {

namespace {

/// Rows hold only the names of their violations, so the few that have any are checked again.
Result<QJsonArray> rowsAsJson(Workspace &workspace, const QList<SummaryPtr> &rows)
{
    const TemplateBook templates = workspace.templates();
    QJsonArray array;
    for (const SummaryPtr &row : rows) {
        QList<Violation> violations;
        if (!row->errorRules.isEmpty() || !row->warningRules.isEmpty()) {
            const Result<PullRequest> pull = cachedPull(workspace, row->number);
            PRDESK_TRY(pull);
            violations = templates.check(*pull);
        }
        array.append(rowJson(*row, violations, workspace.repo()));
    }
    return array;
}

QStringList cellsOfRow(const PullSummary &row)
{
    const QString turn = row.state == PullState::Open
                             ? Tr::tr("%1: %2").arg(turnWhoText(row.turn), turnReasonText(row.turn))
                             : nameOf(row.state);
    return {QString::number(row.number),
            row.title,
            row.classes.categories.join(u", "),
            row.classes.types.join(u", "),
            turn,
            row.errorRules.isEmpty() ? QString() : QString::number(row.errorRules.size()),
            row.totalThreads == 0 ? QString() : u"%1/%2"_s.arg(row.openThreads).arg(row.totalThreads),
            row.listedOnly ? u"?"_s : nameOf(row.ci)};
}

Result<ExitCode> runList(Invocation &invocation)
{
    const Result<Workspace *> opened = invocation.workspace();
    PRDESK_TRY(opened);
    Workspace &workspace = **opened;
    const QString query = invocation.arguments().join(u' ');
    const Result<QList<SummaryPtr>> rows = findPulls(workspace, query);
    PRDESK_TRY(rows);
    const std::optional<PullLink> link = rows->isEmpty() ? parsePullLink(query) : std::nullopt;
    if (link && link->repo.fullName().compare(workspace.repo().fullName(), Qt::CaseInsensitive) != 0)
        invocation.warn(Tr::tr("That link leads to another repository. Add “-R %1”.").arg(link->repo.toString()));
    else if (workspace.repository().nodeId.isEmpty())
        invocation.warn(nothingCachedText(workspace.repo()));

    if (invocation.wantsJson()) {
        const Result<QJsonArray> json = rowsAsJson(workspace, *rows);
        PRDESK_TRY(json);
        invocation.printJson(*json);
        return ExitCode::Success;
    }
    QList<QStringList> cells;
    for (const SummaryPtr &row : *rows)
        cells << cellsOfRow(*row);
    invocation.printTable({u"#"_s, Tr::tr("Title"), Tr::tr("Category"), Tr::tr("Type"), Tr::tr("Turn"),
                           Tr::tr("Errors"), Tr::tr("Threads"), u"CI"_s},
                          cells);
    return ExitCode::Success;
}

Command listCommand()
{
    return {.name = u"list"_s,
            .order = 11,
            .arguments = u"[QUERY]"_s,
            .summary = Tr::tr("List the cached pull requests that match a query."),
            .run = runList};
}

const CommandRegistration listRegistration(listCommand);

} // namespace

} // namespace prdesk
