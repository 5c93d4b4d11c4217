#include "rules/notes/reverts.h"

#include "domain/profile/notessettings.h"
#include "domain/tr.h"
#include "rules/notes/commits.h"
#include "rules/notes/titles.h"

#include <QRegularExpression>

#include <algorithm>

namespace prdesk {
namespace {

constexpr auto revertPatternOptions = QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption;

/// `#7`, `owner/repo#7`, a link, `PR7` or `pull/7`. Each form captures the repository, if any, and then the number.
QString pullReference()
{
    return uR"((?|(?:(?<![\w./-])([\w.-]+/[\w.-]+))?#(\d{1,9})|https?://[^/\s]+/([\w.-]+/[\w.-]+)/pull/(\d{1,9}))"
           uR"(|()\b(?:pr|gh|pull(?: request)?)[ /_-]?#?(\d{1,9})\b))"_s;
}

QList<int> referencedPulls(const QString &text, const RepoId &repo)
{
    static const QRegularExpression reference(pullReference(), QRegularExpression::CaseInsensitiveOption);
    QList<int> numbers;
    for (const QRegularExpressionMatch &match : reference.globalMatch(text)) {
        const QString name = match.captured(1);
        if (name.isEmpty() || name.compare(repo.fullName(), Qt::CaseInsensitive) == 0)
            numbers.append(match.captured(2).toInt());
    }
    return numbers;
}

QString referenceList()
{
    return uR"((?:(?:the )?(?:changes?|commits?) (?:of|from|in) )?(?:(?:prs?|commits?)[ :：]{0,3})??)"
           uR"((?<list>(?:\[?%1(?:\]\([^)\s]*\))?(?:[ ,，、&和+/]|and){0,6}){1,50}))"_s.arg(pullReference());
}

QString revertVerb()
{
    return uR"((?:revert(?:s|ed|ing)?|back(?:s|ing)? ?out|roll(?:s|ing)? ?back|undo(?:es)?|回滚|回退|撤销)(?: of)?[ *:：]{0,4})"_s;
}

/// A sentence that opens by naming what it reverts, as the one that GitHub's Revert button writes.
const QRegularExpression &revertSentence()
{
    static const QRegularExpression sentence(
        uR"(^[ *-]{0,4}(?:this (?:pr |pull request |commit |change )?)?%1%2(?<tail>.*))"_s.arg(revertVerb(),
                                                                                               referenceList()),
        revertPatternOptions);
    return sentence;
}

/// What a body names in a list under "Reverts these:", or else in the middle of a sentence.
QList<int> looselyRevertedPulls(const QString &body, const RepoId &repo)
{
    static const QRegularExpression list(
        uR"(%1[^\n#]{0,30}[:：]\s*\n((?: *(?:[-*]|\d+\.) .*\n?){1,50}))"_s.arg(revertVerb()), revertPatternOptions);
    static const QRegularExpression sentence(
        uR"((?<!not |n't |also |than |of |不)%1%2)"_s.arg(revertVerb(), referenceList()), revertPatternOptions);
    QList<int> numbers;
    for (const QString &item : list.match(body).captured(1).split(u'\n'))
        numbers += referencedPulls(item, repo).mid(0, 1);
    return numbers.isEmpty() ? referencedPulls(sentence.match(body).captured(u"list"), repo) : numbers;
}

/// Without a leading `fix(scope): `, `net/ipv4: ` or emoji.
QString withoutCommitType(const QString &title)
{
    static const QRegularExpression type(uR"(^(?:[\w/,.-]+(?:\([^()]*\))?!?: +|:\w+: *|[\p{So}\x{fe0f}]+ *))"_s);
    return QString(title).remove(type);
}

QString withoutNumbers(const QString &title)
{
    static const QRegularExpression numbers(uR"((?: *\(#\d+\)){1,8}$)"_s);
    return title.trimmed().remove(numbers);
}

/// What follows the word by which a title matches; nothing if it does not.
std::optional<QString> textAfter(const QRegularExpression &pattern, const QString &title)
{
    static const QRegularExpression punctuation(uR"(^(?:(?:\([^()]*\))?!?:|：| -(?= )|[-_](?=\d)| of\b)?\s*)"_s);
    const TaggedTitle tagged = splitTags(title);
    for (const QString &text : {tagged.rest, withoutCommitType(tagged.rest)}) {
        if (const QRegularExpressionMatch match = pattern.match(text); match.hasMatch())
            return text.mid(match.capturedEnd()).remove(punctuation);
    }
    const auto matches = [&](const QString &tag) { return pattern.match(tag).hasMatch(); };
    return std::ranges::any_of(tagged.tags, matches) ? std::optional(tagged.rest) : std::nullopt;
}

/// From the first quotation mark to the last, or to the end if it is never closed.
std::optional<QString> quotedIn(const QString &text)
{
    static const QRegularExpression quotation(uR"((?|["“](.+)["”]|^['‘](.+)['’]|^`(.+)`$|^「(.+)」|["“](.+)))"_s);
    const QRegularExpressionMatch match = quotation.match(text);
    return match.hasMatch() ? std::optional(match.captured(1).trimmed()) : std::nullopt;
}

