#include "domain/tr.h"
#include "rules/notes/wording.h"

#include <algorithm>

namespace prdesk {
namespace {

bool isAsciiWord(QChar character)
{
    return character.unicode() < 0x80 && character.isLetterOrNumber();
}

/// The length of the "@name" that starts here, or 0. In "a@b" there is none.
qsizetype mentionLength(const QString &text, qsizetype start)
{
    if (text[start] != u'@' || (start > 0 && isAsciiWord(text[start - 1])))
        return 0;
    qsizetype end = start + 1;
    while (end < text.size() && (isAsciiWord(text[end]) || QStringView(u"@_-/").contains(text[end])))
        ++end;
    return end - start > 1 ? end - start : 0;
}

/// Escapes what could be markup in this place and no more, so that the source stays readable.
bool needsBackslash(const QString &text, qsizetype index)
{
    const QStringView before = QStringView(text).first(index);
    const QStringView after = QStringView(text).sliced(index + 1);
    const auto endsListNumber = [&] {
        return index > 0 && index < 10 && std::ranges::all_of(before, [](QChar digit) { return digit.isDigit(); });
    };
    switch (text[index].unicode()) {
    case u'\\':
    case u'`':
    case u'*':
    case u'[':
    case u']':
    case u'<':
    case u'&':
    case u'~':
    case u'|':
    case u'$':
        return true;
    case u'_':
        return before.isEmpty() || after.isEmpty() || !isAsciiWord(before.back()) || !isAsciiWord(after.front());
    case u'#':
        return index == 0 || after.isEmpty(); // the latter would close a heading
    case u'>':
    case u'-':
    case u'+':
    case u'=':
        return index == 0;
    case u')':
        return endsListNumber();
    // A bare link is read raw, backslashes and all.
    case u'.':
        return endsListNumber() || before.endsWith(u"www", Qt::CaseInsensitive);
    case u':':
        return after.startsWith(u"//");
    default:
        return false;
    }
}

} // namespace

QString markdownLiteral(const QString &text)
{
    QString markdown;
    markdown.reserve(text.size() + 8);
    for (qsizetype index = 0; index < text.size(); ++index) {
        const QChar character = text[index];
        const bool atEdge = index == 0 || index == text.size() - 1;
        if (const qsizetype length = mentionLength(text, index)) {
            // GitHub looks for mentions after rendering, so escaping does not stop one; code does.
            markdown += u'`' + text.mid(index, length) + u'`';
            index += length - 1;
        } else if (character.unicode() < 0x20 || (atEdge && character.isSpace())) {
            markdown += u"&#%1;"_s.arg(static_cast<int>(character.unicode()));
        } else {
            if (needsBackslash(text, index))
                markdown += u'\\';
            markdown += character;
        }
    }
    return markdown;
}

QString htmlLiteral(const QString &text)
{
    QString html;
    qsizetype plainStart = 0;
    for (qsizetype index = text.indexOf(u'@'); index >= 0;
         index = text.indexOf(u'@', std::max(index + 1, plainStart))) {
        if (const qsizetype length = mentionLength(text, index)) {
            html += text.mid(plainStart, index - plainStart).toHtmlEscaped() + u"<code>"_s + text.mid(index, length)
                    + u"</code>"_s;
            plainStart = index + length;
        }
    }
    return html + text.mid(plainStart).toHtmlEscaped();
}

} // namespace prdesk
