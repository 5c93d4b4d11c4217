#include "rules/diff/patch.h"

#include "domain/tr.h"

#include <QRegularExpression>

namespace prdesk {
namespace {

/// The number of a hunk's first line on one side. A side with no lines names the line before.
int firstLineOf(const QRegularExpressionMatch &heading, int group)
{
    return heading.capturedView(group).toInt() + (heading.capturedView(group + 1) == u"0" ? 1 : 0);
}

} // namespace

QList<DiffLine> parsePatch(const QString &patch)
{
    QList<DiffLine> lines = borrowPatchLines(patch);
    for (DiffLine &line : lines)
        line.text = QStringView(line.text).toString();
    return lines;
}

QList<DiffLine> borrowPatchLines(const QString &patch)
{
    static const QRegularExpression hunkHeading(uR"(^@@ -(\d{1,9})(?:,(\d+))? \+(\d{1,9})(?:,(\d+))? @@)"_s);
    const auto textOf = [](QStringView row) { return QString::fromRawData(row.mid(1).data(), row.mid(1).size()); };
    QList<DiffLine> lines;
    int oldNumber = 0;
    int newNumber = 0;
    for (QStringView row : QStringView(patch).chopped(patch.endsWith(u'\n') ? 1 : 0).split(u'\n')) {
        const DiffLine::End end = row.endsWith(u'\r') ? DiffLine::End::CrLf : DiffLine::End::Lf;
        row.chop(end == DiffLine::End::CrLf ? 1 : 0);
        if (row.startsWith(u"@@")) {
            const QRegularExpressionMatch heading = hunkHeading.match(row.toString());
            if (!heading.hasMatch())
                continue;
            oldNumber = firstLineOf(heading, 1);
            newNumber = firstLineOf(heading, 3);
            lines.append({DiffLine::Kind::Hunk, 0, 0, row.toString()});
        } else if (lines.isEmpty()) {
            continue;
        } else if (row.startsWith(u'\\')) {
            lines.last().end = DiffLine::End::None;
        } else if (row.startsWith(u'+')) {
            lines.append({DiffLine::Kind::Added, 0, newNumber++, textOf(row), end});
        } else if (row.startsWith(u'-')) {
            lines.append({DiffLine::Kind::Removed, oldNumber++, 0, textOf(row), end});
        } else {
            lines.append({DiffLine::Kind::Context, oldNumber++, newNumber++, textOf(row), end});
        }
    }
    return lines;
}

std::optional<LineRange> linesAfter(const QString &patch, LineRange lines)
{
    int shift = 0;        // of the lines in question
    int runningShift = 0; // of the line being read
    bool replacing = false;
    for (const DiffLine &line : parsePatch(patch)) {
        if (line.kind == DiffLine::Kind::Removed) {
            if (line.oldNumber >= lines.first && line.oldNumber <= lines.last)
                return std::nullopt;
            shift -= line.oldNumber < lines.first ? 1 : 0;
            --runningShift;
        } else if (line.kind == DiffLine::Kind::Added) {
            const int insertedBefore = line.newNumber - runningShift++;
            if (!replacing && insertedBefore >= lines.first && insertedBefore <= lines.last + 1)
                return std::nullopt;
            shift += insertedBefore <= lines.first ? 1 : 0;
        }
        if (line.kind != DiffLine::Kind::Added)
            replacing = line.kind == DiffLine::Kind::Removed;
    }
    return LineRange{lines.first + shift, lines.last + shift};
}

} // namespace prdesk
