#include "rules/versions/textdiff.h"

#include "domain/tr.h"

#include <QSet>

#include <dtl/dtl.hpp>

#include <algorithm>
#include <vector>

namespace prdesk {

namespace {

constexpr int contextLines = 3;

/// The lines that the other text has too. No other can match, and leaving them out keeps a rewrite cheap.
struct SharedLines
{
    std::vector<QStringView> texts;
    std::vector<int> places;

    SharedLines(const Lines &lines, const Lines &other, int start, int tail)
    {
        const QSet<QStringView> there(other.begin() + start, other.end() - tail);
        for (int place = start; place < lines.size() - tail; ++place) {
            if (there.contains(lines[place])) {
                texts.push_back(lines[place]);
                places.push_back(place);
            }
        }
    }
};

void appendRows(QString &patch, QChar sign, const Lines &lines, int start, int end)
{
    for (int index = start; index < end; ++index) {
        patch.append(sign).append(lines[index]);
        if (!lines[index].endsWith(u'\n'))
            patch += u"\n\\ No newline at end of file\n";
    }
}

/// A side with no lines names the line before.
QString spanText(int start, int end)
{
    return u"%1,%2"_s.arg(end > start ? start + 1 : start).arg(end - start);
}

void writePatch(FileChange &file, const Lines &before, const Lines &after)
{
    const QList<LineEdit> edits = editsBetween(before, after);
    for (auto first = edits.begin(); first != edits.end();) {
        auto last = first;
        while (last + 1 != edits.end() && (last + 1)->oldStart - last->oldEnd <= 2 * contextLines)
            ++last;
        const int above = std::min(contextLines, first->oldStart);
        const int below = std::min(contextLines, int(before.size()) - last->oldEnd);
        int place = first->oldStart - above;
        file.patch += u"@@ -%1 +%2 @@\n"_s.arg(spanText(place, last->oldEnd + below),
                                               spanText(first->newStart - above, last->newEnd + below));
        for (; first <= last; place = first++->oldEnd) {
            appendRows(file.patch, u' ', before, place, first->oldStart);
            appendRows(file.patch, u'-', before, first->oldStart, first->oldEnd);
            appendRows(file.patch, u'+', after, first->newStart, first->newEnd);
            file.deletions += first->oldEnd - first->oldStart;
            file.additions += first->newEnd - first->newStart;
        }
        appendRows(file.patch, u' ', before, place, place + below);
    }
    file.patch.chop(1);
}

} // namespace

Lines splitLines(QStringView text)
{
    Lines lines;
    while (!text.isEmpty()) {
        const qsizetype end = text.indexOf(u'\n');
        lines << (end < 0 ? text : text.first(end + 1));
        text = text.sliced(lines.last().size());
    }
    return lines;
}

QList<LineEdit> editsBetween(const Lines &before, const Lines &after)
{
    const int head =
        int(std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first - before.begin());
    const int tail = int(std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first
                         - before.rbegin());
    const SharedLines old(before, after, head, tail);
    const SharedLines young(after, before, head, tail);
    dtl::Diff<QStringView> diff(old.texts, young.texts);
    diff.compose();

    QList<LineEdit> edits;
    LineEdit open{head, head, head, head};
    const auto closeAt = [&](int oldPlace, int newPlace) {
        if (oldPlace > open.oldStart || newPlace > open.newStart)
            edits.append({open.oldStart, oldPlace, open.newStart, newPlace});
        open = {.oldStart = oldPlace + 1, .newStart = newPlace + 1};
    };
    size_t oldIndex = 0;
    size_t newIndex = 0;
    for (const auto &[text, step] : diff.getSes().getSequence()) {
        if (step.type == dtl::SES_COMMON)
            closeAt(old.places[oldIndex], young.places[newIndex]);
        oldIndex += step.type == dtl::SES_ADD ? 0 : 1;
        newIndex += step.type == dtl::SES_DELETE ? 0 : 1;
    }
    closeAt(int(before.size()) - tail, int(after.size()) - tail);
    return edits;
}

FollowedLines followText(const QString &before, const QString &after, LineRange lines)
{
    FollowedLines followed{lines};
    for (const LineEdit &edit : editsBetween(splitLines(before), splitLines(after))) {
        if (edit.oldStart >= lines.last)
            break;
        const int shift = edit.newEnd - edit.oldEnd;
        followed.lines.last = std::max(lines.last, edit.oldEnd) + shift;
        if (edit.oldEnd < lines.first)
            followed.lines.first = lines.first + shift;
        else if (edit.oldStart < lines.first)
            followed.lines.first = edit.newStart + 1;
        followed.changed = edit.oldEnd >= lines.first;
    }
    return followed;
}

NotedChange changeBetween(const QString &oldPath, const FileText &before, const QString &path, const FileText &after)
{
    using enum FileText::Kind;
    NotedChange change{{.path = path, .status = u"modified"_s}};
    if (before.kind == Absent)
        change.file.status = u"added"_s;
    else if (after.kind == Absent)
        change.file = {.path = oldPath, .status = u"removed"_s};
    else if (oldPath != path)
        change.file = {.path = path, .previousPath = oldPath, .status = u"renamed"_s};

    if (before != after && (before.isOpaque() || after.isOpaque()))
        change.note = before.kind == Binary || after.kind == Binary ? FileNote::Binary : FileNote::TooLarge;
    else if (before.text == after.text)
        change.note = FileNote::SameText;
    else
        writePatch(change.file, splitLines(before.text), splitLines(after.text));
    return change;
}

QString oldPathOf(const FileChange &file)
{
    return file.previousPath.isEmpty() ? file.path : file.previousPath;
}

} // namespace prdesk
