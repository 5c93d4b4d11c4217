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
QString keyOfLink(MarkdownNode link, const RepoId &repo)
{
    static const QRegularExpression target(
        uR"(^/([^/]+/[^/]+)/(?:(pull|issues)/(\d{1,9})|commit/([0-9a-f]{7,64}))(?:/|\.?$))"_s);
    static const QRegularExpression number(uR"(^#(\d{1,9})$)"_s);
    const QRegularExpressionMatch match = target.match(QUrl(link.url()).path());
    if (match.captured(1).compare(repo.fullName(), Qt::CaseInsensitive) != 0)
        return {};
    if (!match.captured(4).isEmpty())
        return shortKey(match.captured(4));
    if (match.captured(2) != u"pull")
        return {};
    const int shown = number.match(link.plainText().trimmed()).captured(1).toInt();
    return changeKey(shown != 0 ? shown : match.captured(3).toInt());
}

QString withMarkers(const QString &text, QList<Reference> &references, const RepoId &repo)
{
    static const QRegularExpression number(
        uR"((?:(?<![\w./-])([\w.-]+/[\w.-]+)|\bPR ?|(?<![\w"'=&/]))#([1-9]\d{0,8})(?![A-Za-z\d]))"_s,
        QRegularExpression::CaseInsensitiveOption);
    QString marked;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : number.globalMatch(text)) {
        if (match.capturedLength(1) > 0 && match.captured(1).compare(repo.fullName(), Qt::CaseInsensitive) != 0)
            continue;
        marked += text.mid(end, match.capturedStart() - end)
                  + markerOf(references, {changeKey(match.captured(2).toInt()), match.captured()});
        end = match.capturedEnd();
    }
    return marked + text.mid(end);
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
        if (runs.isEmpty() || between.size() > 12 || !separator.match(between).hasMatch())
            runs.append(ReferenceRun{.start = match.capturedStart()});
        else
            runs.last().markdown += between;
        const Reference reference = references.value(match.captured(1).toInt());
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

CitingLine readCitations(MarkdownNode paragraph, const RepoId &repo)
{
    QList<Reference> references;
    const auto link = [&](MarkdownNode node) -> std::optional<QString> {
        const QString key = keyOfLink(node, repo);
        return key.isEmpty() ? std::nullopt : std::optional(markerOf(references, {key, inlineMarkdown(node), true}));
    };
    const QString line =
        inlineMarkdown(paragraph, {link, [&](const QString &text) { return withMarkers(text, references, repo); }});
    const QList<ReferenceRun> runs = runsIn(line, references);
    const bool hasLinks = std::ranges::any_of(runs, &ReferenceRun::hasLink);
    const auto endsLine = [&](const ReferenceRun &run) {
        return std::ranges::all_of(QStringView(line).sliced(run.end),
                                   [](QChar c) { return QStringView(u" .。,，;；").contains(c); });
    };
    const auto standsApart = [&](const ReferenceRun &run) {
        return endsLine(run) || (run.bracketed && run.hasLink() == hasLinks);
    };
    const bool anyApart = std::ranges::any_of(runs, standsApart);

    CitingLine citing;
    qsizetype end = 0;
    for (const ReferenceRun &run : runs) {
        const bool cited = anyApart ? standsApart(run) : run.hasLink() == hasLinks;
        for (const Reference &reference : run.references) {
            if (cited)
                citing.cited.append(reference.key);
            else if (reference.linked || !hasLinks)
                (reference.linked ? citing.linkedOnly : citing.namedOnly).append(reference.key);
        }
        citing.markdown += line.mid(end, run.start - end);
        end = endsLine(run) ? line.size() : run.end;
        if (!cited || (!anyApart && run.start > 0))
            citing.markdown += run.markdown;
        else if (citing.markdown.endsWith(u' '))
            citing.markdown.chop(1);
    }
    static const QRegularExpression leftOver(uR"(\A(?:[\s:：,，–—]|\\?- )+|(?<![\s,，])[\s,，]+\z)"_s);
    citing.markdown += line.mid(end);
    citing.markdown.remove(leftOver);
    return citing;
}

QString withMarkdownMarks(const QString &saved)
{
    constexpr auto eachLine = QRegularExpression::MultilineOption;
    static const QRegularExpression bullet(uR"(^( *)(?:[•·●▪◦－–—＊][ \t]*|-(?=[^\s>-])|\\- |(?:\d{1,3}、 *)))"_s,
                                           eachLine);
    static const QRegularExpression heading(uR"(^(#{1,6})(?=[^\s#\d]))"_s, eachLine);
    static const QRegularExpression unseen(u"[\ufeff\u200b\ue000\ue001]"_s);
    QString text = QString(saved).replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n').remove(unseen);
    text = inertText(text);
    text.replace(u'\u00a0', u' ').replace(u'\u3000', u' ').replace(u'＃', u'#');
    for (QChar &character : text) {
        if (character >= u'０' && character <= u'９')
            character = QChar(u'0' + character.digitValue());
    }
    return text.replace(bullet, u"\\1- "_s).replace(heading, u"\\1 "_s);
}

} // namespace prdesk
