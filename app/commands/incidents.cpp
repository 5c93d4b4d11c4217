#include "batchrun.h"
#include "command.h"
#include "domain/json.h"
#include "domain/tr.h"
#include "output/resultjson.h"
#include "workflows/ci/health.h"
#include "workflows/pulls.h"

namespace prdesk {

namespace {

QString incidentPulls(const QList<int> &pulls)
{
    QStringList words;
    for (const int number : pulls)
        words.append(u"#%1"_s.arg(number));
    return words.join(u' ');
}

Result<ExitCode> rerunIncident(Invocation &invocation, Workspace &workspace, const QList<Incident> &incidents)
{
    const QString text = invocation.options().value(u"rerun"_s);
    const int row = text.toInt();
    if (row < 1 || row > incidents.size())
        return Error{Error::Kind::BadInput,
                     Tr::tr("There is no incident “%1”. “prdesk incidents” numbers them.").arg(text)};
    const Incident &incident = incidents.at(row - 1);
    const Result<BatchPlan> plan = planReruns(workspace, incident.pulls, incident.reruns);
    PRDESK_TRY(plan);
    return runBatch(invocation, workspace, *plan);
}

Result<ExitCode> runIncidents(Invocation &invocation)
{
    const Result<Workspace *> opened = invocation.workspace();
    PRDESK_TRY(opened);
    Workspace &workspace = **opened;
    const Result<CiHealth> health = loadCiHealth(workspace, invocation.task());
    PRDESK_TRY(health);
    const QList<Incident> &incidents = health->incidents;
    if (invocation.options().isSet(u"rerun"_s))
        return rerunIncident(invocation, workspace, incidents);

    const Result<PullCounts> counts = countPulls(workspace);
    PRDESK_TRY(counts);
    if (counts->all == 0)
        invocation.warn(nothingCachedText(workspace.repo()));
    if (invocation.wantsJson()) {
        invocation.printJson(jsonArrayOf(incidents, incidentJson));
    } else if (!incidents.isEmpty()) {
        QList<QStringList> rows;
        for (const Incident &incident : incidents) {
            rows.append({QString::number(rows.size() + 1), incident.fixed ? Tr::tr("Mended") : Tr::tr("Failing"),
                         incident.job, incidentTitle(incident), isoTime(incident.since),
                         incidentPulls(incident.suspects), incidentPulls(incident.pulls)});
        }
        invocation.printTable({QString(), Tr::tr("State"), Tr::tr("Job"), Tr::tr("What fails"), Tr::tr("Since"),
                               Tr::tr("Suspects"), Tr::tr("Blocked")},
                              rows);
    } else if (counts->all > 0) {
        invocation.print(Tr::tr("No collected failure is shared with a base branch, or by several authors."));
    }
    return ExitCode::Success;
}

Command incidentsCommand()
{
    return {.name = u"incidents"_s,
            .order = 14,
            .summary = Tr::tr("List the CI failures that a base branch or several authors share."),
            .options =
                batchOptions({{u"rerun"_s, Tr::tr("Re-run all that the incident in this row blocks."), u"ROW"_s}}),
            .run = runIncidents};
}

const CommandRegistration incidentsRegistration(incidentsCommand);

} // namespace

} // namespace prdesk
