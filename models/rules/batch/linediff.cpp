#include "rules/batch/linediff.h"

#include "domain/tr.h"

#include <algorithm>
#include <vector>

namespace prdesk {

namespace {

using LineChange = BodyLine::Change;

QStringList splitBody(QString body)
{
    return body.isEmpty() ? QStringList() : body.replace(u"\r\n"_s, u"\n"_s).split(u'\n');
}

/// By the longest common subsequence, unless the table for it would be huge.
QList<BodyLine> alignLines(const QStringList &old, const QStringList &fresh)
{
    constexpr qsizetype maxCells = 1'000'000;
    const qsizetype width = fresh.size() + 1;
    const bool affordable = (old.size() + 1) * width <= maxCells;
    std::vector<int> common(affordable ? (old.size() + 1) * width : 0);
    const auto at = [&](qsizetype i, qsizetype j) { return affordable ? common[i * width + j] : 0; };
    for (qsizetype i = old.size() - 1; affordable && i >= 0; --i) {
        for (qsizetype j = fresh.size() - 1; j >= 0; --j)
            common[i * width + j] = old[i] == fresh[j] ? at(i + 1, j + 1) + 1 : std::max(at(i + 1, j), at(i, j + 1));
    }

    QList<BodyLine> lines;
    for (qsizetype i = 0, j = 0; i < old.size() || j < fresh.size();) {
        if (i < old.size() && j < fresh.size() && old[i] == fresh[j]) {
            lines.append({LineChange::Kept, old[i++]});
            ++j;
        } else if (j == fresh.size() || (i < old.size() && at(i + 1, j) >= at(i, j + 1))) {
            lines.append({LineChange::Removed, old[i++]});
        } else {
            lines.append({LineChange::Added, fresh[j++]});
        }
    }
    return lines;
}

} // namespace

QString BodyLine::marked() const
{
    if (change == Change::Gap)
        return u"  …"_s;
    return (change == Change::Kept ? u"  "_s : change == Change::Added ? u"+ "_s : u"- "_s) + text;
}

QList<BodyLine> diffBodies(const QString &before, const QString &after)
{
    constexpr qsizetype context = 2;
    QStringList old = splitBody(before);
    QStringList fresh = splitBody(after);
    // Fixes are near the top, so leaving out the common end keeps long bodies cheap.
    QList<BodyLine> tail;
    while (!old.isEmpty() && !fresh.isEmpty() && old.last() == fresh.last()) {
        tail.prepend({LineChange::Kept, old.takeLast()});
        fresh.removeLast();
    }
    const QList<BodyLine> all = alignLines(old, fresh) + tail;

    QList<BodyLine> shown;
    bool skipped = false;
    for (qsizetype i = 0; i < all.size(); ++i) {
        const auto first = all.begin() + std::max<qsizetype>(0, i - context);
        const auto last = all.begin() + std::min(all.size(), i + context + 1);
        const bool wanted =
            std::any_of(first, last, [](const BodyLine &line) { return line.change != LineChange::Kept; });
        if (wanted && skipped && !shown.isEmpty())
            shown.append({LineChange::Gap});
        if (wanted)
            shown.append(all[i]);
        skipped = !wanted;
    }
    return shown;
}

} // namespace prdesk
