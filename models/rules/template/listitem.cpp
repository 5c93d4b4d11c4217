#include "rules/template/listitem.h"

#include "domain/tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace prdesk {

namespace {

/// No item is longer, which bounds the work on a huge line.
constexpr qsizetype longestItem = 400;

} // namespace

ListItem listItemOf(QStringView line)
{
    static const QRegularExpression marks(
        uR"(^(\s*+)(?:>\s*+)*+([-*+•]\s++|[-*+](?=\[)|\|\s*+(?=\[[ xX]\])|\|\s*+[✓✔✅]\x{FE0F}?\s*+\||\d{1,2}[.)]\s++)?(\[\s*+([xX✓✔√*✅vV×]?)\x{FE0F}?\s*+\](?!\(http)|\((?:([xX])| )\)|☐|([☑☒])\x{FE0F}?)?\s*)"_s);
    const QString start = line.left(longestItem).toString();
    const QRegularExpressionMatch match = marks.match(start);
    ListItem item{.indent = match.capturedLength(1), .text = start.mid(match.capturedEnd()).trimmed()};
    // In a table, the first cell holds the mark and the next one the text.
    if (match.capturedView(2).startsWith(u'|'))
        item.text = item.text.section(u'|', 0, 0, QString::SectionSkipEmpty).trimmed();
    if (match.capturedLength(3) > 0) {
        const bool ticked = match.capturedLength(4) + match.capturedLength(5) + match.capturedLength(6) > 0;
        item.mark = ticked ? ListItem::Mark::Ticked : ListItem::Mark::Unticked;
        item.box = {match.capturedStart(3), match.capturedEnd(3)};
    } else if (match.capturedLength(2) > 0) {
        item.mark = ListItem::Mark::Bullet;
    }
    return item;
}

QList<TextSpan> itemsIn(const BodyText &text, TextSpan span)
{
    static const QRegularExpression box(uR"((?<!\S)(?:[-*|] *)?\[[ xX]\](?=\s))"_s);
    QList<TextSpan> items;
    for (const TextSpan &line : text.linesIn(span)) {
        const QStringView shown = line.of(text.visible()).left(longestItem);
        items << line;
        // Fewer may be advice, as in "change [ ] to [x]".
        if (shown.count(u'[') < 3 || shown.count(box) < 3)
            continue;
        for (const QRegularExpressionMatch &match : box.globalMatch(shown.toString())) {
            items.last().end = line.start + match.capturedStart();
            items.append({items.last().end, line.end});
        }
    }
    return items;
}

QString optionName(const QString &text)
{
    static const QRegularExpression link(uR"(\[([^\]]*)\]\([^)]*\))"_s);
    static const QRegularExpression emphasised(uR"(^([^\p{L}\p{N}*`\[]*)(?:\*\*(.+?)\*\*|`(.+?)`|\[(.+?)\]))"_s);
    static const QRegularExpression marks(uR"([*`]|\b_+|_+\b|</?[a-z]+>)"_s);
    // What stands before the first letter is skipped, so that ":bug: Fix" keeps its colons.
    static const QRegularExpression name(
        uR"(^(?::[\w+-]+:|[^\p{L}\p{N}])*+.+?(?=\s*[(（\[【]|\s*(?<!\s):(?:\s|$)|\s:\s|：|\s[-–—]+\s|[—…]|\.\.\.|[,，]\s*(?:e\.?g|i\.?e|please|which)\b|$))"_s);
    static const QRegularExpression ending(uR"([\s.。,;?？]+$)"_s);
    QString plain = text.left(longestItem).replace(link, u"\\1"_s);
    if (const QRegularExpressionMatch match = emphasised.match(plain); match.hasMatch()) {
        const QString rest = plain.mid(match.capturedEnd());
        const bool goesOn = match.capturedLength(2) > 0 && wordCount(rest) <= 2;
        plain = match.captured(1) + match.captured(match.lastCapturedIndex()) + (goesOn ? rest : QString());
    }
    return name.match(plain.remove(marks).simplified()).captured().remove(ending);
}

QStringList inlineOptions(const QString &text)
{
    static const QRegularExpression lead(uR"(^.*(?:[:：]|\b(?:e\.?g\.?|one of|such as|for example),?\s)|\betc\b\.?)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression separator(uR"([,，、|/]|\bor\b)"_s);
    static const QRegularExpression edges(uR"(^[\s\[(<{`'"*]*(?:an?\s+)?|[\s\])>}`'"*.…?]+$)"_s);
    constexpr qsizetype mostWords = 3;
    QStringList options;
    for (QString &part : text.simplified().left(longestItem).remove(lead).split(separator)) {
        if (wordCount(part.remove(edges)) > mostWords)
            return {};
        if (!lettersOf(part).isEmpty())
            options << part;
    }
    return options.size() < 2 ? QStringList() : options;
}

LabelledLine labelledLineOf(QStringView line)
{
    static const QRegularExpression row(uR"(^\s*+\|?([^|]{1,80})\|[ \t]*+([^|]*))"_s);
    static const QRegularExpression field(uR"(^\s*+(?:[-*+]\s)?([^|:：?？]{1,80})[:：?？]++[*_]*+[ \t]*+(.*))"_s);
    const QString start = line.left(longestItem).toString();
    QRegularExpressionMatch match = field.match(start);
    if (const QRegularExpressionMatch cells = row.match(start);
        cells.hasMatch()
        && (!match.hasMatch() || start.trimmed().startsWith(u'|') || match.captured(2).startsWith(u'|')))
        match = cells;
    if (!match.hasMatch())
        return {};
    TextSpan answer{match.capturedStart(2), match.capturedEnd(2)};
    while (!answer.isEmpty() && start[answer.end - 1].isSpace())
        --answer.end;
    return {match.captured(1).trimmed(), answer};
}

QString rowName(const QString &label)
{
    return optionName(label.section(u": "_s, -1));
}

bool isPlaceholder(const QString &value)
{
    static const QRegularExpression placeholder(u"^(todo|tbd|x{3,})$"_s, QRegularExpression::CaseInsensitiveOption);
    return value.contains(placeholder);
}

bool saysNothing(const QString &line)
{
    static const QRegularExpression nothing(
        uR"(^[^\p{L}\p{N}@]*+(?:(?:yes|no|nope|none|nothing|n/?a|not applicable|todo|tbd|wip|是|否|无|没有|(?:cc\W)?(?:[\s,]*+@[\w/-]++)++)[^\p{L}\p{N}]*+)?$|^(?:signed-off|co-authored)-by:)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return line.left(longestItem).contains(nothing);
}

qsizetype wordCount(QStringView text)
{
    qsizetype halves = 0;
    bool inWord = false;
    for (const QChar character : text) {
        if (character.script() == QChar::Script_Han)
            ++halves;
        else if (character.isLetter() && !std::exchange(inWord, true))
            halves += 2;
        inWord = inWord && !character.isSpace();
    }
    return (halves + 1) / 2;
}

} // namespace prdesk