RevertedTitle revertedTitle(const QString &text)
{
    return {text, pullInHeadline(text)};
}

QStringList capturedIn(const QRegularExpression &pattern, const QString &text)
{
    QStringList found;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text))
        found.append(match.captured(1));
    return found;
}

/// The pull requests that a title names right after its "Revert".
QList<int> leadingPulls(const QString &subject, const RepoId &repo)
{
    static const QRegularExpression references(u'^' + referenceList(), revertPatternOptions);
    // Digits alone may be a count, unless they are all that there is, or open the name of a revert's branch.
    static const QRegularExpression bare(
        uR"(^(?:(?:prs?|pull requests?)[ :]*)?(?:#?\d{1,9}\b(?:[ ,，、&和]|and){0,6}){1,50}\.?$|^\d{4,9}(?=[ _-][a-z]))"_s,
        revertPatternOptions);
    static const QRegularExpression digits(uR"((\d+))"_s);
    QList<int> numbers;
    for (const QString &number : capturedIn(digits, bare.match(subject).captured()))
        numbers.append(number.toInt());
    return numbers.isEmpty() ? referencedPulls(references.match(subject).captured(u"list"), repo) : numbers;
}

/// Adds the titles that stand after the "Revert".
void readRevertedTitles(RevertClaim &claim, const QString &subject, const RepoId &repo)
{
    static const QRegularExpression between(uR"(["”](?:\s*(?:[&,+，、和]|and)){1,2}\s*["“])"_s);
    static const QRegularExpression firstQuotation(uR"(^["“]([^"“”]+)["”] (?:for|because|since|as|to|due)\b)"_s);
    // In "the workaround for #7" the number is not what is undone.
    static const QRegularExpression lastNumber(
        uR"((?:["”] (?:from |in )?|\b(?!(?:for|from|in|of|to|by|on|see|after|fix|fixes|issue|pr) )\w+ )\(?%1\)?$)"_s
            .arg(pullReference()),
        revertPatternOptions);
    const QString cited = quotedIn(subject).value_or(subject);
    claim.readings = {revertedTitle(cited)};
    if (const QStringList parts = cited.split(between); parts.size() > 1) {
        claim.readings.first().pull = 0;
        for (const QString &part : parts)
            claim.parts.append(revertedTitle(part));
        return;
    }
    for (const QString &title : capturedIn(firstQuotation, subject))
        claim.readings.prepend(revertedTitle(title));
    // A headline's own number is no target either.
    for (const int number : referencedPulls(lastNumber.match(withoutNumbers(subject)).captured(), repo))
        claim.readings.append({{}, number});
}

/// Adds what the title says after its "Revert", and what the body says that counts only under such a title.
void readRevertSubject(RevertClaim &claim, QString subject, const QString &body, const RepoId &repo)
{
    static const QRegularExpression leadingDiffs(uR"(^(?:D\d+\b(?:[ ,&]|and){0,6})+[:：]? *)"_s);
    static const QRegularExpression diff(uR"(\b(D\d+))"_s);
    static const QRegularExpression original(uR"(^Original Phabricator Diff: *(D\d+))"_s, revertPatternOptions);
    static const QRegularExpression leadingOid(uR"(^(?:commit |changeset )?((?=[a-f]*\d)[0-9a-f]{7,64})\b)"_s);
    static const QRegularExpression bodyOid(
        uR"((?:^Refs: *|^(?:this )?%1(?:commits?\s+|changeset )?|\G(?!\A)(?:,? and |, *))([0-9a-f]{7,64})\b)"_s.arg(
            revertVerb()),
        revertPatternOptions);

    if (claim.pulls.isEmpty())
        claim.pulls = leadingPulls(subject, repo);
    claim.oids += revertedOidsIn(body) + capturedIn(bodyOid, body) + capturedIn(leadingOid, subject);
    if (const QRegularExpressionMatch diffs = leadingDiffs.match(subject); diffs.hasMatch()) {
        claim.diffs = capturedIn(diff, diffs.captured());
        subject = subject.mid(diffs.capturedEnd());
        // The body spells each out: "D123: Its title (#7)".
        for (const QString &id : std::as_const(claim.diffs)) {
            const QRegularExpression line(uR"(^%1: *(.+?)\s*$)"_s.arg(id), revertPatternOptions);
            for (const QString &title : capturedIn(line, body).mid(0, 1))
                claim.parts.append(revertedTitle(title));
        }
    }
    claim.diffs += capturedIn(original, body);
    claim.oids.removeDuplicates();
    claim.diffs.removeDuplicates();
    readRevertedTitles(claim, subject, repo);
    if (claim.pulls.isEmpty() && claim.oids.isEmpty() && claim.diffs.isEmpty() && !quotedIn(subject))
        claim.pulls = looselyRevertedPulls(body, repo);
}

} // namespace

