#include "rules/batch/linediff.h"

#include "domain/tr.h"

#include <dtl/dtl.hpp>

#include <algorithm>
#include <utility>
#include <vector>

namespace prdesk {

namespace {

using LineChange = BodyLine::Change;

std::vector<QString> splitBody(QString body)
{
    const QStringList lines = body.isEmpty() ? QStringList() : body.replace(u"\r\n"_s, u"\n"_s).split(u'\n');
    return {lines.begin(), lines.end()};
}

QList<BodyLine> alignLines(const QString &before, const QString &after)
{
    dtl::Diff<QString> diff(splitBody(before), splitBody(after));
    diff.compose();
    QList<BodyLine> lines;
    // Readers expect what a change removes before what it adds.
    QList<BodyLine> added;
    for (const auto &[text, edit] : diff.getSes().getSequence()) {
        if (edit.type == dtl::SES_ADD)
            added.append({LineChange::Added, text});
        else if (edit.type == dtl::SES_DELETE)
            lines.append({LineChange::Removed, text});
        else
            lines << std::exchange(added, {}) << BodyLine{LineChange::Kept, text};
    }
    return lines + added;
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
    const QList<BodyLine> all = alignLines(before, after);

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
