#include "rules/notes/commits.h"

#include "domain/text.h"
#include "domain/tr.h"

#include <QRegularExpression>

namespace prdesk {
namespace {

QStringList capturedOids(const QRegularExpression &pattern, const QString &text)
{
    QStringList oids;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text))
        oids.append(match.captured(1));
    return oids;
}

} // namespace

RangeCommit readCommitMessage(const QString &message)
{
    static const QRegularExpression picked(uR"(cherry picked from commit ([0-9a-f]{7,64}))"_s);
    static const QRegularExpression named(uR"(\(#(\d{1,9})\)(?=(?: *\(#\d+\)){0,8}\s*$))"_s,
                                          QRegularExpression::MultilineOption);
    static const QRegularExpression trailer(
        uR"(^(?:Pull[ -]Request(?: resolved)?|PR-URL): *https?://[^/\s]+/([\w.-]+/[\w.-]+)/pull/(\d{1,9}))"_s,
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression diff(uR"(^Differential Revision:.*?\b(D\d+))"_s,
                                         QRegularExpression::MultilineOption);
    static const QRegularExpression reverting(u"revert|back ?out|roll ?back|回滚|回退|撤销"_s,
                                              QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestBody = 4000;
    RangeCommit commit;
    commit.headline = inertLine(message.section(u'\n', 0, 0)).trimmed();
    commit.revertedOids = revertedOidsIn(message);
    commit.pickedOids = capturedOids(picked, message);
    for (const QRegularExpressionMatch &match : named.globalMatch(message))
        commit.namedPulls.append(match.captured(1).toInt());
    // A re-land may quote the original's message, trailers and all; its own come last.
    for (const QRegularExpressionMatch &match : trailer.globalMatch(message))
        commit.resolves = match.captured(1) + u'#' + match.captured(2);
    for (const QRegularExpressionMatch &match : diff.globalMatch(message))
        commit.diff = match.captured(1);
    if (message.contains(reverting))
        commit.body = message.section(u'\n', 1).left(longestBody);
    return commit;
}

int pullInHeadline(const QString &headline)
{
    static const QRegularExpression number(uR"((?|^Merge pull request #(\d{1,9}) |\(#(\d{1,9})\)$))"_s);
    return number.match(headline).captured(1).toInt();
}

QStringList revertedOidsIn(const QString &text)
{
    static const QRegularExpression reverted(uR"([Tt]his reverts commit\s+([0-9a-f]{7,64}))"_s);
    return capturedOids(reverted, text);
}

} // namespace prdesk
