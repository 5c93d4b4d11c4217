#include "rules/template/outline.h"

#include "domain/tr.h"

#include <QRegularExpression>

namespace prdesk {

namespace {

/// Marks, a number or an emoji before a heading's first letter; a gloss in brackets after its last.
constexpr qsizetype longestOrnament = 40;

qsizetype firstLetterOf(QStringView line)
{
    qsizetype index = 0;
    while (index < line.size() && index < longestOrnament && !line[index].isLetter())
        ++index;
    return index;
}

/// The length of the start of `text` that spells `name`, or 0.
qsizetype spelledLength(QStringView text, const QString &name)
{
    qsizetype matched = 0;
    const qsizetype limit = std::min(text.size(), name.size() * 2 + longestOrnament);
    for (qsizetype index = 0; index < limit && !name.isEmpty(); ++index) {
        const QChar letter = foldedLetter(text[index]);
        if (letter.isNull())
            continue;
        if (letter != name[matched])
            return 0;
        if (++matched == name.size())
            return index + 1;
    }
    return 0;
}

/// The length of the closing marks, the Chinese gloss and the colon that follow a heading's name.
qsizetype tailLength(QStringView rest)
{
    static const QRegularExpression tail(
        uR"(^[*_\]】)）?？]*(?:\s?[(（](?=[^)）]*\p{Han})[^)）]+[)）][*_]*)?(?:\s?[:：](?:[*_]+(?=\s|$))?)?(?:\s*[#*_]+(?=\s*$))?)"_s);
    return rest.isEmpty() ? 0 : tail.match(rest.left(2 * longestOrnament).toString()).capturedLength();
}

} // namespace

QString headingName(QStringView heading)
{
    return lettersOf(heading.sliced(firstLetterOf(heading)));
}

QString headingTitle(const QString &heading)
{
    static const QRegularExpression marks(uR"(^[-#*_\s]+|[#*_:：\s]+$)"_s);
    return QString(heading).remove(marks);
}

bool isHashHeading(QStringView line)
{
    qsizetype level = 0;
    while (level < line.size() && line[level] == u'#')
        ++level;
    return level >= 1 && level <= 6 && level < line.size() && line[level].isSpace();
}

Outline::Outline(const QString &body, const KnownHeadings &known) : m_text(body)
{
    for (const TextSpan &line : m_text.linesIn(m_text.whole()))
        scanLine(m_text.trimmed(line), known);
}

void Outline::scanLine(TextSpan line, const KnownHeadings &known)
{
    const QStringView text = line.of(m_text.prose());
    if (text.isEmpty() || text[0].isSpace())
        return;
    const std::optional<Heading> first = readHeading(line, known);
    if (first)
        m_headings.append(*first);
    if (first || isHashHeading(text))
        m_starts.append(line.start);

    // A checker finds its headings anywhere, as in a body that has lost its line breaks.
    qsizetype index = first ? first->span.length() : firstLetterOf(text);
    for (; (index = text.indexOf(u"# ", index)) >= 0; index += 2) {
        qsizetype start = index;
        while (start > 0 && text[start - 1] == u'#')
            --start;
        const auto startsHere = [&](const QString &exact) { return text.sliced(start).startsWith(exact); };
        const auto exact = std::ranges::find_if(known.exact, startsHere);
        if (exact == known.exact.end())
            continue;
        const TextSpan span{line.start + start, line.start + start + exact->size()};
        m_headings.append({.name = headingName(*exact), .span = span, .marked = true, .midLine = true});
        m_starts.append(span.start);
    }
}

std::optional<Heading> Outline::readHeading(TextSpan rest, const KnownHeadings &known) const
{
    const QStringView line = rest.of(m_text.prose());
    const QStringView marks = line.first(firstLetterOf(line));
    if (marks.contains(u'>') || marks.contains(u'`') || marks.contains(u'|'))
        return std::nullopt;

    Heading heading{.marked = marks.startsWith(u'#') || marks.startsWith(u'＃') || marks.contains(u"**")
                              || marks.contains(u"__") || marks.contains(u'【')};
    qsizetype nameEnd = 0;
    const auto takeLongest = [&](const QStringList &names) {
        for (const QString &name : names) {
            if (name.size() <= heading.name.size())
                continue;
            if (const qsizetype length = spelledLength(line.sliced(marks.size()), name)) {
                heading.name = name;
                nameEnd = marks.size() + length;
            }
        }
    };
    takeLongest(known.names);
    if (heading.marked)
        takeLongest(known.otherNames);
    if (nameEnd == 0)
        return std::nullopt;

    qsizetype end = nameEnd + tailLength(line.sliced(nameEnd));
    const QStringView tail = line.first(end).sliced(nameEnd);
    heading.alone = end == line.size() || tail.contains(u':') || tail.contains(u'：');
    bool isExact = false;
    for (const QString &exact : known.exact) {
        if (line.startsWith(exact) && exact.size() >= nameEnd) {
            isExact = true;
            end = std::max(end, exact.size());
        }
    }
    const bool endsWord = end == line.size() || !line[end].isLetterOrNumber() || end > nameEnd;
    const bool takesValue = heading.marked && endsWord && known.names.contains(heading.name);
    if (!isExact && !heading.alone && !takesValue)
        return std::nullopt;
    heading.span = {rest.start, rest.start + end};
    return heading;
}

std::optional<Heading> Outline::find(const QString &name, const QString &exact) const
{
    const auto rank = [&](const Heading &heading) {
        if (heading.midLine)
            return 2;
        if (heading.span.of(m_text.raw()).contains(exact))
            return 4;
        return heading.marked ? 3 : 1;
    };
    std::optional<Heading> best;
    for (const Heading &heading : m_headings) {
        if (heading.name == name && (!best || rank(heading) > rank(*best)))
            best = heading;
    }
    return best;
}

std::optional<Heading> Outline::findAny(const QStringList &names) const
{
    const auto found = std::ranges::find_if(m_headings, [&names](const Heading &heading) {
        return heading.marked && heading.alone && names.contains(heading.name);
    });
    return found == m_headings.end() ? std::nullopt : std::optional(*found);
}

qsizetype Outline::nextHeading(qsizetype offset) const
{
    const auto next = std::ranges::lower_bound(m_starts, offset);
    return next == m_starts.end() ? m_text.raw().size() : *next;
}

} // namespace prdesk