std::optional<RevertClaim> readRevert(const QString &title, const QString &body, const QStringList &oids,
                                      const RepoId &repo, const NotesSettings &settings)
{
    static const QRegularExpression quotation(uR"(["“].+["”]|["“].+)"_s);
    static const QRegularExpression partly(uR"(^.{0,40}(?:revert|回滚|回退|撤销).{0,20})"_s, revertPatternOptions);
    static const QRegularExpression citing(uR"(^\W*(?:revert\w*(?:\(.*\))?|revert D\d+):.*)"_s, revertPatternOptions);
    const std::optional<QString> relanded = textAfter(settings.relandTitle, title);
    const std::optional<QString> subject = relanded ? relanded : textAfter(settings.revertTitle, title);
    if (!subject && body.isEmpty() && oids.isEmpty())
        return std::nullopt;
    // After "revert:" or "Revert D123:" comes another change's title, which may well hold "some" or "part".
    const QString ownWords = QString(title).remove(quotation).section(
        u": "_s, 0, readsAsRevert(title.section(u':', 0, 0), settings) ? 0 : -1);
    const QString opening = subject.value_or(QString()).left(12).remove(quotation);
    if (settings.partialRevert.match(ownWords).hasMatch() || settings.partialRevert.match(opening).capturedStart() == 0)
        return std::nullopt;

    RevertClaim claim{.oids = oids, .relands = relanded.has_value()};
    for (const QRegularExpressionMatch &match : revertSentence().globalMatch(body)) {
        const QString tail = match.captured(u"tail").trimmed();
        if (settings.partialRevert.match(tail.left(12)).hasMatch())
            return std::nullopt;
        // Under another title, "Reverts #7 and adds a lock" is a change in its own right.
        if (subject || tail.size() <= 1)
            claim.pulls += referencedPulls(match.captured(u"list"), repo);
    }
    if (!subject)
        return claim.pulls.isEmpty() && oids.isEmpty() ? std::nullopt : std::optional(claim);
    if (claim.pulls.isEmpty()
        && settings.partialRevert.match(partly.match(body).captured().remove(quotation).remove(citing)).hasMatch())
        return std::nullopt;
    readRevertSubject(claim, *subject, body, repo);
    return claim;
}

bool readsAsRevert(const QString &title, const NotesSettings &settings)
{
    return textAfter(settings.revertTitle, title).has_value();
}

QString withoutDoubleReverts(const QString &title, const NotesSettings &settings)
{
    const auto inside = [&](const QString &text) -> std::optional<QString> {
        const std::optional<QString> subject = textAfter(settings.revertTitle, text);
        if (!subject || subject->isEmpty())
            return std::nullopt;
        const bool opensWithQuote = QStringView(u"\"“'‘`「").contains(subject->front());
        // "Rollback support for transactions" and "Revert to the old allocator" name no other change.
        static const QRegularExpression naming(uR"(revert\w*\b(?! to\b))"_s, revertPatternOptions);
        if (!opensWithQuote && !text.contains(naming))
            return std::nullopt;
        return withoutNumbers(opensWithQuote ? quotedIn(*subject).value_or(*subject) : *subject);
    };
    QString plain = title;
    for (std::optional<QString> once = inside(plain); once; once = inside(plain)) {
        const std::optional<QString> twice = inside(*once);
        if (!twice || twice->isEmpty() || twice->size() >= plain.size())
            break;
        plain = *twice;
    }
    return plain;
}

bool citesTitle(const QString &cited, const QString &title)
{
    constexpr qsizetype shortestCutTitle = 20;
    static const QRegularExpression cut(uR"(\s*(?:…|\.\.\.)$)"_s);
    const QString wanted = withoutNumbers(cited).remove(cut);
    if (wanted.isEmpty() || !title.contains(wanted, Qt::CaseInsensitive))
        return false;
    const bool wasCut = wanted.size() >= shortestCutTitle && cited.contains(cut);
    const QString whole = withoutNumbers(title);
    const QString untagged = splitTags(whole).rest;
    return std::ranges::any_of(QStringList{whole, untagged, withoutCommitType(untagged)}, [&](const QString &form) {
        return form.startsWith(wanted, Qt::CaseInsensitive) && (wasCut || form.size() == wanted.size());
    });
}

} // namespace prdesk
