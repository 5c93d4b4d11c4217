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
    RangeCommit commit;
    commit.headline = inertLine(message.section(u'\n', 0, 0)).trimmed();
    commit.revertedOids = revertedOidsIn(message);
    commit.pickedOids = capturedOids(picked, message);
    for (const QRegularExpressionMatch &match : named.globalMatch(message))
        commit.namedPulls.append(match.captured(1).toInt());
    return commit;
}

int pullInHeadline(const QString &headline)
{
    static const QRegularExpression number(uR"((?|^Merge pull request #(\d{1,9}) |\(#(\d{1,9})\)$))"_s);
    return number.match(headline).captured(1).toInt();
}

QStringList revertedOidsIn(const QString &text)
{
    static const QRegularExpression reverted(uR"(This reverts commit\s+([0-9a-f]{7,64}))"_s);
    return capturedOids(reverted, text);
}

} // namespace prdesk
