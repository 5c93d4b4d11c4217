#include "rules/notes/omissions.h"

#include "domain/tr.h"
#include "rules/notes/reverts.h"

#include <algorithm>
#include <array>

namespace prdesk {
namespace {

bool namesCommit(const QStringList &oids, const QString &oid)
{
    return std::ranges::any_of(oids, [&](const QString &named) { return oid.startsWith(named); });
}

/// Whether these commits are all of a change, and not just some steps of it.
bool coversLanding(const QStringList &oids, const Landing &landing)
{
    const auto named = [&](const RangeCommit *commit) { return namesCommit(oids, commit->oid); };
    const auto namedAndWhole = [&](const RangeCommit *commit) {
        const bool whole = commit->merge ? commit == landing.commits.last() : pullInHeadline(commit->headline) != 0;
        return named(commit) && whole;
    };
    return std::ranges::all_of(landing.commits, named) || std::ranges::any_of(landing.commits, namedAndWhole);
}

struct RevertTargets
{
    QList<Landing *> found;
    bool reachesOutside = false; ///< it also undoes something that is not among the landings
};

/// Tries each kind of evidence in turn. A commit's id changes when it is picked, so one that is unknown proves nothing.
RevertTargets findTargets(const RevertClaim &claim, const Landing &revert, QList<Landing> &landings)
{
    const auto findEach = [&](const auto &names, const auto &isNamed) {
        RevertTargets targets;
        for (const auto &name : names) {
            const auto found = std::find_if(landings.rbegin(), landings.rend(), [&](const Landing &other) {
                return &other != &revert && other.first < revert.last && isNamed(other, name);
            });
            if (found == landings.rend())
                targets.reachesOutside = true;
            else if (!targets.found.contains(&*found))
                targets.found.append(&*found);
        }
        return targets;
    };
    const auto hasNumber = [](const Landing &other, int number) {
        return other.change.number == number || other.originals == QList{number};
    };
    const auto hasOid = [&](const Landing &other, const QString &oid) {
        const auto isIt = [&](const QString &own) { return own.startsWith(oid); };
        return std::ranges::any_of(other.change.commits, isIt) && coversLanding(claim.oids, other);
    };
    const auto hasDiff = [](const Landing &other, const QString &diff) {
        return std::ranges::count(other.commits, diff, &RangeCommit::diff) > 0;
    };
    const auto hasTitle = [&](const Landing &other, const RevertedTitle &cited) {
        if (cited.pull == 0)
            return claim.oids.isEmpty() && citesTitle(cited.title, other.change.title);
        return hasNumber(other, cited.pull) || (other.change.number == 0 && other.change.title == cited.title);
    };
    if (!claim.pulls.isEmpty())
        return findEach(claim.pulls, hasNumber);
    for (const RevertTargets &targets : {findEach(claim.oids, hasOid), findEach(claim.diffs, hasDiff)}) {
        if (!targets.found.isEmpty() && targets.found.size() >= claim.parts.size())
            return targets;
    }
    if (RevertTargets targets = findEach(std::array{claim.whole}, hasTitle); !targets.found.isEmpty())
        return targets;
    return findEach(claim.parts, [&](const Landing &other, const RevertedTitle &cited) {
        return cited.pull == 0 ? citesTitle(cited.title, other.change.title) : hasTitle(other, cited);
    });
}

QString titlesUndoneBy(const Landing &revert, const QList<Landing> &landings)
{
    QStringList titles;
    for (const Landing &landing : landings) {
        const Change &change = landing.change;
        if ((change.omission == Omission::Reverted && change.counterpart == revert.change.key)
            || change.key == revert.change.counterpart)
            titles.append(landing.relanded.isEmpty() ? change.title : landing.relanded);
    }
    return titles.join(u"; ");
}

/// Oldest first, so that the revert of a revert finds its target gone, and stays as the re-land that it is.
void cancelReverts(QList<Landing> &landings, const RepoId &repo, const NotesSettings &settings)
{
    for (Landing &revert : landings) {
        if (revert.change.omission)
            continue;
        QStringList oids;
        for (const RangeCommit *commit : std::as_const(revert.commits))
            oids += commit->revertedOids;
        // A pull request may revert something on the way to doing more; only its title and body tell.
        QString body = revert.pull ? revert.pull->body : QString();
        if (revert.pull && !oids.isEmpty() && !readRevert(revert.change.title, body, {}, repo, settings))
            continue;
        if (const QString &message = revert.commits.last()->body;
            !message.isEmpty() && (!revert.pull || readsAsRevert(revert.change.title, settings)))
            body += u'\n' + message;
        const std::optional<RevertClaim> claim = readRevert(revert.change.title, body, oids, repo, settings);
        if (!claim)
            continue;

        const RevertTargets targets = findTargets(*claim, revert, landings);
        bool spent = !targets.found.isEmpty() && !targets.reachesOutside;
        for (Landing *target : targets.found) {
            if (target->change.omission) {
                spent = false;
                if (target->change.omission == Omission::Revert && targets.found.size() == 1)
                    revert.relanded = titlesUndoneBy(*target, landings);
            } else if (target->last < revert.last) { // or else the same pull request landed again
                target->change.omission = Omission::Reverted;
                target->change.counterpart = revert.change.key;
            }
        }
        if (spent) {
            revert.change.omission = Omission::Revert;
            revert.change.counterpart = targets.found.first()->change.key;
        }
    }
}

/// What the other side of diverged refs carries: pull requests and commits, each with the change that carried it.
QHash<QString, QString> carriersIn(const QList<Landing> &shipped)
{
    QHash<QString, QString> carriers;
    for (const Landing &landing : shipped) {
        if (landing.change.omission)
            continue;
        const QString &carrier = landing.change.key;
        carriers.insert(carrier, carrier);
        for (const int original : landing.originals)
            carriers.insert(changeKey(original), carrier);
        for (const QString &oid : landing.pickedOids + landing.change.commits)
            carriers.insert(oid, carrier);
    }
    return carriers;
}

void markReleased(Landing &landing, const QHash<QString, QString> &carriers)
{
    QStringList originals;
    for (const int original : std::as_const(landing.originals))
        originals.append(changeKey(original));
    QStringList ownCommits;
    for (const RangeCommit *commit : std::as_const(landing.commits)) {
        if (!commit->merge)
            ownCommits.append(commit->oid);
    }
    const QStringList &picked = originals.isEmpty() ? landing.pickedOids : originals;
    for (const QStringList &parts : {QStringList{landing.change.key}, picked, ownCommits}) {
        if (!parts.isEmpty()
            && std::ranges::all_of(parts, [&](const QString &part) { return carriers.contains(part); })) {
            landing.change.omission = Omission::AlreadyReleased;
            landing.change.counterpart = carriers.value(parts.first());
            return;
        }
    }
}

} // namespace

void markOmissions(QList<Landing> &landings, QList<Landing> shipped, const RepoId &repo, const NotesSettings &settings)
{
    cancelReverts(shipped, repo, settings);
    if (const QHash<QString, QString> carriers = carriersIn(shipped); !carriers.isEmpty()) {
        for (Landing &landing : landings)
            markReleased(landing, carriers);
    }
    cancelReverts(landings, repo, settings);
}

} // namespace prdesk
