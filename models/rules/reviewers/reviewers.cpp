#include "rules/reviewers/reviewers.h"

#include "domain/prose.h"
#include "domain/tr.h"

#include <algorithm>

namespace prdesk {

namespace {

constexpr qsizetype mostSuggestions = 8;
// Beside history's scores, which sum to 1. Nothing merges without the gate, and owners are often required.
constexpr double gateScore = 1;
constexpr double ownerScore = 0.5;
constexpr qsizetype mostOwnedFiles = 100;

ReviewHistory historyOf(const QList<SummaryPtr> &rows, int except)
{
    QList<ReviewedChange> changes;
    for (const SummaryPtr &row : rows) {
        if (changes.size() == ReviewHistory::mostChanges)
            break;
        if (!row->approvers.isEmpty() && row->number != except)
            changes.append({row->number, row->closedAt.isValid() ? row->closedAt : row->updatedAt, row->title,
                            row->author, row->files, row->approvers});
    }
    return ReviewHistory(changes);
}

void favour(QList<ReviewerSuggestion> &suggestions, const QString &login, double score, const QString &why)
{
    const auto known = std::ranges::find_if(
        suggestions, [&login](const ReviewerSuggestion &one) { return isSamePerson(one.login, login); });
    if (known == suggestions.end())
        suggestions.append({login, score, why});
    else
        *known = {known->login, known->score + score, joinClauses({why, known->why})};
}

} // namespace

QList<ReviewerSuggestion> suggestReviewers(const PullDetail &detail, const QList<SummaryPtr> &rows,
                                           const CodeOwners &owners)
{
    const PullRequest &pull = detail.pull;
    QList<ReviewerSuggestion> suggestions =
        historyOf(rows, pull.number)
            .suggest({.title = pull.title, .author = pull.author, .files = pull.files}, 4 * mostSuggestions);

    const QStringList files = pull.files.mid(0, mostOwnedFiles);
    QMap<QString, QStringList> owned;
    for (const QString &path : files) {
        for (const QString &owner : owners.ownersOf(path))
            owned[owner] << path;
    }
    for (auto owner = owned.cbegin(); owner != owned.cend(); ++owner) {
        favour(suggestions, owner.key(), ownerScore * double(owner->size()) / double(files.size()),
               Tr::tr("owns `%1` in CODEOWNERS").arg(owner->first()));
    }
    QStringList gatekeepers;
    for (const JudgedCheck &judged : detail.findings.checks) {
        for (const QStringList &group : judged.awaitsApproval ? judged.approvers : QList<QStringList>())
            gatekeepers << group;
    }
    gatekeepers.removeDuplicates();
    for (const QString &login : std::as_const(gatekeepers))
        favour(suggestions, login, gateScore, Tr::tr("can open the approval gate"));

    QStringList needless = detail.summary.approvers + QStringList{pull.author};
    for (const ReviewRequest &request : pull.requests)
        needless << request.name;
    suggestions.removeIf(
        [&needless](const ReviewerSuggestion &one) { return needless.contains(one.login, Qt::CaseInsensitive); });
    std::ranges::stable_sort(suggestions, std::greater(), &ReviewerSuggestion::score);
    suggestions = suggestions.mid(0, mostSuggestions);

    QHash<QString, int> loads;
    for (const SummaryPtr &row : rows) {
        for (const QString &name : row->state == PullState::Open && !row->draft ? row->requested : QStringList())
            ++loads[name.toLower()];
    }
    for (ReviewerSuggestion &one : suggestions) {
        const int load = loads.value(one.login.toLower());
        one.why = joinClauses(
            {one.why, load == 0 ? Tr::tr("no review waiting") : Tr::tr("%Ln reviews waiting", nullptr, load)});
    }
    return suggestions;
}

} // namespace prdesk
