#include "workflows/pulls.h"

#include "domain/tr.h"
#include "rules/template/templatebook.h"
#include "store/database.h"
#include "store/pullstore.h"
#include "store/records.h"
#include "workflows/judging.h"
#include "workflows/workspace.h"

namespace prdesk {

namespace {

const auto tagRecords = u"tag"_s;

QList<bool> opennessOf(Which which)
{
    return which == Which::All ? QList{true, false} : QList{which == Which::Open};
}

bool holdsDiscussion(const PullRequest &pull, const QString &id)
{
    return std::ranges::any_of(pull.threads, [&id](const ReviewThread &thread) { return thread.id == id; })
           || std::ranges::any_of(pull.reviews, [&id](const Review &review) { return review.post.id == id; })
           || std::ranges::any_of(pull.comments, [&id](const Comment &comment) { return comment.id == id; });
}

Result<QSet<int>> tagged(Workspace &workspace, const QString &tag)
{
    const Result<QList<int>> numbers = Records(workspace.cache()).get<QList<int>>(tagRecords, tag);
    PRDESK_TRY(numbers);
    return QSet<int>(numbers->begin(), numbers->end());
}

Result<void> refreshRows(Workspace &workspace, const QList<int> &numbers, const Task &task)
{
    // Short transactions let other writers in between.
    constexpr qsizetype chunkSize = 100;
    for (qsizetype done = 0; done < numbers.size(); done += chunkSize) {
        PRDESK_TRY(task.proceed());
        if (done > 0)
            task.report(Tr::tr("Checking pull requests"), done, numbers.size());
        const QList<int> chunk = numbers.mid(done, chunkSize);
        PRDESK_TRY(workspace.cache().transaction([&]() -> Result<void> {
            for (const int number : chunk)
                PRDESK_TRY(refreshSummary(workspace, number));
            return {};
        }));
        emit workspace.pullsChanged(chunk);
    }
    return {};
}

} // namespace

Result<PullRequest> cachedPull(Workspace &workspace, int number)
{
    Result<std::optional<PullRequest>> pull = PullStore(workspace.cache()).find(number);
    PRDESK_TRY(pull);
    if (!*pull)
        return Error{Error::Kind::NotFound,
                     Tr::tr("Pull request #%1 is not in the cache. Check the number, or sync first.").arg(number)};
    return std::move(**pull);
}

Result<PullDetail> loadDetail(Workspace &workspace, int number)
{
    const Result<PullRequest> pull = cachedPull(workspace, number);
    PRDESK_TRY(pull);
    return judgePull(workspace, *pull, FindingsDepth::Everything);
}

Result<PullCounts> countPulls(Workspace &workspace)
{
    const Result<int> open = PullStore(workspace.cache()).count(true);
    PRDESK_TRY(open);
    const Result<int> closed = PullStore(workspace.cache()).count(false);
    PRDESK_TRY(closed);
    return PullCounts{*open, *open + *closed};
}

Result<int> pullOfDiscussion(Workspace &workspace, const QString &id)
{
    const Result<QList<int>> candidates = PullStore(workspace.cache()).mentioning(id);
    PRDESK_TRY(candidates);
    for (const int number : *candidates) {
        const Result<PullRequest> pull = cachedPull(workspace, number);
        PRDESK_TRY(pull);
        if (holdsDiscussion(*pull, id))
            return number;
    }
    return Error{Error::Kind::NotFound,
                 Tr::tr("No cached pull request has a discussion “%1”. “prdesk show N” lists the ids.").arg(id)};
}

Result<void> rejudge(Workspace &workspace, const QList<int> &numbers, const Task &task)
{
    if (!numbers.isEmpty())
        PRDESK_TRY(summariesOf(workspace).expire(numbers));
    return refreshRows(workspace, numbers, task);
}

Result<void> rejudgeStale(Workspace &workspace, Which which, const Task &task)
{
    SummaryStore summaries = summariesOf(workspace);
    // Only housekeeping, so a full disk must not keep the rows from being read.
    (void)summaries.markUsed(QDateTime::currentDateTimeUtc());
    for (const bool open : opennessOf(which)) {
        const Result<QList<int>> stale = summaries.stale(open);
        PRDESK_TRY(stale);
        PRDESK_TRY(refreshRows(workspace, *stale, task));
    }
    const Result<QList<int>> expired = summaries.expired(QDateTime::currentDateTimeUtc());
    PRDESK_TRY(expired);
    return refreshRows(workspace, *expired, task);
}

Result<QList<SummaryPtr>> loadSummaries(Workspace &workspace, Which which, const Task &task)
{
    PRDESK_TRY(rejudgeStale(workspace, which, task));
    QList<SummaryPtr> rows;
    for (const bool open : opennessOf(which)) {
        const Result<QList<SummaryPtr>> more = summariesOf(workspace).all(open);
        PRDESK_TRY(more);
        rows << *more;
        std::inplace_merge(rows.begin(), rows.end() - more->size(), rows.end(),
                           [](const SummaryPtr &one, const SummaryPtr &other) { return one->number > other->number; });
    }
    return rows;
}

Result<QList<SummaryPtr>> loadSummaries(Workspace &workspace, const QList<int> &numbers)
{
    PRDESK_TRY(rejudgeStale(workspace, Which::All));
    const SummaryStore summaries = summariesOf(workspace);
    QList<SummaryPtr> rows;
    for (const int number : numbers) {
        const Result<SummaryPtr> row = summaries.find(number);
        PRDESK_TRY(row);
        if (*row)
            rows << *row;
    }
    return rows;
}

Result<QueryContext> queryContext(Workspace &workspace, const Query &query, const Task &task)
{
    const Result<QSet<int>> suggested = tagged(workspace, u"suggested"_s);
    PRDESK_TRY(suggested);
    const Result<QSet<int>> doubted = tagged(workspace, u"doubted"_s);
    PRDESK_TRY(doubted);
    const Repository repository = workspace.repository();
    QueryContext context{.viewer = repository.viewer,
                         .viewerTeams = repository.viewerTeams,
                         .now = QDateTime::currentDateTimeUtc(),
                         .suggested = *suggested,
                         .doubted = *doubted};
    context.repoNames = {workspace.repo().fullName(), repository.fullName};
    for (const QString &word : query.words()) {
        const Result<QSet<int>> matches = PullStore(workspace.cache()).searchBodies(word, query.onlyOpen(), task);
        PRDESK_TRY(matches);
        context.bodyMatches.insert(word, *matches);
    }
    return context;
}

Result<QList<SummaryPtr>> findPulls(Workspace &workspace, const QString &queryText)
{
    const Result<Query> query = Query::parse(queryText, workspace.templates().taxonomy());
    PRDESK_TRY(query);
    const Result<QList<SummaryPtr>> rows = loadSummaries(workspace, query->onlyOpen() ? Which::Open : Which::All);
    PRDESK_TRY(rows);
    const Result<QueryContext> context = queryContext(workspace, *query);
    PRDESK_TRY(context);
    return query->filter(*rows, *context);
}

Result<void> setSuggestionTags(Workspace &workspace, const QList<int> &suggested, const QList<int> &doubted)
{
    Records records(workspace.cache());
    PRDESK_TRY(records.put(tagRecords, u"suggested"_s, suggested));
    PRDESK_TRY(records.put(tagRecords, u"doubted"_s, doubted));
    emit workspace.tagsChanged();
    return {};
}

} // namespace prdesk
