#include "rules/notes/citations.h"

#include "domain/text.h"
#include "domain/tr.h"

#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace prdesk {
namespace {

struct Reference
{
    QString key;
    QString markdown;
    bool linked = false;
    bool issue = false; ///< it is called one, or linked as one, though GitHub leads on from there to a pull request
};

// While a line is taken apart, each reference stands in it as its index between these.
constexpr QChar referenceStart = u'\ue000';
constexpr QChar referenceEnd = u'\ue001';

QString markerOf(QList<Reference> &references, const Reference &reference)
{
    references.append(reference);
    return referenceStart + QString::number(references.size() - 1) + referenceEnd;
}

/// The number that a reader sees counts, for whoever copies a link tends to change only that.
std::optional<Reference> referenceOfLink(MarkdownNode link, const RepoId &repo)
{
    static const QRegularExpression target(
        uR"(^/([^/]+/[^/]+)/(?:(pull|issues)/(\d{1,9})|commit/([0-9a-f]{7,64}))(?:(?:/[\w/]*)?\.?$))"_s);
    static const QRegularExpression number(uR"(^#(\d{1,9})$)"_s);
    const QRegularExpressionMatch match = target.match(QUrl(link.url()).path());
    if (match.captured(1).compare(repo.fullName(), Qt::CaseInsensitive) != 0)
        return std::nullopt;
    const int shown = number.match(link.plainText().trimmed()).captured(1).toInt();
    const QString key = !match.captured(4).isEmpty() ? shortKey(match.captured(4))
                                                     : changeKey(shown != 0 ? shown : match.captured(3).toInt());
    return Reference{key, inlineMarkdown(link), true, match.captured(2) == u"issues"};
}

QString withMarkers(const QString &text, QList<Reference> &references, const RepoId &repo)
{
    // More than so many are no range, but two numbers with a dash between them.
    constexpr int longestRange = 50;
    static const QRegularExpression number(
        uR"((?|(?<![\w./-])(?:https?://)?[\w-]+\.[\w.:-]+/([\w.-]+/[\w.-]+)/pull/(?<link>))"
        uR"(|(?<![\w./-])([\w.-]+/[\w.-]+)#|\b(?:PR ?#?|GH-|pull request #?)|(?<![\w/])pull/|(?<!\w)(?<!=["'])(?<![=&/])#)"
        uR"(|(?<=\d)\G#|(?<=\d)\G/\K#)(?<first>[1-9]\d{0,8})(?:(?:[-–—~～]|\.\.)#?(?<last>\d{1,9}))?(?![A-Za-z\d]|\.\d))"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression calledIssue(uR"(\bissues? \z)"_s, QRegularExpression::CaseInsensitiveOption);
    QString marked;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : number.globalMatch(text)) {
        if (match.capturedLength(1) > 0 && match.captured(1).compare(repo.fullName(), Qt::CaseInsensitive) != 0)
            continue;
        const QString before = text.mid(end, match.capturedStart() - end);
        const int first = match.captured(u"first").toInt();
        const int last = match.captured(u"last").toInt();
        marked += before
                  + markerOf(references, {changeKey(first), markdownLiteral(match.captured()).replace(u"\\#"_s, u"#"_s),
                                          match.hasCaptured(u"link"), before.right(8).contains(calledIssue)});
        const bool isRange = last > first && last - first <= longestRange;
        for (int next = first + 1; isRange && next <= last; ++next)
            marked += markerOf(references, {changeKey(next)});
        if (!isRange && match.captured().endsWith(changeKey(last)))
            marked += markerOf(references, {changeKey(last)});
        end = match.capturedEnd();
    }
    return marked + text.mid(end);
}

/// "(1234, 1235)" at the end of a line, or a table's cell that holds nothing else.
QStringList unmarkedKeys(const QString &line)
{
    static const QRegularExpression list(
        uR"((?:\A|[(（]|\\\[)((?:\d{3,9}[ ,，、]{0,2}){1,50})(?:[)）]|\\\])?[.。]?\z)"_s);
    static const QRegularExpression separator(uR"(\D+)"_s);
    QStringList keys;
    for (const QString &digits : list.match(line).captured(1).split(separator, Qt::SkipEmptyParts))
        keys.append(u'#' + digits);
    return keys;
}

/// References that stand together.
struct ReferenceRun
{
    qsizetype start = 0;
    qsizetype end = 0;
    QList<Reference> references;
    QString markdown;
    bool bracketed = false;

    bool hasLink() const { return std::ranges::any_of(references, &Reference::linked); }
    bool hasIssue() const { return std::ranges::any_of(references, &Reference::issue); }
};

QList<ReferenceRun> runsIn(const QString &line, const QList<Reference> &references)
{
    static const QRegularExpression marker(u"\ue000(\\d+)\ue001"_s);
    static const QRegularExpression separator(uR"(\A(?:[\s,，、;；/和+]|\\&|and)*\z)"_s);
    static const QRegularExpression opening(uR"((?:[(（【]|\\\[) ?\z)"_s);
    static const QRegularExpression closing(uR"(\A[ ,，]{0,2}(?:[)）】]|\\\]))"_s);
    QList<ReferenceRun> runs;
    for (const QRegularExpressionMatch &match : marker.globalMatch(line)) {
        const qsizetype last = runs.isEmpty() ? 0 : runs.last().end;
        const QString between = line.mid(last, match.capturedStart() - last);
        const Reference reference = references.value(match.captured(1).toInt());
        if (runs.isEmpty() || between.size() > 12 || !separator.match(between).hasMatch()
            || reference.issue != runs.last().references.last().issue)
            runs.append(ReferenceRun{.start = match.capturedStart()});
        else
            runs.last().markdown += between;
        runs.last().references.append(reference);
        runs.last().markdown += reference.markdown;
        runs.last().end = match.capturedEnd();
    }
    for (ReferenceRun &run : runs) {
        const QString before = opening.match(QStringView(line).first(run.start).right(3).toString()).captured();
        const QString after = closing.match(line.mid(run.end, 4)).captured();
        run.bracketed = !before.isEmpty() && !after.isEmpty();
        if (run.bracketed) {
            run.start -= before.size();
            run.end += after.size();
            run.markdown = before + run.markdown + after;
        }
    }
    return runs;
}

} // namespace

