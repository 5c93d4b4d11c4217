#include "review/diffrows.h"

#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "review/discussionlook.h"
#include "rules/review/answers.h"

#include <QHash>
#include <QMap>

#include <algorithm>

namespace prdesk {
namespace {

/// Old lines are negative; 0 is no line.
int anchorOf(int line, bool onOldSide)
{
    return onOldSide ? -line : line;
}

using RowsByAnchor = QMap<int, QList<DiffRow>>;

QHash<QString, RowsByAnchor> commentRows(const PullDetail &detail, const QList<OutboxEntry> &unsent,
                                         const QString &viewer, bool partial)
{
    QHash<QString, RowsByAnchor> byPath;
    for (const Discussion &discussion : detail.discussions) {
        const ReviewThread *thread = findThread(detail.pull, discussion.id);
        if (!thread)
            continue;
        const int line = partial && thread->onOldSide ? 0 : thread->line;
        QList<DiffRow> &rows = byPath[thread->path][anchorOf(line, thread->onOldSide)];
        std::optional<Pill> pill = statePill(detail.pull, discussion);
        for (const Comment &comment : discussion.comments.first(discussion.isOpen() ? discussion.comments.size() : 1)) {
            rows.append({.kind = DiffRow::Kind::Comment,
                         .line = {.text = excerptOf(comment)},
                         .aside = nameOrYou(comment.author, viewer),
                         .discussion = discussion.id,
                         .pill = std::exchange(pill, std::nullopt)});
        }
    }
    for (const OutboxEntry &entry : unsent) {
        if (const auto *start = entry.write.as<StartThread>()) {
            byPath[start->path][anchorOf(start->line, start->onOldSide)].append(
                {.kind = DiffRow::Kind::Comment,
                 .line = {.text = excerptOf({.body = start->text})},
                 .aside = Tr::tr("You"),
                 .pill = outboxPill(entry)});
        }
    }
    return byPath;
}

QString whyNoPatch(const FileChange &file)
{
    if (file.additions + file.deletions > 0)
        return Tr::tr("This diff is too large for GitHub to send. Open the pull request in the browser to see it.");
    if (!file.previousPath.isEmpty())
        return Tr::tr("Renamed, with no change to its text.");
    return Tr::tr("No text to show: the file is binary or empty, or GitHub left its diff out.");
}

DiffRow headingRow(const FileChange &file)
{
    DiffRow row{.kind = DiffRow::Kind::File, .line = {.text = file.path}, .aside = changeSizeText(file)};
    if (!file.previousPath.isEmpty())
        row.line.text = file.previousPath + u" → "_s + file.path;
    if (file.status == u"added")
        row.pill = {.text = Tr::tr("New"), .tone = Tone::Good};
    else if (file.status == u"removed")
        row.pill = {.text = Tr::tr("Deleted"), .tone = Tone::Bad};
    return row;
}

/// Scans the old and the new text apart, since a change may open or close a comment in only one.
class PatchScanner
{
public:
    explicit PatchScanner(const QString &path) : m_fresh(path), m_old(m_fresh), m_new(m_fresh) {}

    /// The scanner for this line. Lines must come in order.
    CodeScanner take(const DiffLine &line)
    {
        if (line.kind == DiffLine::Kind::Hunk)
            m_old = m_new = m_fresh;
        const CodeScanner before = line.newNumber > 0 ? m_new : line.oldNumber > 0 ? m_old : CodeScanner();
        if (line.oldNumber > 0)
            m_old.skip(line.text);
        if (line.newNumber > 0)
            m_new.skip(line.text);
        return before;
    }

private:
    CodeScanner m_fresh;
    CodeScanner m_old;
    CodeScanner m_new;
};

QList<DiffRow> rowsOfFile(const FileChange &file, RowsByAnchor comments, bool partial)
{
    QList<DiffRow> rows{headingRow(file)};
    if (file.patch.isEmpty())
        rows.append({.kind = DiffRow::Kind::Notice, .line = {.text = whyNoPatch(file)}});
    PatchScanner scanners(file.path);
    for (const DiffLine &line : parsePatch(file.patch)) {
        QList<DiffRow> below;
        for (const int anchor : {line.newNumber, -line.oldNumber}) {
            if (anchor != 0)
                below += comments.take(anchor);
        }
        rows.append({.line = line, .marked = !below.isEmpty(), .scanner = scanners.take(line)});
        rows += below;
    }
    if (!comments.isEmpty() && (!partial || comments.contains(0))) {
        rows.append({.kind = DiffRow::Kind::Notice,
                     .line = {.text = Tr::tr("Threads on other or earlier lines of this file:")}});
        for (const QList<DiffRow> &others : std::as_const(comments))
            rows += others;
    }
    rows.append({.kind = DiffRow::Kind::Gap});
    return rows;
}

DiffRows measured(QList<DiffRow> rows)
{
    qsizetype longest = 0;
    for (const DiffRow &row : std::as_const(rows)) {
        // Three bytes of UTF-8 are never narrower than the character that they spell.
        if (row.kind == DiffRow::Kind::Line && row.line.text.size() * 4 > longest)
            longest = std::max(longest, row.line.text.toUtf8().size() + 3 * row.line.text.count(u'\t'));
    }
    return {std::move(rows), longest};
}

} // namespace

DiffRows layOutDiff(const QList<FileChange> &files, const PullDetail &detail, const QList<OutboxEntry> &unsent,
                    const QString &viewer, bool partial)
{
    const QHash<QString, RowsByAnchor> comments = commentRows(detail, unsent, viewer, partial);
    QList<DiffRow> rows;
    for (int file = 0; file < files.size(); ++file) {
        for (DiffRow &row : rowsOfFile(files[file], comments.value(files[file].path), partial)) {
            row.file = file;
            rows << std::move(row);
        }
    }
    return measured(std::move(rows));
}

DiffRows layOutHunk(const ReviewThread &thread)
{
    constexpr int context = 3;
    constexpr int mostLines = 14;
    const int first = thread.originalStartLine > 0 ? thread.originalStartLine : thread.originalLine;
    QList<DiffRow> rows;
    qsizetype end = 0;
    PatchScanner scanners(thread.path);
    for (const DiffLine &line : parsePatch(thread.hunk)) {
        const int number = thread.onOldSide ? line.oldNumber : line.newNumber;
        const bool marked = number > 0 && number >= first && number <= thread.originalLine;
        if (line.kind != DiffLine::Kind::Hunk)
            rows.append({.line = line, .marked = marked, .scanner = scanners.take(line)});
        if (marked)
            end = rows.size();
    }
    end = end > 0 ? std::min(end + 1, rows.size()) : rows.size();
    const qsizetype shown =
        std::min<qsizetype>({end, std::max(thread.originalLine - first, 0) + 1 + context, mostLines});
    return measured(rows.mid(end - shown, shown));
}

QString changeSizeText(const FileChange &file)
{
    return u"+%1 −%2"_s.arg(QString::number(file.additions), QString::number(file.deletions));
}

} // namespace prdesk
