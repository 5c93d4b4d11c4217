#include "rules/diff/wrapping.h"

#include "domain/tr.h"

#include <unicode/uchar.h>

#include <algorithm>

namespace prdesk {
namespace {

constexpr qsizetype mostVisibleCharacters = 5000;
/// Hangul Jamo: from here on lie the scripts and symbols that a fixed-width font draws wide, or leaves to another.
constexpr char16_t firstWideCharacter = 0x1100;

bool isInvisible(char32_t character)
{
    // It follows many an emoji, and says little by itself.
    constexpr char32_t emojiStyle = 0xfe0f;
    const QChar::Category category = QChar::category(character);
    return category == QChar::Other_Control || category == QChar::Other_Format || category == QChar::Separator_Line
           || category == QChar::Separator_Paragraph
           || (character != emojiStyle && u_hasBinaryProperty(UChar32(character), UCHAR_DEFAULT_IGNORABLE_CODE_POINT));
}

} // namespace

QString visibleCode(const QString &code)
{
    QString shown = code.left(mostVisibleCharacters).replace(u'\t', u"    "_s);
    for (qsizetype at = 0; at < shown.size(); ++at) {
        const QChar unit = shown.at(at);
        const bool pair = unit.isHighSurrogate() && at + 1 < shown.size() && shown.at(at + 1).isLowSurrogate();
        if (isInvisible(pair ? QChar::surrogateToUcs4(unit, shown.at(at + 1)) : unit.unicode()))
            shown.replace(at, pair ? 2 : 1, QChar::ReplacementCharacter);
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
