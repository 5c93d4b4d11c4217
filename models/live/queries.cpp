#include "live/queries.h"

#include "live/desk.h"
#include "workflows/pulls.h"

#include <algorithm>

namespace prdesk {
namespace {

QStringList commonestFirst(const QStringList &values)
{
    QHash<QString, int> tally;
    for (const QString &value : values)
        ++tally[value];
    QStringList distinct = tally.keys();
    std::sort(distinct.begin(), distinct.end(), [&](const QString &a, const QString &b) {
        return std::pair(-tally.value(a), a) < std::pair(-tally.value(b), b);
    });
    return distinct;
}

QueryVocabulary vocabularyOf(const QList<SummaryPtr> &pulls, const QList<Label> &labels)
{
    QueryVocabulary all;
    for (const Label &label : labels)
        all.labels << label.name;
    for (const SummaryPtr &pull : pulls) {
        all.labels << pull->labels;
        all.logins << pull->author << pull->reviewers << pull->requested;
        all.branches << pull->base;
        all.operators << pull->operators;
    }
    return {commonestFirst(all.labels), commonestFirst(all.logins), commonestFirst(all.branches),
            commonestFirst(all.operators)};
}

} // namespace

Job searchBodies(Desk &desk, const Query &query, QObject *context,
                 const std::function<void(const Result<QueryContext> &)> &done)
{
    const auto search = [query](Workspace &workspace, const Task &task) {
        return queryContext(workspace, query, task);
    };
    return desk.run(Jobs::Lane::Quick, context, search, done);
}

Job countMatches(Desk &desk, const QStringList &queries, QObject *context,
                 const std::function<void(const QueryCounts &)> &done)
{
    const auto count = [queries, open = desk.openPulls(), all = desk.pulls(), labels = desk.repository().labels,
                        taxonomy = desk.taxonomy()](Workspace &workspace, const Task &task) {
        QueryCounts counts{.vocabulary = vocabularyOf(open, labels)};
        const Result<QueryContext> wordless = queryContext(workspace, Query(), task);
        for (const QString &text : queries) {
            const Result<Query> query = Query::parse(text, taxonomy);
            if (!query || !task.proceed())
                continue;
            const Result<QueryContext> found =
                query->words().isEmpty() ? wordless : queryContext(workspace, *query, task);
            if (found)
                counts.byQuery.insert(text, int(query->matchEach(query->onlyOpen() ? open : all, *found).count(true)));
        }
        return counts;
    };
    return desk.run(Jobs::Lane::Quick, context, count, done);
}

Job gatherStatistics(Desk &desk, const QString &query, int days, QObject *context,
                     const std::function<void(const Result<Statistics> &)> &done)
{
    const auto gather = [query, days, complete = desk.syncStatus().historyComplete && desk.isHistoryLoaded(),
                         pulls = desk.pulls(),
                         taxonomy = desk.taxonomy()](Workspace &workspace, const Task &task) -> Result<Statistics> {
        const Result<Query> listed = Query::parse(query, taxonomy);
        PRDESK_TRY(listed);
        const Result<Query> everyState = Query::parse(narrowedQuery(query, everyStateTerm()), taxonomy);
        PRDESK_TRY(everyState);
        const Result<QueryContext> found = queryContext(workspace, *everyState, task);
        PRDESK_TRY(found);
        return statisticsOf(listed->filter(pulls, *found), everyState->filter(pulls, *found), taxonomy,
                            {found->now, days, complete});
    };
    return desk.run(Jobs::Lane::Quick, context, gather, done);
}

} // namespace prdesk
