#include "rules/diff/wrapping.h"

#include "domain/tr.h"

#include <algorithm>

namespace prdesk {
namespace {

constexpr qsizetype mostVisibleCharacters = 5000;
/// Hangul Jamo: from here on lie the scripts and symbols that a fixed-width font draws wide, or leaves to another.
constexpr char16_t firstWideCharacter = 0x1100;

} // namespace

QString visibleCode(const QString &code)
{
    QString shown = code.left(mostVisibleCharacters).replace(u'\t', u"    "_s);
    for (QChar &character : shown) {
        const QChar::Category category = character.category();
        if (category == QChar::Other_Control || category == QChar::Other_Format || category == QChar::Separator_Line
            || category == QChar::Separator_Paragraph)
            character = QChar::ReplacementCharacter;
    }
    if (const qsizetype rest = code.size() - mostVisibleCharacters; rest > 0)
        shown += u' ' + Tr::tr("[… and %Ln more characters]", nullptr, rest);
    return shown;
}

int hangingIndent(QStringView visible, int columns)
{
    const auto text = std::ranges::find_if(visible, [](QChar character) { return character != u' '; });
    return std::min(int(text - visible.begin()) + 2, columns / 4);
}

QList<qsizetype> rowEnds(QStringView visible, int columns)
{
    QList<qsizetype> ends;
    const int indent = hangingIndent(visible, columns);
    qsizetype wordStart = 0;
    int used = 0;
    int usedBeforeWord = 0;
    for (qsizetype at = 0; at < visible.size(); ++at) {
        if (visible[at].isLowSurrogate())
            continue;
        const bool wide = visible[at].unicode() >= firstWideCharacter;
        const bool blank = visible[at] == u' ';
        if (at > 0 && !blank && visible[at] != u')'
            && (wide ? !visible[at].isPunct() : QStringView(u" ,(/").contains(visible[at - 1]))) {
            wordStart = at;
            usedBeforeWord = used;
        }
        const int width = wide ? 2 : 1;
        // One blank may hang over the edge, so that the next row starts with a word.
        if (used + width > columns + (blank ? 1 : 0)) {
            const bool atWord = 2 * usedBeforeWord > columns;
            ends << (atWord ? wordStart : at);
            used = indent + (atWord ? used - usedBeforeWord : 0);
            usedBeforeWord = 0;
        }
        used += width;
    }
    return ends << visible.size();
}

} // namespace prdesk
