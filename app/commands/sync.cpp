#include "workflows/sync/sync.h"
#include "command.h"
#include "domain/json.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "github/client.h"
#include "store/knownrepositories.h"
#include "workflows/ci/collect.h"
#include "workflows/pulls.h"
#include "workflows/sync/setaside.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QLocale>

namespace prdesk {

namespace {

struct SyncRequest
{
    bool history = false;
    QDateTime since;
    ResultsScope results = ResultsScope::Recent;
};

Result<SyncRequest> readSyncRequest(const Invocation &invocation)
{
    const QCommandLineParser &options = invocation.options();
    SyncRequest request{.history = options.isSet(u"all"_s) || options.isSet(u"since"_s)};
    if (options.isSet(u"since"_s)) {
        if (options.isSet(u"all"_s))
            return Error{Error::Kind::BadInput, Tr::tr("Give either --all or --since, not both.")};
        const Result<QDateTime> since = invocation.since();
        PRDESK_TRY(since);
        request.since = *since;
    }
    const Result<ResultsScope> results = resultsScopeNamed(options.value(u"results"_s));
    PRDESK_TRY(results);
    request.results = *results;
    return request;
}

/// Gives the rate limit that put off the CI results, if the pull requests themselves are up to date.
Result<std::optional<Error>> syncAsRequested(Invocation &invocation, const SyncRequest &request)
{
    const Result<Workspace *> opened = invocation.workspace();
    PRDESK_TRY(opened);
    Workspace &workspace = **opened;
    PRDESK_TRY(syncRecent(workspace, invocation.task(), Sweep::All, Retry::Now));
    if (!workspace.isDemo() && knownRepositories(workspace.folders()).value(0) != workspace.repo())
        PRDESK_TRY(rememberRepository(workspace.folders(), workspace.repo()));
    if (request.history)
        PRDESK_TRY(syncHistory(workspace, request.since, invocation.task()));
    if (request.results == ResultsScope::None)
        return std::optional<Error>();
    const Result<void> collected = collectResults(workspace, request.results, invocation.task());
    if (!collected && collected.error().kind == Error::Kind::RateLimited)
        return std::optional(collected.error());
    PRDESK_TRY(collected);
    return std::optional<Error>();
}

QJsonValue budgetJson(const std::optional<RateBudget> &budget)
{
    if (!budget)
        return {};
    return QJsonObject{
        {u"left"_s, budget->left}, {u"limit"_s, budget->limit}, {u"resetsAt"_s, timeOrNull(budget->resetsAt)}};
}

QJsonObject syncJson(Workspace &workspace, const PullCounts &counts, const QMap<int, SetAside> &setAside)
{
    QJsonArray aside;
    for (auto entry = setAside.begin(); entry != setAside.end(); ++entry)
        aside << QJsonObject{
            {u"number"_s, entry.key()}, {u"part"_s, nameOf(entry->part)}, {u"problem"_s, entry->message}};
    const RateBudgets budgets = workspace.github().budgets();
    return {
        {u"repository"_s, workspace.repo().toString()},
        {u"open"_s, counts.open},
        {u"cached"_s, counts.all},
        {u"setAside"_s, aside},
        {u"budget"_s, QJsonObject{{u"graphql"_s, budgetJson(budgets.graphql)}, {u"rest"_s, budgetJson(budgets.rest)}}}};
}

QString syncText(Workspace &workspace, const PullCounts &counts, qsizetype setAside)
{
    QStringList lines{Tr::tr("%1 is up to date: %2 open, %3 cached in all.")
                          .arg(workspace.repo().toString(), QString::number(counts.open), QString::number(counts.all))};
    if (setAside > 0)
        lines << Tr::tr("%Ln pull requests are set aside; the next sync tries again.", nullptr, int(setAside));
    const auto addBudget = [&lines](const std::optional<RateBudget> &budget, const QString &sentence) {
        if (budget) {
            lines << sentence.arg(QLocale().toString(budget->left), QLocale().toString(budget->limit),
                                  shortSpan(QDateTime::currentDateTimeUtc().secsTo(budget->resetsAt) + 59));
        }
    };
    const RateBudgets budgets = workspace.github().budgets();
    addBudget(budgets.graphql, Tr::tr("%1 of %2 GraphQL points are left, and are renewed in %3."));
    addBudget(budgets.rest, Tr::tr("%1 of %2 REST requests are left, and are renewed in %3."));
    return lines.join(u'\n');
}

Result<ExitCode> runSync(Invocation &invocation)
{
    const Result<SyncRequest> request = readSyncRequest(invocation);
    PRDESK_TRY(request);
    Result<std::optional<Error>> synced = syncAsRequested(invocation, *request);
    if (!synced && synced.error().kind == Error::Kind::DamagedStore) {
        invocation.closeWorkspace();
        synced = syncAsRequested(invocation, *request);
    }
    PRDESK_TRY(synced);

    Workspace &workspace = **invocation.workspace();
    const Result<PullCounts> counts = countPulls(workspace);
    PRDESK_TRY(counts);
    const QString name = workspace.repository().fullName;
    if (name.compare(workspace.repo().fullName(), Qt::CaseInsensitive) != 0)
        invocation.warn(
            Tr::tr("The repository is now called %1. Its old name goes on working, and your data stays under it.")
                .arg(name));
    const Result<QMap<int, SetAside>> setAside = loadSetAside(workspace);
    PRDESK_TRY(setAside);
    constexpr qsizetype mostNamed = 10;
    for (const int number : setAside->keys().mid(0, mostNamed))
        invocation.warn(u"#%1: %2"_s.arg(QString::number(number), setAside->value(number).message));
    if (invocation.wantsJson())
        invocation.printJson(syncJson(workspace, *counts, *setAside));
    else
        invocation.print(syncText(workspace, *counts, setAside->size()));
    if (*synced)
        return **synced;
    return ExitCode::Success;
}

Command syncCommand()
{
    return {.name = u"sync"_s,
            .order = 10,
            .summary = Tr::tr("Fetch the open pull requests, and whatever changed."),
            .options = {{u"all"_s, Tr::tr("Also fetch all of history.")},
                        {u"since"_s,
                         Tr::tr("Also fetch what was opened or changed since this day, or in the last 7d or 2w."),
                         u"DATE"_s},
                        {u"results"_s, Tr::tr("Which CI results to collect: none, recent (the default) or all."),
                         u"SCOPE"_s, u"recent"_s}},
            .run = runSync};
}

const CommandRegistration syncRegistration(syncCommand);

} // namespace

} // namespace prdesk
