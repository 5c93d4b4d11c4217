#include "rules/review/linecomments.h"

#include "domain/tr.h"
#include "rules/diff/patch.h"

#include <QMap>

#include <algorithm>

namespace prdesk {
namespace {

constexpr qsizetype quotedNeighbours = 3;

/// One side of a hunk.
struct Stretch
{
    int first = 0;
    QStringList lines;

    QuotedCode quote(qsizetype index, qsizetype count) const
    {
        const qsizetype above = std::min(index, quotedNeighbours);
        QuotedCode code{lines.mid(index, count), lines.mid(index - above, above),
                        lines.mid(index + count, quotedNeighbours)};
        std::ranges::reverse(code.above);
        return code;
    }
};

QList<Stretch> stretchesOf(const QString &patch, bool oldSide)
{
    QList<Stretch> stretches;
    for (const DiffLine &line : parsePatch(patch)) {
        const int number = oldSide ? line.oldNumber : line.newNumber;
        if (line.kind == DiffLine::Kind::Hunk) {
            stretches.append(Stretch());
        } else if (number > 0) {
            Stretch &stretch = stretches.last();
            stretch.first = number - int(stretch.lines.size());
            stretch.lines << line.text;
        }
    }
    return stretches;
}

/// How many neighbours agree, counting outwards. Blank ones prove nothing.
qsizetype agreeingLines(const QStringList &one, const QStringList &other)
{
    return std::count_if(one.begin(), std::ranges::mismatch(one, other).in1,
                         [](const QString &line) { return !line.trimmed().isEmpty(); });
}

/// The number at which the quoted lines now start; 0 if that is in doubt.
int findQuoted(const QList<Stretch> &stretches, const QuotedCode &code)
{
    // A line such as "}" or "return;" may be the only one in a diff, and still not be the one that was meant.
    constexpr qsizetype tellingLength = 16;
    const bool telling = code.lines.join(QString()).simplified().size() >= tellingLength;
    QMultiMap<qsizetype, int> byAgreement;
    for (const Stretch &stretch : stretches) {
        for (qsizetype index = 0; index < stretch.lines.size(); ++index) {
            if (const QuotedCode here = stretch.quote(index, code.lines.size()); here.lines == code.lines) {
                byAgreement.insert(agreeingLines(here.above, code.above) + agreeingLines(here.below, code.below),
                                   stretch.first + int(index));
            }
        }
    }
    if (code.lines.isEmpty() || byAgreement.isEmpty() || byAgreement.count(byAgreement.lastKey()) > 1)
        return 0;
    return telling || byAgreement.lastKey() > 0 ? byAgreement.last() : 0;
}

} // namespace

std::optional<QuotedCode> quoteCode(const QString &patch, const LineSpan &span)
{
    for (const Stretch &stretch : stretchesOf(patch, span.onOldSide)) {
        if (span.first() >= stretch.first && span.line < stretch.first + stretch.lines.size())
            return stretch.quote(span.first() - stretch.first, span.line - span.first() + 1);
    }
    return std::nullopt;
}

QList<LineComment> commentsOutside(const QList<LineComment> &comments, const QList<FileChange> &files)
{
    QList<LineComment> outside = comments;
    outside.removeIf([&files](const LineComment &comment) {
        const auto file = std::ranges::find(files, comment.at.path, &FileChange::path);
        return file != files.end() && (file->patch.isEmpty() || quoteCode(file->patch, comment.at));
    });
    return outside;
}

PendingComment followedInto(const PullDiff &diff, PendingComment comment)
{
    // The release before this one kept no commit with a draft.
    if (comment.commit.isEmpty() || comment.commit == diff.head) {
        comment.commit = diff.head;
        comment.lost = !commentsOutside({comment}, diff.files).isEmpty();
        return comment;
    }
    LineSpan &at = comment.at;
    auto file = std::ranges::find(diff.files, at.path, &FileChange::path);
    if (file == diff.files.end())
        file = std::ranges::find(diff.files, at.path, &FileChange::previousPath);
    const int first = file == diff.files.end() ? 0 : findQuoted(stretchesOf(file->patch, at.onOldSide), comment.code);
    comment.lost = first == 0;
    if (!comment.lost) {
        at = {file->path, first + at.line - at.first(), at.startLine > 0 ? first : 0, at.onOldSide};
        comment.commit = diff.head;
    }
    return comment;
}

QList<LineComment> commentsBegunOnGitHub(const PullRequest &pull)
{
    QList<LineComment> begun;
    for (const Review &review : pull.reviews) {
        if (review.state == ReviewState::Pending && !review.post.body.isEmpty())
            begun.append({.body = review.post.body});
    }
    for (const ReviewThread &thread : pull.threads) {
        const LineSpan at{thread.path, thread.line > 0 ? thread.line : thread.originalLine, 0, thread.onOldSide};
        for (const Comment &comment : thread.comments) {
            if (comment.pending)
                begun.append({at, comment.body, {codeOf(thread)}});
        }
    }
    return begun;
}

QStringList codeOf(const ReviewThread &thread)
{
    // The hunk ends at the thread's last line.
    const QStringList lines = stretchesOf(thread.hunk, thread.onOldSide).value(0).lines;
    const qsizetype count = thread.originalStartLine > 0 ? thread.originalLine - thread.originalStartLine + 1 : 1;
    return lines.last(std::clamp<qsizetype>(count, 0, lines.size()));
}

QString fenced(const QStringList &lines, const QString &info)
{
    const QString code = lines.join(u'\n');
    QString fence = u"```"_s;
    while (code.contains(fence))
        fence += u'`';
    return fence + info + u'\n' + code + u'\n' + fence;
}

QString quotedInText(const PendingComment &comment)
{
    const QString code = comment.code.lines.isEmpty() ? QString() : fenced(comment.code.lines) + u'\n';
    return u"`%1`\n%2%3"_s.arg(comment.at.text(), code, comment.text());
}

} // namespace prdesk
