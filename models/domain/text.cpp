#include "domain/text.h"

#include "domain/tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>
#include <vector>

namespace prdesk {
namespace {

bool isControl(QChar character)
{
    const char16_t code = character.unicode();
    return code < 0x20 || (code >= 0x7f && code <= 0x9f) || (code >= 0x2028 && code <= 0x202e)
           || (code >= 0x2066 && code <= 0x2069) || code == 0x200e || code == 0x200f || code == 0x061c;
}

qsizetype editDistance(const QString &from, const QString &to)
{
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar character : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype column = 1; column <= to.size(); ++column) {
            const qsizetype replaced = diagonal + (character == to[column - 1] ? 0 : 1);
            diagonal = std::exchange(row[column], std::min({row[column] + 1, row[column - 1] + 1, replaced}));
        }
    }
    return row.back();
}

} // namespace

QString inertText(QStringView text)
{
    static const QRegularExpression escapes(uR"(\e(?:\[[0-?]*[ -/]*[@-~]|\][^\a\e\n]*(?:\a|\e\\)))"_s);
    QString clean = text.toString();
    if (clean.contains(u'\x1b'))
        clean.remove(escapes);
    clean.removeIf([](QChar character) { return isControl(character) && character != u'\n' && character != u'\t'; });
    return clean;
}

QString inertLine(QStringView text)
{
    if (std::none_of(text.begin(), text.end(), isControl))
        return text.toString();
    return inertText(text).replace(u'\n', u' ').replace(u'\t', u' ');
}

QString nearest(const QString &word, const QStringList &candidates)
{
    constexpr qsizetype longestWord = 200;
    const QString folded = word.left(longestWord).toCaseFolded();
    QString best;
    qsizetype fewest = std::numeric_limits<qsizetype>::max();
    for (const QString &candidate : candidates) {
        if (const qsizetype edits = editDistance(folded, candidate.toCaseFolded()); edits < fewest) {
            fewest = edits;
            best = candidate;
        }
    }
    return best;
}

QString isoTime(const QDateTime &time)
{
    return time.toUTC().toString(Qt::ISODate);
}

QString shortSpan(qint64 seconds)
{
    const qint64 minutes = std::max<qint64>(seconds, 0) / 60;
    const qint64 days = minutes / (24 * 60);
    if (minutes < 60)
        return Tr::tr("%1 min").arg(minutes);
    if (days < 1)
        return Tr::tr("%1 h").arg(minutes / 60);
    if (days < 60)
        return Tr::tr("%1 d").arg(days);
    return days < 730 ? Tr::tr("%1 mo").arg(days / 30) : Tr::tr("%1 y").arg(days / 365);
}

QString timeAgo(const QDateTime &time, const QDateTime &now)
{
    const qint64 seconds = time.secsTo(now);
    return seconds < 60 ? Tr::tr("just now") : Tr::tr("%1 ago").arg(shortSpan(seconds));
}

} // namespace prdesk
