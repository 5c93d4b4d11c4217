#include "rules/notes/reverts.h"

#include "domain/profile/notessettings.h"
#include "domain/tr.h"
#include "rules/notes/commits.h"
#include "rules/notes/titles.h"

#include <algorithm>

namespace prdesk {
namespace {

/// `#7`, `owner/repo#7` or a link. It captures the repository from either form, then the number.
QString pullReference()
{
    return uR"((?:(?<![\w./-])([\w.-]+/[\w.-]+))?#(\d{1,9})|https?://[^/\s]+/([\w.-]+/[\w.-]+)/pull/(\d{1,9}))"_s;
}

QList<int> referencedPulls(const QString &text, const RepoId &repo)
{
    static const QRegularExpression reference(u"(?|"_s + pullReference() + u')');
    QList<int> numbers;
    for (const QRegularExpressionMatch &match : reference.globalMatch(text)) {
        const QString name = match.captured(1);
        if (name.isEmpty() || name.compare(repo.fullName(), Qt::CaseInsensitive) == 0)
            numbers.append(match.captured(2).toInt());
    }
    return numbers;
}

bool titleSays(const QRegularExpression &pattern, const TaggedTitle &title)
{
    const auto matches = [&](const QString &text) { return pattern.match(text).hasMatch(); };
    return matches(title.rest) || std::ranges::any_of(title.tags, matches);
}

/// A sentence that opens by naming what it reverts, as the one that GitHub's Revert button writes.
const QRegularExpression &revertSentence()
{
    static const QRegularExpression sentence(
        uR"(^[ *-]{0,4}(?:this (?:pr |pull request )?)?(?:reverts?|回滚|回退|撤销)(?: ?prs?)?[ :：]{0,3})"
        uR"((?<list>(?:(?:%1)(?:[ ,，、&和]|and){0,6}){1,50})(?<tail>.*))"_s.arg(pullReference()),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    return sentence;
}

} // namespace

std::optional<RevertClaim> readRevert(const QString &title, const QString &body, const QStringList &oids,
                                      const RepoId &repo, const NotesSettings &settings)
{
    static const QRegularExpression quotation(uR"(["“](.+)["”])"_s);
    static const QRegularExpression partly(uR"(^.{0,40}(?:revert|回滚|回退|撤销).{0,20})"_s,
                                           QRegularExpression::CaseInsensitiveOption
                                               | QRegularExpression::MultilineOption);
    const TaggedTitle tagged = splitTags(title);
    const bool titled = titleSays(settings.revertTitle, tagged);
    if (!titled && body.isEmpty() && oids.isEmpty())
        return std::nullopt;
    const QString ownWords = QString(title).remove(quotation);
    if (titleSays(settings.relandTitle, tagged) || settings.partialRevert.match(ownWords).hasMatch())
        return std::nullopt;

    RevertClaim claim;
    for (const QRegularExpressionMatch &match : revertSentence().globalMatch(body)) {
        const QString tail = match.captured(u"tail").trimmed();
        if (settings.partialRevert.match(tail.left(12)).hasMatch())
            return std::nullopt;
        // Under another title, "Reverts #7 and adds a lock" is a change in its own right.
        if (titled || tail.size() <= 1)
            claim.pulls += referencedPulls(match.captured(u"list"), repo);
    }
    if (!titled) {
        claim.oids = oids;
        return claim.pulls.isEmpty() && oids.isEmpty() ? std::nullopt : std::optional(claim);
    }
    if (claim.pulls.isEmpty()
        && settings.partialRevert.match(partly.match(body).captured().remove(quotation)).hasMatch())
        return std::nullopt;

    claim.oids = oids + revertedOidsIn(body);
    const QRegularExpressionMatch quoted = quotation.match(tagged.rest);
    claim.title = quoted.hasMatch() ? quoted.captured(1) : QString(tagged.rest).remove(settings.revertTitle);
    if (claim.pulls.isEmpty() && quoted.hasMatch() && pullInHeadline(claim.title) != 0)
        claim.pulls = {pullInHeadline(claim.title)};
    else if (claim.pulls.isEmpty() && !quoted.hasMatch())
        claim.pulls = referencedPulls(revertSentence().match(tagged.rest).captured(u"list"), repo);
    return claim;
}

} // namespace prdesk
