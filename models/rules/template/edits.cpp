#include "rules/template/edits.h"

#include "domain/tr.h"

namespace prdesk {

namespace {

TextEdit replacing(TextSpan span, const QString &replacement)
{
    return {span.start, span.length(), replacement};
}

/// Where a span ends without its trailing blanks; comments count as text.
qsizetype inkEnd(const BodyText &text, TextSpan span)
{
    while (!span.isEmpty() && text.raw()[span.end - 1].isSpace())
        --span.end;
    return span.end;
}

QString listOf(const BodyText &text, const Field &field, const QStringList &values)
{
    const QString tick = u"- [x] "_s;
    return field.ticks ? tick + values.join(text.newline() + tick) : values.join(u", ");
}

QString untick(QStringView line)
{
    return line.toString().replace(u"[x]"_s, u"[ ]"_s, Qt::CaseInsensitive);
}

} // namespace

QString applyEdit(QString body, const TextEdit &edit)
{
    return body.replace(edit.start, edit.length, edit.replacement);
}

TextEdit respellHeading(const BodyText &text, const Section &section)
{
    const TextSpan heading = section.heading.span;
    const TextSpan value = text.trimmed({heading.end, text.lineEnd(heading.end)});
    if (value.isEmpty() || !text.commentsIn({heading.end, value.start}).isEmpty())
        return replacing(heading, section.field->heading);
    return replacing({heading.start, value.start}, section.field->heading + text.newline());
}

TextEdit rewriteAnswer(const BodyText &text, const Section &section, const QStringList &values)
{
    const TextSpan span = text.trimmed(section.answer);
    QString replacement = listOf(text, *section.field, values);
    if (span.isEmpty()) {
        const qsizetype end = inkEnd(text, section.answer);
        return replacing({end, end}, text.newline() + replacement);
    }
    for (const TextSpan &comment : text.commentsIn(span))
        replacement += u' ' + comment.of(text.raw()).toString();
    return replacing(span, replacement);
}

TextEdit replaceValues(const BodyText &text, const Section &section, const QStringList &values)
{
    TextEdit edit = rewriteAnswer(text, section, values);
    const TextSpan span = text.trimmed(section.answer);
    const QList<TextSpan> lines = text.linesIn(span);
    if (lines.size() <= 1)
        return edit;

    const Field &field = *section.field;
    QStringList unwritten = values;
    QStringList kept;
    for (const TextSpan &whole : lines) {
        const TextSpan line{whole.start, whole.end - (whole.of(text.raw()).endsWith(u'\r') ? 1 : 0)};
        const QList<Answer> answers = field.vocabulary.read(text, text.prose(), line);
        if (field.ticks) {
            QString task = untick(line.of(text.raw()));
            const auto isNamed = [&task](const QString &value) {
                return task.contains(u"[ ]") && task.contains(value);
            };
            if (const auto value = std::ranges::find_if(unwritten, isNamed); value != unwritten.end()) {
                task.replace(task.indexOf(u"[ ]"), 3, u"[x]"_s);
                unwritten.erase(value);
            }
            kept.append(task);
        } else if (std::ranges::none_of(answers, &Answer::isKnown)) {
            kept.append(line.of(text.raw()).toString());
        }
    }
    if (!unwritten.isEmpty())
        kept.prepend(listOf(text, field, unwritten));
    edit.replacement = kept.join(text.newline());
    return edit;
}

TextEdit insertSection(const BodyText &text, const Form &form, const QList<Section> &sections, const Field &field,
                       const QStringList &values)
{
    const QString gap = text.newline().repeated(2);
    const QString block = field.heading + text.newline() + listOf(text, field, values);
    const auto later = std::ranges::find_if(sections, [&field](const Section &one) { return one.field > &field; });
    if (later != sections.end())
        return {later->heading.span.start, 0, block + gap};
    if (!sections.isEmpty())
        return {inkEnd(text, sections.last().answer), 0, gap + block};

    // What the author wrote without a template is their description.
    const Field *description = form.fieldFor(TemplateSection::Role::Description);
    if (text.trimmed(text.whole()).isEmpty())
        return {0, 0, block + text.newline()};
    if (description && description > &field)
        return {0, 0, block + gap + description->heading + text.newline()};
    return {inkEnd(text, text.whole()), 0, gap + block};
}

TextEdit appendParagraph(const BodyText &text, const Section &section, const QString &paragraph)
{
    return {inkEnd(text, section.content), 0, text.newline().repeated(2) + paragraph};
}

TextEdit movePreamble(const BodyText &text, const Section &first, const Section &description, const QString &kept)
{
    const TextEdit addition = appendParagraph(text, description, kept);
    const TextSpan between{first.heading.span.start, addition.start};
    return replacing({0, addition.start}, between.of(text.raw()).toString() + addition.replacement);
}

TextEdit reorderSections(const BodyText &text, const QList<Section> &sections)
{
    const auto blockOf = [&text](TextSpan span) {
        return TextSpan{span.start, inkEnd(text, span)}.of(text.raw()).toString();
    };
    QList<Section> ordered = sections;
    std::ranges::sort(ordered, {}, &Section::field);
    QStringList blocks;
    QStringList strays;
    for (const Section &section : std::as_const(ordered)) {
        const qsizetype end = section.field->isList() ? section.answer.end : section.content.end;
        blocks.append(blockOf({section.heading.span.start, end}));
        if (end < section.content.end)
            strays.append(blockOf({end, section.content.end}));
        if (section.field->role == TemplateSection::Role::Description)
            blocks += std::exchange(strays, {});
    }
    const TextSpan span{sections.first().heading.span.start, inkEnd(text, text.whole())};
    return replacing(span, (blocks + strays).join(text.newline().repeated(2)));
}

} // namespace prdesk