CitingLine readCitations(MarkdownNode paragraph, const RepoId &repo, const std::function<bool(const QString &)> &wanted)
{
    QList<Reference> references;
    const auto text = [&](const QString &plain) { return withMarkers(plain, references, repo); };
    const auto link = [&](MarkdownNode node) -> std::optional<QString> {
        if (const std::optional<Reference> reference = referenceOfLink(node, repo))
            return markerOf(references, *reference);
        // A bare address runs on to the next space, over any comma, bracket or other address.
        const QString marked = node.plainText() == node.url() ? text(node.url()) : QString();
        return marked.startsWith(referenceStart) ? std::optional(markdownLiteral(marked)) : std::nullopt;
    };
    const QString line = inlineMarkdown(paragraph, {link, text});
    const QList<ReferenceRun> runs = runsIn(line, references);
    const bool hasLinks = std::ranges::any_of(runs, &ReferenceRun::hasLink);
    const auto endsLine = [&](const ReferenceRun &run) {
        return std::ranges::all_of(QStringView(line).sliced(run.end),
                                   [](QChar c) { return QStringView(u" .。,，;；").contains(c); });
    };
    const auto standsApart = [&](const ReferenceRun &run) {
        return !run.hasIssue() && (endsLine(run) || (run.bracketed && run.hasLink() == hasLinks));
    };
    const bool anyApart = std::ranges::any_of(runs, standsApart);

    const auto isWanted = [&](const Reference &reference) { return wanted && wanted(reference.key); };

    CitingLine citing{.doubtful = unmarkedKeys(line)};
    qsizetype end = 0;
    for (const ReferenceRun &run : runs) {
        const bool cited = std::ranges::all_of(run.references, isWanted)
                           || (!run.hasIssue() && (anyApart ? standsApart(run) : run.hasLink() == hasLinks));
        for (const Reference &reference : run.references) {
            const bool doubtful = reference.issue || (hasLinks && !reference.linked);
            (cited ? citing.cited : doubtful ? citing.doubtful : citing.named).append(reference.key);
        }
        citing.markdown += line.mid(end, run.start - end);
        end = cited && endsLine(run) ? line.size() : run.end;
        if (!cited || (!anyApart && run.start > 0 && !run.bracketed && !endsLine(run)))
            citing.markdown += run.markdown;
        else if (citing.markdown.endsWith(u' '))
            citing.markdown.chop(1);
    }
    static const QRegularExpression leftOver(uR"(\A(?:[\s:：,，–—]|\\?- )+|(?<![\s,，])[\s,，]+\z)"_s);
    citing.markdown += line.mid(end);
    citing.markdown.remove(leftOver);
    return citing;
}

QStringList keysNamedBy(const Change &change, const RepoId &repo)
{
    QList<Reference> references;
    withMarkers(QStringList{change.title, change.tidyTitle, change.note}.join(u'\n'), references, repo);
    QStringList keys;
    for (const Reference &reference : std::as_const(references))
        keys.append(reference.key);
    keys.removeAll(change.key);
    return keys;
}

QString withMarkdownMarks(const QString &saved)
{
    constexpr auto eachLine = QRegularExpression::MultilineOption;
    static const QRegularExpression bullet(uR"(^( *)(?:[•·●▪◦－–—＊][ \t]*|-(?=[^\s>-])|\\- |(?:\d{1,3}、 *)))"_s,
                                           eachLine);
    static const QRegularExpression heading(uR"(^(#{1,6})(?=[^\s#\d]))"_s, eachLine);
    static const QRegularExpression unseen(u"[\ufeff\u200b\ue000\ue001]"_s);
    // Word processors make dashes and arrows of a comment's marks, and their exports escape them. Within a line, such
    // marks may be a title's.
    static const QRegularExpression comment(
        uR"(^[ \t]*\K(?:\\?<|&lt;)\\?!(?:\\?-\\?-|[–—])(.{0,4000}?)(?:(?:\\?-\\?-|[–—])(?:\\?>|&gt;)|→(?= *$)))"_s,
        eachLine);
    QString text = QString(saved).replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n').remove(unseen);
    text = inertText(text);
    text.replace(u'\u00a0', u' ').replace(u'\u3000', u' ').replace(u'＃', u'#');
    for (QChar &character : text) {
        if (character >= u'０' && character <= u'９')
            character = QChar(u'0' + character.digitValue());
    }
    return text.replace(comment, u"<!--\\1-->"_s).replace(bullet, u"\\1- "_s).replace(heading, u"\\1 "_s);
}

} // namespace prdesk
