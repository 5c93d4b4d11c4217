#include "rules/template/bodytext.h"

#include "domain/tr.h"

#include <algorithm>

namespace prdesk {

namespace {

constexpr QStringView commentOpening = u"<!--";
constexpr QStringView commentClosing = u"-->";

void blankOut(QString &text, TextSpan span)
{
    std::fill_n(text.begin() + span.start, span.length(), u' ');
}

/// The run of three or more backticks or tildes with which a line starts.
QStringView fenceOf(QStringView line)
{
    if (!line.startsWith(u"```") && !line.startsWith(u"~~~"))
        return {};
    qsizetype length = 3;
    while (length < line.size() && line[length] == line[0])
        ++length;
    return line.sliced(length).contains(u'`') ? QStringView() : line.first(length);
}

} // namespace

BodyText::BodyText(const QString &body) : m_raw(body), m_visible(body)
{
    if (m_visible.startsWith(QChar::ByteOrderMark))
        blankOut(m_visible, {0, 1});
    blankComments();
    m_prose = m_visible;
    if (m_prose.contains(u"```") || m_prose.contains(u"~~~"))
        blankFences();
}

void BodyText::blankComments()
{
    qsizetype start = 0;
    while ((start = m_raw.indexOf(commentOpening, start)) >= 0) {
        const qsizetype closing = m_raw.indexOf(commentClosing, start + commentOpening.size());
        if (closing < 0)
            return;
        m_comments.append({start, closing + commentClosing.size()});
        blankOut(m_visible, m_comments.last());
        start = m_comments.last().end;
    }
}

// A fence that is never closed hides nothing: the sections below it were still meant as sections.
void BodyText::blankFences()
{
    QStringView opening;
    qsizetype start = 0;
    for (const TextSpan &span : linesIn(whole())) {
        const QStringView line = span.of(m_visible).trimmed();
        const QStringView fence = fenceOf(line);
        if (opening.isEmpty()) {
            opening = fence;
            start = span.start;
        } else if (fence.startsWith(opening) && fence.size() == line.size()) {
            blankOut(m_prose, {start, span.end});
            opening = {};
        }
    }
}

QList<TextSpan> BodyText::commentsIn(TextSpan span) const
{
    const auto first = std::ranges::lower_bound(m_comments, span.start, {}, &TextSpan::start);
    return {first, std::ranges::lower_bound(first, m_comments.end(), span.end, {}, &TextSpan::start)};
}

QString BodyText::commentText(TextSpan comment) const
{
    return comment.of(m_raw).sliced(commentOpening.size()).chopped(commentClosing.size()).toString().simplified();
}

TextSpan BodyText::trimmed(TextSpan span) const
{
    while (!span.isEmpty() && m_visible[span.start].isSpace())
        ++span.start;
    while (!span.isEmpty() && m_visible[span.end - 1].isSpace())
        --span.end;
    return span;
}

QList<TextSpan> BodyText::linesIn(TextSpan span) const
{
    QList<TextSpan> lines;
    for (qsizetype start = span.start; start < span.end; start = lines.last().end + 1)
        lines.append({start, std::min(lineEnd(start), span.end)});
    return lines;
}

qsizetype BodyText::lineEnd(qsizetype offset) const
{
    const qsizetype end = m_visible.indexOf(u'\n', offset);
    return end < 0 ? m_visible.size() : end;
}

int BodyText::lineAt(qsizetype offset) const
{
    return 1 + int(QStringView(m_raw).left(offset).count(u'\n'));
}

QString BodyText::newline() const
{
    const qsizetype feed = m_raw.indexOf(u'\n');
    return feed > 0 && m_raw[feed - 1] == u'\r' ? u"\r\n"_s : u"\n"_s;
}

QChar foldedLetter(QChar character)
{
    constexpr char16_t firstFullWidth = 0xFF01;
    constexpr char16_t lastFullWidth = 0xFF5E;
    if (character.unicode() >= firstFullWidth && character.unicode() <= lastFullWidth)
        character = QChar(character.unicode() - firstFullWidth + u'!');
    return character.isLetterOrNumber() ? character.toCaseFolded() : QChar();
}

QString lettersOf(QStringView text)
{
    QString letters;
    letters.reserve(text.size());
    for (const QChar character : text) {
        if (const QChar letter = foldedLetter(character); !letter.isNull())
            letters += letter;
    }
    return letters;
}

} // namespace prdesk
