#include "workflows/notes/ranges.h"

#include "domain/profile/profile.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "rules/notes/attribution.h"
#include "store/records.h"
#include "workflows/pulls.h"
#include "workflows/sync/sync.h"
#include "workflows/workspace.h"

#include <QSet>

#include <algorithm>

namespace prdesk {

void describe(RepoRefs &refs, auto &&field)
{
    field("trunk", refs.trunk);
    field("tags", refs.tags);
    field("branches", refs.branches);
}

void describe(RangeCommit &commit, auto &&field)
{
    field("oid", commit.oid);
    field("headline", commit.headline);
    field("author", commit.author);
    field("byAccount", commit.byAccount);
    field("merge", commit.merge);
    field("pull", commit.pull);
    field("revertedOids", commit.revertedOids);
    field("pickedOids", commit.pickedOids);
    field("namedPulls", commit.namedPulls);
    field("diff", commit.diff);
    field("body", commit.body);
}

void describe(CommitRange &range, auto &&field)
{
    field("fromOid", range.fromOid);
    field("toOid", range.toOid);
    field("trunk", range.trunk);
    field("endsEarlier", range.endsEarlier);
    field("commits", range.commits);
    field("shipped", range.shipped);
    field("version", range.version);
}

namespace {

// In the cache's records. A range's key is "FROM...TO".
constexpr QLatin1StringView refsKind("notes-refs");
constexpr QLatin1StringView rangeKind("notes-range");
constexpr QLatin1StringView rangeCheckKind("notes-range-checked");

/// A cached range of another version is fetched again, when GitHub can be reached.
constexpr int rangeVersion = 1;

bool isOutOfReach(const Error &error)
{
    return error.isTransient() || error.kind == Error::Kind::NoToken;
}

Error unknownRef(Workspace &workspace, const QString &name, const Task &task)
{
    const RepoRefs refs = loadRefs(workspace, Freshness::Current, task).value_or({});
    QString message = Tr::tr("%1 has no tag, branch or commit “%2”.").arg(workspace.repo().fullName(), inertLine(name));
    if (const QStringList known = refs.tags + refs.branches; !known.isEmpty())
        message += u' ' + Tr::tr("The nearest is “%1”.").arg(nearest(name.left(100), known));
    return {Error::Kind::NotFound, message};
}

/// GitHub also names pull requests that carried a commit on to other branches later; those are merged outside the
/// range.
int pullThatBrought(const RangeCommit &commit, const QList<MergedPull> &pulls, const QSet<QString> &oidsInRange)
{
    auto found = std::ranges::find(pulls, commit.oid, &MergedPull::mergeOid);
    if (found == pulls.end())
        found =
            std::ranges::find_if(pulls, [&](const MergedPull &pull) { return oidsInRange.contains(pull.mergeOid); });
    return found == pulls.end() ? 0 : found->number;
}

/// Gives commits the pull requests that are beyond doubt.
Result<void> attributeCommits(Workspace &workspace, QList<RangeCommit> &commits, const QHash<int, SummaryPtr> &claimed,
                              const Task &task)
{
    QSet<QString> oids;
    QStringList unsure;
    for (RangeCommit &commit : commits) {
        oids.insert(commit.oid);
        const SummaryPtr pull = claimed.value(claimedPull(commit, workspace.repo()));
        if (pull && isMergeOf(commit, *pull))
            commit.pull = pull->number;
        else
            unsure.append(commit.oid);
    }
    const Result<QHash<QString, QList<MergedPull>>> merged = fetchMergedPulls(workspace.github(), unsure, task);
    PRDESK_TRY(merged);
    for (RangeCommit &commit : commits) {
        if (const int number = pullThatBrought(commit, merged->value(commit.oid), oids))
            commit.pull = number;
    }
    return {};
}

Result<QHash<int, SummaryPtr>> claimedPulls(Workspace &workspace, const CommitRange &range, const Task &task)
{
    QList<int> numbers;
    for (const RangeCommit &commit : range.commits + range.shipped) {
        if (const int number = claimedPull(commit, workspace.repo()))
            numbers.append(number);
    }
    PRDESK_TRY(fetchMissingPulls(workspace, numbers, task));
    const Result<QList<SummaryPtr>> summaries = loadSummaries(workspace, numbers);
    PRDESK_TRY(summaries);
    QHash<int, SummaryPtr> pulls;
    for (const SummaryPtr &summary : *summaries)
        pulls.insert(summary->number, summary);
    return pulls;
}

Result<CommitRange> fetchRange(Workspace &workspace, const RangeEnds &ends, const Task &task)
{
    Result<CommitsAhead> ahead = fetchCommitsAhead(workspace.github(), ends.from.oid, ends.to.oid, task);
    PRDESK_TRY(ahead);
    CommitRange range{.fromOid = ends.from.oid,
                      .toOid = ends.to.oid,
                      .trunk = ends.trunk,
                      .endsEarlier = ends.to.at < ends.from.at,
                      .commits = std::move(ahead->commits),
                      .shipped = {},
                      .version = rangeVersion};
    if (range.commits.isEmpty())
        return range;
    if (ahead->behind > 0) {
        Result<CommitsAhead> behind = fetchCommitsAhead(workspace.github(), ends.to.oid, ends.from.oid, task);
        PRDESK_TRY(behind);
        range.shipped = std::move(behind->commits);
    }
    const Result<QHash<int, SummaryPtr>> claimed = claimedPulls(workspace, range, task);
    PRDESK_TRY(claimed);
    PRDESK_TRY(attributeCommits(workspace, range.commits, *claimed, task));
    PRDESK_TRY(attributeCommits(workspace, range.shipped, *claimed, task));
    believeClaims(range, ends.from.at, *claimed, workspace.repo(), workspace.profile().notes);
    return range;
}

Error incompleteRange(const QString &from, const QString &to, Error cause)
{
    if (cause.kind != Error::Kind::Cancelled) {
        cause.message = Tr::tr("The range from %1 to %2 could not be fetched whole, so there are no notes. %3")
                            .arg(from, to, cause.message);
    }
    return cause;
}

} // namespace

Result<RepoRefs> loadRefs(Workspace &workspace, Freshness freshness, const Task &task)
{
    Records records(workspace.cache());
    const Result<RepoRefs> cached = records.get<RepoRefs>(refsKind, refsKind);
    if (freshness == Freshness::Cached)
        return cached;
    const Result<RepoRefs> refs = fetchRefs(workspace.github(), workspace.profile().notes.releaseTag, task);
    if (!refs)
        return isOutOfReach(refs.error()) && cached && !cached->trunk.isEmpty() ? cached : refs;
    PRDESK_TRY(records.put(refsKind, refsKind, *refs));
    return refs;
}

Result<LoadedRange> loadRange(Workspace &workspace, const QString &from, const QString &to, Freshness freshness,
                              const Task &task)
{
    Records records(workspace.cache());
    const QString key = from + u"..."_s + to;
    Result<CommitRange> range = records.get<CommitRange>(rangeKind, key);
    PRDESK_TRY(range);
    const auto cached = [&]() -> Result<LoadedRange> {
        if (range->commits.isEmpty()) {
            return Error{
                Error::Kind::Offline,
                Tr::tr("The range from %1 to %2 has not been fetched yet. Fetch it once while online.").arg(from, to)};
        }
        return LoadedRange{*range, records.get<QDateTime>(rangeCheckKind, key).value_or({}), true};
    };
    if (freshness == Freshness::Cached)
        return cached();

    const Result<RangeEnds> ends = fetchRangeEnds(workspace.github(), from, to, task);
    if (!ends)
        return isOutOfReach(ends.error()) && !range->commits.isEmpty() ? cached() : ends.error();
    if (ends->from.oid.isEmpty() || ends->to.oid.isEmpty())
        return unknownRef(workspace, ends->from.oid.isEmpty() ? from : to, task);
    if (ends->from.oid == ends->to.oid)
        return Error{Error::Kind::BadInput, Tr::tr("The range is empty: %1 and %2 are the same commit.").arg(from, to)};

    if (range->fromOid != ends->from.oid || range->toOid != ends->to.oid || range->version != rangeVersion) {
        range = fetchRange(workspace, *ends, task);
        if (!range)
            return incompleteRange(from, to, range.error());
        if (range->commits.isEmpty()) {
            return Error{Error::Kind::BadInput,
                         Tr::tr("The range is reversed: %1 already holds all of %2. Swap the two.").arg(from, to)};
        }
        PRDESK_TRY(records.put(rangeKind, key, *range));
    }
    if (const Result<void> fetched = fetchMissingPulls(workspace, pullsIn(*range), task); !fetched)
        return incompleteRange(from, to, fetched.error());
    const QDateTime now = QDateTime::currentDateTimeUtc();
    PRDESK_TRY(records.put(rangeCheckKind, key, now));
    return LoadedRange{*std::move(range), now, false};
}

QList<int> pullsIn(const CommitRange &range)
{
    QSet<int> numbers;
    for (const QList<RangeCommit> *side : {&range.commits, &range.shipped}) {
        for (const RangeCommit &commit : *side)
            numbers.insert(commit.pull);
    }
    numbers.remove(0);
    return numbers.values();
}

} // namespace prdesk
