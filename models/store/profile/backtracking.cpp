#include "store/profile/backtracking.h"

#include "domain/tr.h"

#include <QSet>

namespace prdesk {

namespace {

/// Long enough to be out of reach for an exponential search, and short enough for any honest one.
constexpr int repeats = 48;

/// Roughly, a text that this part of a pattern matches.
QString sampleOf(QString pattern)
{
    static const QList<std::pair<QRegularExpression, QString>> steps{
        {QRegularExpression(uR"(\(\?(?:[a-z]*[:)]|P?<\w+>)|\\[bAK]|\{[\d,]*\})"_s), {}},
        {QRegularExpression(uR"(\\[wS]|\[\^[^\]]+\]|(?<!\\)\.)"_s), u"a"_s},
        {QRegularExpression(uR"(\\d)"_s), u"0"_s},
        {QRegularExpression(uR"(\\s)"_s), u" "_s},
        {QRegularExpression(uR"((?<!\\)\[(\\?.)[^\]]*\])"_s), uR"(\1)"_s},
        {QRegularExpression(uR"(\\(.)|[\^$()|?*+])"_s), uR"(\1)"_s}};
    for (const auto &[syntax, text] : steps)
        pattern.replace(syntax, text);
    return pattern;
}

} // namespace

bool backtracksForEver(const QRegularExpression &pattern)
{
    // Only a repeated group can split one text in exponentially many ways.
    static const QRegularExpression repeatedGroup(uR"((?<!\\)(\((?:\\.|[^()\\]|(?1))*+\))(?=[*+{]))"_s);
    const QString source = pattern.pattern();
    const QRegularExpression limited(u"(*LIMIT_MATCH=2000000)"_s + source, pattern.patternOptions());
    for (const QRegularExpressionMatch &group : repeatedGroup.globalMatch(source)) {
        const QString lead = sampleOf(source.first(group.capturedStart()));
        const QString whole = sampleOf(group.captured());
        // PCRE gives up early on a line that lacks a character which the rest needs.
        const QString rest = u"\n\x01"_s + sampleOf(source.sliced(group.capturedEnd()));
        QSet<QString> units{whole};
        for (const QChar character : whole)
            units << character;
        for (const QString &unit : std::as_const(units)) {
            if (!limited.match(lead + unit.repeated(repeats) + rest).isValid())
                return true;
        }
    }
    return false;
}

} // namespace prdesk
