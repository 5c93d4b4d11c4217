#include "rules/versions/secondround.h"

#include "domain/tr.h"
#include "rules/review/answers.h"
#include "rules/versions/textdiff.h"

#include <QRegularExpression>

#include <algorithm>

namespace prdesk {

namespace {

QStringList hunksOf(const QString &patch)
{
    static const QRegularExpression between(uR"(\n(?=@@ ))"_s);
    return patch.split(between, Qt::SkipEmptyParts);
}

/// The lines of the new side that a hunk shows.
LineRange newSideOf(const QString &hunk)
{
    LineRange span;
    for (const DiffLine &line : parsePatch(hunk)) {
        span.first = span.first > 0 ? span.first : line.newNumber;
        span.last = std::max(span.last, line.newNumber);
    }
    return span;
}

/// In the commit that the thread was opened on. For a removed line, the line above the gap.
LineRange askedLines(const ReviewThread &thread)
{
    if (!thread.onOldSide)
        return {thread.originalStartLine > 0 ? thread.originalStartLine : thread.originalLine, thread.originalLine};
    const int above = std::max(newSideOf(thread.hunk).last, 1);
    return {above, above};
}

/// Whether it was closed, or put off, by somebody else and after the viewer last looked.
bool isClosedUnseen(const PullRequest &pull, const Discussion &ask, const Review &review)
{
    const ReviewThread *thread = findThread(pull, ask.id);
    const QString &viewer = review.post.author;
    if (ask.overruled || ask.state == DiscussionState::Settled || (thread && isSamePerson(thread->resolvedBy, viewer)))
        return false;
    const Comment &last = ask.comments.last();
    if (last.at > review.post.at && !isSamePerson(last.author, viewer))
        return true;
    return thread && thread->resolved && thread->originalCommit == review.commit
           && review.state != ReviewState::Approved;
}

} // namespace

QStringList asksToCheck(const PullDetail &detail, const QString &viewer)
{
    const PullRequest &pull = detail.pull;
    if (pull.state != PullState::Open || isSamePerson(pull.author, viewer))
        return {};
    const Review review = lastReviewOf(pull, viewer).value_or(Review{.post = {.author = viewer}});
    bool news = !review.commit.isEmpty() && review.commit != pull.headOid;
    QStringList ids;
    for (const Discussion &discussion : detail.discussions) {
        const Comment &opening = discussion.comments.first();
        // A verdict with no words asks for nothing but its threads.
        if (opening.pending || opening.body.isEmpty() || !isSamePerson(opening.author, viewer)
            || !(discussion.isOpen() || isClosedUnseen(pull, discussion, review)))
            continue;
        ids << discussion.id;
        news = news || !discussion.isOpen() || !isSamePerson(discussion.comments.last().author, viewer);
    }
    std::stable_partition(ids.begin(), ids.end(),
                          [&pull](const QString &id) { return findThread(pull, id) != nullptr; });
    return news ? ids : QStringList();
}

const FileChange *changeOfOldPath(const PullDiff &diff, const QString &path)
{
    const auto found = std::ranges::find(diff.files, path, oldPathOf);
    return found == diff.files.end() ? nullptr : &*found;
}

AskedCode codeOfAsk(const ReviewThread &thread, const PullDiff &diff, const FileText &before, const FileText &after)
{
    using enum AskedCode::Fate;
    const FileChange *file = changeOfOldPath(diff, thread.path);
    AskedCode code{.path = file ? file->path : thread.path};
    if (diff.rewritten || !diff.problem.isEmpty() || (!file && diff.cutShort))
        return code;
    const bool readable = before.kind == FileText::Kind::Text && after.kind == FileText::Kind::Text;
    if (!readable || thread.originalLine == 0) {
        if (!file)
            code.fate = before == after || thread.originalLine == 0 ? Same : Unknown;
        else if (thread.originalLine == 0 || file->status == u"removed")
            code.fate = Changed;
        code.hunks = file ? hunksOf(file->patch) : QStringList();
        return code;
    }

    const FollowedLines now = followText(before.text, after.text, askedLines(thread));
    code.lines = now.lines;
    for (const QString &hunk : file ? hunksOf(file->patch) : QStringList()) {
        if (const LineRange span = newSideOf(hunk);
            span.first <= now.lines.last + 1 && span.last >= now.lines.first - 1)
            code.hunks << hunk;
    }
    if (!code.hunks.isEmpty())
        code.fate = now.changed ? Changed : Nearby;
    else if (now.changed)
        code.fate = ByBase;
    else
        code.fate = file ? Elsewhere : Same;
    return code;
}

Round roundOf(const QMap<QString, AskedCode> &code, PullDiff sinceReview)
{
    QMultiMap<QString, QString> shown;
    for (const AskedCode &ask : code) {
        for (const QString &hunk : ask.hunks)
            shown.insert(ask.path, hunk);
    }
    QList<FileChange> files;
    for (FileChange file : std::as_const(sinceReview.files)) {
        QStringList hunks = hunksOf(file.patch);
        if (hunks.removeIf([&](const QString &hunk) { return shown.contains(file.path, hunk); }) > 0) {
            // A rename or a conflict is news of its own.
            if (hunks.isEmpty() && file.previousPath.isEmpty() && !sinceReview.notes.contains(file.path))
                continue;
            file.patch = hunks.join(u'\n');
            file.additions = int(file.patch.count(u"\n+"));
            file.deletions = int(file.patch.count(u"\n-"));
            if (hunks.isEmpty() && !sinceReview.notes.contains(file.path))
                sinceReview.notes.insert(file.path, FileNote::SameText);
        }
        files << file;
    }
    sinceReview.files = files;
    return {code, sinceReview};
}

} // namespace prdesk
