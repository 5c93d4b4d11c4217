#include "rules/notes/titles.h"

#include "domain/profile/notessettings.h"
#include "domain/tr.h"

#include <algorithm>

namespace prdesk {
namespace {

/// With the space after it. It matches only where the last one ended.
const QRegularExpression &leadingTag()
{
    static const QRegularExpression tag(uR"(\G\s*[\[【]([^\[\]【】]*)[\]】]\s*)"_s);
    return tag;
}

bool isDroppedTag(const QString &tag, const NotesSettings &settings)
{
    const QString content = tag.trimmed();
    return std::ranges::any_of(settings.droppedTags,
                               [&](const QRegularExpression &pattern) { return pattern.match(content).hasMatch(); });
}

QString withoutDroppedTags(const QString &title, const NotesSettings &settings)
{
    if (!title.contains(u']') && !title.contains(u'】'))
        return title;

    QString kept;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : leadingTag().globalMatch(title)) {
        if (!isDroppedTag(match.captured(1), settings))
            kept += match.captured();
        else if (!kept.isEmpty() && !kept.back().isSpace() && match.captured().back().isSpace())
            kept += u' ';
        end = match.capturedEnd();
    }
    QString rest = title.mid(end);
    static const QRegularExpression separator(uR"(^(?:：|[:\-–—](?=\s))\s*)"_s);
    if (kept.isEmpty() && end > 0)
        rest.remove(separator);

    // Brackets that touch a word, as in "x[a1]", are code.
    static const QRegularExpression lastTag(uR"((?:\s\[|【)([^\[\]【】]*)[\]】]\s*$)"_s);
    for (auto match = lastTag.match(rest); match.hasMatch() && isDroppedTag(match.captured(1), settings);
         match = lastTag.match(rest))
        rest.truncate(match.capturedStart());

    const QString tidy = kept + rest;
    return tidy == title ? title : tidy.trimmed();
}

} // namespace

TaggedTitle splitTags(const QString &title)
{
    TaggedTitle split;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : leadingTag().globalMatch(title)) {
        split.tags.append(match.captured(1).trimmed());
        end = match.capturedEnd();
    }
    split.rest = title.mid(end).trimmed();
    return split;
}

QString tidyTitle(const QString &title, const NotesSettings &settings)
{
    QString tidy = withoutDroppedTags(title, settings);
    for (const QRegularExpression &pattern : settings.droppedText)
        tidy.remove(pattern);
    return tidy == title || splitTags(tidy).rest.isEmpty() ? title : tidy;
}

QString fillIn(const QString &text, const QHash<QString, QString> &values)
{
    static const QRegularExpression field(uR"(\{(\w+)\})"_s);
    QString filled;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : field.globalMatch(text)) {
        filled += text.mid(end, match.capturedStart() - end) + values.value(match.captured(1), match.captured());
        end = match.capturedEnd();
    }
    return filled + text.mid(end);
}

} // namespace prdesk
