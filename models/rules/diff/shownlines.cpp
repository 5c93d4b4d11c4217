#include "rules/diff/shownlines.h"

#include "domain/tr.h"
#include "rules/diff/wrapping.h"

#include <dtl/dtl.hpp>

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

namespace prdesk {
namespace {

using LineKind = DiffLine::Kind;
using PatchLines = std::span<const DiffLine>;

/// How many lines of context GitHub puts after a change, unless the file ends there.
constexpr int patchContext = 3;
/// Larger changes are shown with their white space, since comparing them could take seconds.
constexpr size_t mostRealignedLines = 2000;
/// How far ahead the new version of a removed line is looked for.
constexpr qsizetype partnerReach = 8;

template<typename Lines>
qsizetype endOfRun(const Lines &lines, qsizetype from, LineKind kind)
{
    while (from < lines.size() && lines[from].kind == kind)
        ++from;
    return from;
}

std::vector<QString> squeezedLines(PatchLines lines)
{
    std::vector<QString> texts;
    for (const DiffLine &line : lines)
        texts.push_back(line.text.simplified().remove(u' '));
    return texts;
}

/// Lines that differ only in white space become context.
QList<DiffLine> realigned(PatchLines removed, PatchLines added)
{
    dtl::Diff<QString> diff(squeezedLines(removed), squeezedLines(added));
    diff.compose();
    QList<DiffLine> lines;
    QList<DiffLine> additions;
    auto before = removed.begin();
    auto after = added.begin();
    for (const auto &[text, edit] : diff.getSes().getSequence()) {
        if (edit.type == dtl::SES_DELETE) {
            lines << *before++;
        } else if (edit.type == dtl::SES_ADD) {
            additions << *after++;
        } else {
            lines << std::exchange(additions, {})
                  << DiffLine{LineKind::Context, before++->oldNumber, after->newNumber, after->text};
            ++after;
        }
    }
    return lines + additions;
}

QList<DiffLine> withoutSpaceChanges(const QList<DiffLine> &patch)
{
    QList<DiffLine> lines;
    for (qsizetype start = 0; start < patch.size();) {
        const qsizetype middle = endOfRun(patch, start, LineKind::Removed);
        const qsizetype end = std::max(endOfRun(patch, middle, LineKind::Added), start + 1);
        const PatchLines run = PatchLines(patch).subspan(start, end - start);
        if (start < middle && middle < end && run.size() <= mostRealignedLines)
            lines += realigned(run.first(middle - start), run.last(end - middle));
        else
            lines += patch.sliced(start, end - start);
        start = end;
    }
    return lines;
}

/// By how they start and end, which is quick enough for every line of a huge diff.
bool seemVersions(QStringView before, QStringView after)
{
    const qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    const qsizetype tail =
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin();
    return 3 * (head + tail) > std::max(before.size(), after.size());
}

void pairReplacedLines(QList<ShownLine> &lines)
{
    for (qsizetype start = 0; start < lines.size();) {
        const qsizetype middle = endOfRun(lines, start, LineKind::Removed);
        const qsizetype end = endOfRun(lines, middle, LineKind::Added);
        const bool even = middle - start == end - middle;
        for (qsizetype removed = start, free = middle; removed < middle; ++removed) {
            for (qsizetype added = free; added < std::min(end, free + partnerReach); ++added) {
                if (even
                    || seemVersions(QStringView(lines[removed].text).trimmed(),
                                    QStringView(lines[added].text).trimmed())) {
                    lines[removed].partner = int(added);
                    lines[added].partner = int(removed);
                    free = added + 1;
                    break;
                }
            }
        }
        start = std::max(end, start + 1);
    }
}

/// Scans the old and the new text apart, since a change may open or close a comment in only one.
void scanLines(QList<ShownLine> &lines, const QString &path)
{
    const CodeScanner fresh(path);
    CodeScanner before = fresh;
    CodeScanner after = fresh;
    for (ShownLine &line : lines) {
        if (line.kind == LineKind::Hunk)
            before = after = fresh;
        line.scanner = line.newNumber > 0 ? after : before;
        if (line.oldNumber > 0)
            before.skip(line.text);
        if (line.newNumber > 0)
            after.skip(line.text);
    }
}

/// Adds those of the unchanged lines in `gap` that are revealed, and a Hunk for each stretch of the others.
void fillGap(QList<ShownLine> &lines, LineRange gap, int oldShift, const QString &heading,
             const Surroundings &surroundings)
{
    const auto hide = [&lines](LineRange range) {
        lines.append(ShownLine{{.kind = LineKind::Hunk}});
        lines.last().hidden = range;
    };
    const qsizetype before = lines.size();
    if (!surroundings.text && gap.first <= gap.last)
        hide(gap);
    const int last = surroundings.text ? std::min(gap.last, int(surroundings.text->size())) : 0;
    for (int number = gap.first; number <= last; ++number) {
        const auto holds = [number](LineRange range) { return range.first <= number && number <= range.last; };
        if (std::ranges::any_of(surroundings.revealed, holds))
            lines.append(ShownLine{{LineKind::Context, number + oldShift, number, surroundings.text->at(number - 1)}});
        else if (lines.size() > before && lines.last().kind == LineKind::Hunk)
            lines.last().hidden.last = number;
        else
            hide({number, number});
    }
    if (lines.size() > before && lines.last().kind == LineKind::Hunk)
        lines.last().text = heading.section(u"@@"_s, 2).trimmed();
}

} // namespace

QList<ShownLine> shownLines(const QString &path, const QList<DiffLine> &patch, const Surroundings &surroundings,
                            WhiteSpace whiteSpace)
{
    const QList<DiffLine> source = whiteSpace == WhiteSpace::Ignore ? withoutSpaceChanges(patch) : patch;
    QList<ShownLine> lines;
    lines.reserve(source.size() + 1);
    int nextOld = 1;
    int nextNew = 1;
    int hunk = 0;
    for (qsizetype index = 0; index < source.size(); ++index) {
        const DiffLine &line = source[index];
        if (line.kind != LineKind::Hunk) {
            lines.append({line, -1, hunk});
            nextOld = line.oldNumber > 0 ? line.oldNumber + 1 : nextOld;
            nextNew = line.newNumber > 0 ? line.newNumber + 1 : nextNew;
            continue;
        }
        const DiffLine first = source.value(index + 1);
        const int skipped = std::max(first.newNumber > 0 ? first.newNumber - nextNew : first.oldNumber - nextOld, 0);
        fillGap(lines, {nextNew, nextNew + skipped - 1}, nextOld - nextNew, line.text, surroundings);
        nextOld += skipped;
        nextNew += skipped;
        ++hunk;
    }
    const bool mayGoOn =
        patch.size() > patchContext && endOfRun(patch, patch.size() - patchContext, LineKind::Context) == patch.size();
    if (surroundings.text || mayGoOn)
        fillGap(lines, {nextNew, WholeFile.last}, nextOld - nextNew, {}, surroundings);
    pairReplacedLines(lines);
    scanLines(lines, path);
    return lines;
}

QString visibleLine(const QList<ShownLine> &lines, int index)
{
    const ShownLine &line = lines[index];
    QString code = visibleCode(line.text);
    if (line.end == DiffLine::End::None && line.isChange())
        code += u' ' + Tr::tr("[no newline at the end]");
    else if (line.end == DiffLine::End::CrLf && line.partner >= 0 && lines[line.partner].end == DiffLine::End::Lf)
        code += u" [CRLF]"_s;
    return code;
}

std::optional<CommentedLines> commentedLines(const QList<ShownLine> &selected)
{
    const auto has = [&selected](LineKind kind) {
        return std::ranges::find(selected, kind, &ShownLine::kind) != selected.end();
    };
    CommentedLines lines{.onOldSide = has(LineKind::Removed) && !has(LineKind::Added)};
    for (const ShownLine &line : selected) {
        if (line.hunk < 0 || line.hunk != selected.first().hunk)
            return std::nullopt;
        if (const int number = lines.onOldSide ? line.oldNumber : line.newNumber; number > 0)
            lines.range = {lines.range.first > 0 ? lines.range.first : number, number};
    }
    return lines.range.first == 0 ? std::nullopt : std::optional(lines);
}

} // namespace prdesk
