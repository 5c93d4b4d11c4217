#include "rules/versions/replay.h"

#include "domain/tr.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <climits>

namespace prdesk {

namespace {

QString joinLines(const Lines &lines, int start, int end)
{
    QString text;
    for (int index = start; index < end; ++index)
        text += lines[index];
    return text;
}

/// One of the two texts that are merged, read from the top.
class MergeSide
{
public:
    MergeSide(const Lines &base, const QString &text) : m_lines(splitLines(text))
    {
        for (const LineEdit &edit : editsBetween(base, m_lines)) {
            // Taken line by line, a conflict holds as little of the other side as it can.
            const int count = edit.oldEnd - edit.oldStart;
            if (count != edit.newEnd - edit.newStart)
                m_edits << edit;
            for (int line = 0; count == edit.newEnd - edit.newStart && line < count; ++line)
                m_edits.append(
                    {edit.oldStart + line, edit.oldStart + line + 1, edit.newStart + line, edit.newStart + line + 1});
        }
    }

    bool atEnd() const { return m_edits.isEmpty(); }
    /// The lines of the base that its next edit replaces.
    std::pair<int, int> next() const
    {
        return atEnd() ? std::pair(INT_MAX, INT_MAX) : std::pair(m_edits.first().oldStart, m_edits.first().oldEnd);
    }
    /// Takes the next edit if it is of these lines or among them, and widens them to hold it.
    bool takeWithin(int start, int &end)
    {
        if (next() != std::pair(start, end) && next().first >= end)
            return false;
        const LineEdit edit = m_edits.takeFirst();
        end = std::max(end, edit.oldEnd);
        m_shift = edit.newEnd - edit.oldEnd;
        return true;
    }
    /// Its text for these lines of the base, whose edits have just been taken.
    QString textOf(int start, int end)
    {
        return joinLines(m_lines, start + std::exchange(m_shiftAbove, m_shift), end + m_shift);
    }

private:
    Lines m_lines;
    QList<LineEdit> m_edits;
    int m_shift = 0;
    int m_shiftAbove = 0;
};

struct ReplayedText
{
    FileText file;
    bool conflicts = false;
};

/// dtl's own merge gives up the whole file at the first conflict. This keeps the earlier text there, and goes on.
ReplayedText mergeTexts(const QString &base, const QString &earlier, const QString &newBase, const QString &later)
{
    const Lines lines = splitLines(base);
    MergeSide author(lines, earlier);
    MergeSide trunk(lines, newBase);
    ReplayedText merged{{FileText::Kind::Text}};
    int place = 0;
    while (!author.atEnd() || !trunk.atEnd()) {
        auto [start, end] = std::min(author.next(), trunk.next());
        while (author.takeWithin(start, end) || trunk.takeWithin(start, end)) {
        }
        const QString old = joinLines(lines, start, end);
        const QString authors = author.textOf(start, end);
        const QString trunks = trunk.textOf(start, end);
        merged.file.text += joinLines(lines, std::exchange(place, end), start);
        if (authors == old || trunks == old || authors == trunks) {
            merged.file.text += authors == old ? trunks : authors;
        } else if (start == end) {
            // Both added lines at one place, and only their order is open.
            merged.file.text += later.contains(authors + trunks) ? authors + trunks : trunks + authors;
        } else {
            merged.file.text += authors;
            merged.conflicts = true;
        }
    }
    merged.file.text += joinLines(lines, place, int(lines.size()));
    return merged;
}

ReplayedText replayFile(const FileText &base, const FileText &earlier, const FileText &newBase, const FileText &later)
{
    using enum FileText::Kind;
    if (base == newBase || earlier == newBase)
        return {earlier};
    if (base == earlier)
        return {newBase};
    if (base.kind == Text && earlier.kind == Text && newBase.kind == Text)
        return mergeTexts(base.text, earlier.text, newBase.text, later.text);
    // That the base branch removed the file is not the author's doing.
    return {newBase.kind == Absent && later.kind == Absent ? FileText{} : earlier, true};
}

/// Whether two added files are one that the author has renamed: as for git, half of the lines must be the same.
bool isSameAddedFile(const FileChange &one, const FileChange &other)
{
    if (one.status != u"added" || other.status != u"added" || one.patch.isEmpty())
        return false;
    const auto rowsOf = [](const FileChange &file) {
        const Lines rows = QStringView(file.patch).split(u'\n').mid(1);
        return QSet<QStringView>(rows.begin(), rows.end());
    };
    const QSet<QStringView> ones = rowsOf(one);
    const QSet<QStringView> others = rowsOf(other);
    return 2 * (ones & others).size() > std::max(ones.size(), others.size());
}

} // namespace

QList<FileAt> FileHistory::needs() const
{
    if (untouchedBefore)
        return {};
    return oldBase == newBase ? QList{earlier, later} : QList{oldBase, earlier, newBase, later};
}

QList<FileHistory> fileHistories(const PullVersion &earlier, const PullVersion &later,
                                 const QList<FileChange> &baseChanges)
{
    QHash<QString, QString> renamedByBase;
    for (const FileChange &file : baseChanges) {
        if (file.status == u"renamed")
            renamedByBase.insert(file.previousPath, file.path);
    }
    const auto inNewBase = [&](const FileChange &file) {
        return renamedByBase.value(oldPathOf(file), oldPathOf(file));
    };

    QList<FileHistory> histories;
    QList<FileChange> befores = earlier.files;
    QList<FileChange> afters = later.files;
    const auto add = [&](const FileChange &before, const FileChange &after) -> FileHistory & {
        return histories.emplace_back(FileHistory{{earlier.mergeBase, oldPathOf(before)},
                                                  {earlier.commit, before.path},
                                                  {later.mergeBase, oldPathOf(after)},
                                                  {later.commit, after.path},
                                                  after.status.isEmpty() ? std::nullopt : std::optional(after)});
    };
    const auto pairUp = [&](const auto &isSameFile) {
        afters.removeIf([&](const FileChange &after) {
            const auto found =
                std::ranges::find_if(befores, [&](const FileChange &before) { return isSameFile(before, after); });
            if (found == befores.end())
                return false;
            const FileChange before = befores.takeAt(found - befores.begin());
            const bool samePatch = !after.patch.isEmpty() && before.patch == after.patch && before.path == after.path
                                   && before.previousPath == after.previousPath;
            if (!samePatch)
                add(before, after);
            return true;
        });
    };
    pairUp([](const FileChange &before, const FileChange &after) { return before.path == after.path; });
    pairUp([&](const FileChange &before, const FileChange &after) { return inNewBase(before) == oldPathOf(after); });
    pairUp(isSameAddedFile);

    for (const FileChange &after : std::as_const(afters))
        add({.path = oldPathOf(after)}, after).untouchedBefore = earlier.complete && !after.status.isEmpty();
    for (const FileChange &before : std::as_const(befores))
        add(before, {.path = inNewBase(before)});
    std::ranges::stable_sort(histories, {}, [](const FileHistory &history) { return history.later.path; });
    return histories;
}

std::optional<NotedChange> changeOf(const FileHistory &history, const FileTexts &texts)
{
    if (history.untouchedBefore)
        return NotedChange{*history.listed};
    const auto isAbsent = [&texts](const FileAt &file) { return texts[file].kind == FileText::Kind::Absent; };
    // A submodule has no text in any commit.
    if (history.listed && history.listed->status != u"removed" && isAbsent(history.later))
        return NotedChange{*history.listed, FileNote::Whole};

    const FileText later = texts[history.later];
    const ReplayedText before =
        replayFile(texts[history.oldBase], texts[history.earlier], texts[history.newBase], later);
    // A file that the author had not renamed goes where the base branch has moved it.
    const QString oldPath = history.earlier.path == history.oldBase.path && !isAbsent(history.newBase)
                                ? history.newBase.path
                                : history.earlier.path;
    const bool same = before.file == later && (oldPath == history.later.path || isAbsent(history.later));
    if (same && !before.conflicts)
        return std::nullopt;
    NotedChange change = changeBetween(oldPath, before.file, history.later.path, later);
    if (same)
        change.file.status = u"modified"_s;
    if (before.conflicts)
        change.note = FileNote::Conflict;
    return change;
}

} // namespace prdesk
