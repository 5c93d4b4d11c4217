#include "rules/notes/attribution.h"

#include "domain/tr.h"
#include "rules/notes/reverts.h"

#include <QRegularExpression>
#include <QSet>

#include <cstdlib>

namespace prdesk {
namespace {

/// How long a bot may take to close a pull request that it has landed.
constexpr qint64 secondsToClose = 600;

QSet<QString> headlineWords(const QString &title)
{
    static const QRegularExpression word(uR"(\(#\d+\)(*SKIP)(*F)|\p{Han}|[^\W_\p{Han}]+)"_s,
                                         QRegularExpression::UseUnicodePropertiesOption);
    QSet<QString> words;
    for (const QRegularExpressionMatch &match : word.globalMatch(title.toLower()))
        words.insert(match.captured());
    return words;
}

/// Titles are touched up after a merge, and picks gain a tag, so most words are enough.
bool titlesAgree(const QString &headline, const QString &title)
{
    const QSet<QString> one = headlineWords(headline);
    const QSet<QString> other = headlineWords(title);
    return 4 * (one & other).size() > one.size() + other.size();
}

bool bearsOut(const RangeCommit &commit, const PullSummary &pull, const NotesSettings &settings)
{
    if (pull.state == PullState::Closed && commit.at.isValid()
        && std::abs(commit.at.secsTo(pull.closedAt)) <= secondsToClose)
        return true;
    // `Back out "A (#9)` ends in the number of what it undoes.
    if (readsAsRevert(commit.headline, settings) && !readsAsRevert(pull.title, settings))
        return false;
    return !commit.resolves.isEmpty() || titlesAgree(commit.headline, pull.title);
}

} // namespace

int claimedPull(const RangeCommit &commit, const RepoId &repo)
{
    if (commit.resolves.isEmpty())
        return pullInHeadline(commit.headline);
    const bool own = commit.resolves.section(u'#', 0, 0).compare(repo.fullName(), Qt::CaseInsensitive) == 0;
    return own ? commit.resolves.section(u'#', 1).toInt() : 0;
}

bool isMergeOf(const RangeCommit &commit, const PullSummary &pull)
{
    return pull.state == PullState::Merged && commit.at.isValid() && std::abs(commit.at.secsTo(pull.closedAt)) <= 10;
}

void believeClaims(CommitRange &range, const QDateTime &fromTime, const QHash<int, SummaryPtr> &pulls,
                   const RepoId &repo, const NotesSettings &settings)
{
    QSet<int> placed;
    for (const RangeCommit &commit : std::as_const(range.commits))
        placed.insert(commit.pull);
    QHash<QString, int> pullOfHeadline;
    for (RangeCommit &commit : range.commits) {
        if (const SummaryPtr pull = pulls.value(claimedPull(commit, repo)); pull && commit.pull == 0) {
            // Under another title it can still be a pick, or a bot's landing, of what the last release lacks.
            const bool awaited = pull->state == PullState::Merged && !placed.contains(pull->number)
                                 && pull->closedAt > fromTime && pull->closedAt <= commit.at.addSecs(secondsToClose);
            if (bearsOut(commit, *pull, settings) || (awaited && !readsAsRevert(commit.headline, settings)))
                commit.pull = pull->number;
        }
        pullOfHeadline.insert(commit.headline, commit.pull);
    }
    for (RangeCommit &commit : range.shipped) {
        const SummaryPtr pull = pulls.value(claimedPull(commit, repo));
        if (pull && commit.pull == 0
            && (bearsOut(commit, *pull, settings) || pullOfHeadline.value(commit.headline) == pull->number))
            commit.pull = pull->number;
    }
}

} // namespace prdesk
