#include "rules/notes/release.h"

#include "domain/profile/profile.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "rules/notes/omissions.h"
#include "rules/notes/reverts.h"
#include "rules/notes/titles.h"

#include <algorithm>

namespace prdesk {
namespace {

Change changeOfPull(const RangePull &pull, const QHash<int, RangePull> &pulls)
{
    const PullSummary &summary = *pull.summary;
    const SummaryPtr original = pulls.value(pull.cherryPickOf).summary;
    const PullSummary &credited = original ? *original : summary;
    Change change;
    change.key = changeKey(summary.number);
    change.number = summary.number;
    change.title = inertLine(summary.title);
    change.author = summary.author;
    change.contributor = credited.byBot || credited.author == u"ghost" ? QString() : credited.author;
    change.categories = summary.classes.categories;
    change.types = summary.classes.types;
    change.note = pull.note.isEmpty() ? pulls.value(pull.cherryPickOf).note : pull.note;
    change.files = summary.files;
    return change;
}

Change changeOfCommit(const RangeCommit &commit)
{
    Change change;
    change.key = commit.oid;
    change.title = commit.headline;
    change.author = commit.author;
    change.contributor = commit.byAccount ? commit.author : QString();
    return change;
}

void noteOriginals(Landing &landing, const QString &trunk)
{
    if (landing.pull && landing.pull->cherryPickOf != 0)
        landing.originals.append(landing.pull->cherryPickOf);
    // Off the trunk, a squashed backport lists the headlines of what it picked.
    const bool backport = landing.pull && landing.pull->summary->base != trunk;
    for (const RangeCommit *commit : std::as_const(landing.commits)) {
        landing.pickedOids += commit->pickedOids;
        for (const int number : commit->namedPulls) {
            if (backport && number != landing.change.number && !landing.originals.contains(number))
                landing.originals.append(number);
        }
    }
}

QList<Landing> gatherLandings(const QList<RangeCommit> &commits, const QHash<int, RangePull> &pulls,
                              const QString &trunk)
{
    QList<Landing> landings;
    QHash<int, qsizetype> indexOfPull;
    for (qsizetype position = 0; position < commits.size(); ++position) {
        const RangeCommit &commit = commits[position];
        const auto pull = pulls.constFind(commit.pull);
        const qsizetype index = indexOfPull.value(commit.pull, landings.size());
        if (index == landings.size()) {
            Landing &added = landings.emplace_back();
            added.first = position;
            added.change = pull == pulls.end() ? changeOfCommit(commit) : changeOfPull(*pull, pulls);
            if (pull != pulls.end()) {
                added.pull = &*pull;
                indexOfPull.insert(commit.pull, index);
            }
        }
        Landing &landing = landings[index];
        landing.last = position;
        landing.commits.append(&commit);
        landing.change.commits.append(commit.oid);
    }
    for (Landing &landing : landings)
        noteOriginals(landing, trunk);
    std::ranges::sort(landings, {}, &Landing::last);
    return landings;
}

/// The revert of a revert reads as what it brings back.
QString titleToRead(const Landing &landing, const NotesSettings &settings)
{
    if (landing.bringsBack.isEmpty() || !readsAsRevert(landing.change.title, settings))
        return withoutDoubleReverts(landing.change.title, settings);
    QStringList titles;
    for (const Landing *original : landing.bringsBack)
        titles.append(withoutDoubleReverts(original->change.title, settings));
    return titles.join(u"; ");
}

bool isInternal(const PullSummary &pull, const NotesSettings &settings)
{
    const auto isInternalPath = [&](const QString &path) {
        return std::ranges::any_of(settings.internalPaths,
                                   [&](const QRegularExpression &pattern) { return pattern.match(path).hasMatch(); });
    };
    return !pull.files.isEmpty() && std::ranges::all_of(pull.files, isInternalPath);
}

} // namespace

QString changeKey(int number)
{
    return u'#' + QString::number(number);
}

QString shortKey(const QString &key)
{
    return key.startsWith(u'#') ? key : key.left(7);
}

QString Change::line(bool asSentence) const
{
    if (!note.isEmpty())
        return note;
    return asSentence && !words.sentence.isEmpty() ? words.line() : tidyTitle;
}

QString Change::reference() const
{
    return shortKey(key);
}

QString Change::url(const RepoId &repo) const
{
    return number != 0 ? repo.pullUrl(number) : repo.webUrl() + u"/commit/"_s + key;
}

QList<Change> changesIn(const CommitRange &range, const QHash<int, RangePull> &pulls, const RepoId &repo,
                        const Profile &profile)
{
    const NotesSettings &settings = profile.notes;
    QList<Landing> landings = gatherLandings(range.commits, pulls, range.trunk);
    markOmissions(landings, gatherLandings(range.shipped, pulls, range.trunk), repo, settings);

    const TitleReader reader(settings);
    QList<Change> changes;
    changes.reserve(landings.size());
    for (Landing &landing : landings) {
        landing.change.tidyTitle = tidyTitle(titleToRead(landing, settings), settings);
        landing.change.words = reader.read(landing.change.tidyTitle, landing.change.categories.value(0));
        landing.change.internal = landing.pull && isInternal(*landing.pull->summary, settings);
        if (profile.review.bots.contains(landing.change.contributor, Qt::CaseInsensitive))
            landing.change.contributor.clear();
        changes.append(landing.change);
    }
    return changes;
}

} // namespace prdesk
