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
    for (const RevertedTitle &reading : claim.readings) {
        if (RevertTargets targets = findEach(std::array{reading}, hasTitle); !targets.found.isEmpty())
            return targets;
    }
    return findEach(claim.parts, [&](const Landing &other, const RevertedTitle &cited) {
        return cited.pull == 0 ? citesTitle(cited.title, other.change.title) : hasTitle(other, cited);
    });
}

std::optional<RevertClaim> claimOf(const Landing &revert, const RepoId &repo, const NotesSettings &settings)
{
    QStringList oids;
    for (const RangeCommit *commit : revert.commits)
        oids += commit->revertedOids;
    // A pull request may revert something on the way to doing more; only its title and body tell.
    QString body = revert.pull ? revert.pull->body : QString();
    if (revert.pull && !oids.isEmpty() && !readRevert(revert.change.title, body, {}, repo, settings))
        return std::nullopt;
    if (const QString &message = revert.commits.last()->body;
        !message.isEmpty() && (!revert.pull || readsAsRevert(revert.change.title, settings)))
        body += u'\n' + message;
    return readRevert(revert.change.title, body, oids, repo, settings);
}

/// A change that was reverted and landed again lives on in its re-land, which a second revert need not name.
Landing *standingFor(Landing *target, QList<Landing> &landings)
{
    const auto reland = std::ranges::find_if(landings, [&](const Landing &other) {
        return !other.change.omission && other.bringsBack == QList<const Landing *>{target};
    });
    return reland == landings.end() ? target : &*reland;
}

void bringBack(Landing &reland, const QList<const Landing *> &changes)
{
    for (const Landing *change : changes)
        reland.bringsBack += change->bringsBack.isEmpty() ? QList{change} : change->bringsBack;
}

/// Oldest first, so that the revert of a revert finds its target gone, and stays as the re-land that it is.
void cancelReverts(QList<Landing> &landings, const RepoId &repo, const NotesSettings &settings)
{
    QHash<const Landing *, QList<const Landing *>> undoneBy;
    for (Landing &revert : landings) {
        const std::optional<RevertClaim> claim =
            revert.change.omission ? std::nullopt : claimOf(revert, repo, settings);
        if (!claim)
            continue;
        const RevertTargets targets = findTargets(*claim, revert, landings);
        bool spent = !targets.found.isEmpty() && !targets.reachesOutside;
        for (Landing *named : targets.found) {
            Landing *target = claim->relands ? named : standingFor(named, landings);
            Change &change = target->change;
            // Of what is still listed, a re-land undoes only a revert: that of something released.
            if (change.omission || (claim->relands && !readsAsRevert(change.title, settings))) {
                spent = false;
                if (change.omission == Omission::Revert)
                    bringBack(revert, undoneBy.value(target));
                else if (change.omission == Omission::Reverted && claim->relands)
                    bringBack(revert, {target});
                continue;
            }
            undoneBy[&revert].append(target);
            if (target->last < revert.last) { // or else the same pull request landed again
                change.omission = Omission::Reverted;
                change.counterpart = revert.change.key;
            }
        }
        if (spent) {
            revert.change.omission = Omission::Revert;
            revert.change.counterpart = undoneBy[&revert].first()->change.key;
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
