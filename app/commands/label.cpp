#include "batchrun.h"
#include "domain/tr.h"
#include "rules/template/templatebook.h"
#include "workflows/labeling/batches.h"
#include "workflows/sync/sync.h"

namespace prdesk {

namespace {

void warnOfUnreadLabels(Invocation &invocation, const TemplateBook &templates, const QStringList &patterns)
{
    const Taxonomy &taxonomy = templates.taxonomy();
    for (const QString &pattern : patterns) {
        const QString sample = QString(pattern)
                                   .replace(u"{category}"_s, taxonomy.categories.value(0).name, Qt::CaseInsensitive)
                                   .replace(u"{type}"_s, taxonomy.types.value(0).name, Qt::CaseInsensitive);
        const Classes read = templates.labelled({sample});
        if (sample != pattern && read.categories.isEmpty() && read.types.isEmpty())
            invocation.warn(
                Tr::tr("Labels like “%1” are read as classes only if the profile lists that in “class_labels”.")
                    .arg(pattern));
    }
}

Result<ExitCode> runLabel(Invocation &invocation)
{
    const QCommandLineParser &options = invocation.options();
    const LabelRequest request{options.values(u"add"_s), options.values(u"remove"_s), options.isSet(u"create"_s)};
    PRDESK_TRY(requiredQuery(invocation));
    if (request.add.isEmpty() && request.remove.isEmpty())
        return Error{Error::Kind::BadInput, Tr::tr("Name a label with --add or --remove.")};
    const Result<Workspace *> opened = invocation.workspace();
    PRDESK_TRY(opened);
    Workspace &workspace = **opened;

    // What is skipped as already so is never looked at again, so it should be true now.
    if (const Result<void> synced = syncRecent(workspace, invocation.task(), Sweep::Busy); !synced) {
        PRDESK_TRY(invocation.task().proceed());
        invocation.warn(Tr::tr("%1 The plan is made from the cache.").arg(synced.error().message));
    }
    const Result<QList<SummaryPtr>> pulls = queriedPulls(invocation, workspace);
    PRDESK_TRY(pulls);
    const Result<BatchPlan> plan = planLabelBatch(workspace, *pulls, request);
    if (!plan && plan.error().kind == Error::Kind::NotFound)
        return Error{Error::Kind::NotFound, Tr::tr("%1 Add --create to create it.").arg(plan.error().message)};
    PRDESK_TRY(plan);
    warnOfUnreadLabels(invocation, workspace.templates(), request.add);
    return runBatch(invocation, workspace, *plan);
}

Command labelCommand()
{
    return {.name = u"label"_s,
            .order = 62,
            .arguments = u"--query QUERY"_s,
            .summary = Tr::tr("Add and remove labels on many pull requests."),
            .options = batchOptions(
                {queryOption(),
                 {u"add"_s, Tr::tr("A label to add; {category} and {type} stand for each one's own."), u"LABEL"_s},
                 {u"remove"_s, Tr::tr("A label to remove."), u"LABEL"_s},
                 {u"create"_s, Tr::tr("Create the labels that the repository lacks.")}}),
            .run = runLabel};
}

const CommandRegistration labelRegistration(labelCommand);

} // namespace

} // namespace prdesk
