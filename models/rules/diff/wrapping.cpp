#include "rules/diff/wrapping.h"

#include "domain/tr.h"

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

QList<qsizetype> rowEnds(QStringView visible, int columns)
{
    QList<qsizetype> ends;
    qsizetype wordStart = 0;
    int used = 0;
    int usedBeforeWord = 0;
    for (qsizetype at = 0; at < visible.size(); ++at) {
        if (visible[at].isLowSurrogate())
            continue;
        const bool wide = visible[at].unicode() >= firstWideCharacter;
        if (at > 0 && (wide ? !visible[at].isPunct() : QStringView(u" ,(/").contains(visible[at - 1]))) {
            wordStart = at;
            usedBeforeWord = used;
        }
        const int width = wide ? 2 : 1;
        if (used > 0 && used + width > columns) {
            const bool atWord = 2 * usedBeforeWord > columns;
            ends << (atWord ? wordStart : at);
            used = atWord ? used - usedBeforeWord : 0;
            usedBeforeWord = 0;
        }
        used += width;
    }
    return ends << visible.size();
}

} // namespace prdesk
