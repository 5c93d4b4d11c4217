#include "domain/tr.h"
#include "rules/template/classquestion.h"
#include "rules/template/edits.h"
#include "rules/template/listitem.h"

#include <QRegularExpression>

#include <algorithm>
#include <optional>

namespace prdesk {

namespace {

using AnswerStyle = ClassQuestion::Style;

QString meaningOf(const Answer &answer)
{
    return answer.value.isEmpty() ? answer.className : answer.value;
}

QString unstruck(QStringView line)
{
    static const QRegularExpression struck(uR"(~{1,2}[^~]{1,400}~{1,2})"_s);
    return line.contains(u'~') ? line.toString().remove(struck) : line.toString();
}

QString valueOfItem(const ClassQuestion &question, const ListItem &item)
{
    return question.vocabulary.lookUp(optionName(item.text)).value;
}

QStringList valuesWritten(const ClassQuestion &question, const BodyText &text, TextSpan span)
{
    QStringList values;
    for (const Answer &answer : question.vocabulary.read(text, text.visible(), span))
        values << meaningOf(answer);
    return values;
}

/// What follows a command that starts the line; empty if there is none.
QStringList commandValues(const ClassQuestion &question, QStringView line)
{
    static const QRegularExpression command(uR"(^\s*+/(\w+)((?:[ \t]+\w[\w./-]*){1,3})\s*$)"_s);
    if (!line.trimmed().startsWith(u'/'))
        return {};
    const QRegularExpressionMatch match = command.match(line.toString());
    return question.labels.contains(match.captured(1), Qt::CaseInsensitive) ? match.captured(2).simplified().split(u' ')
                                                                            : QStringList();
}

/// The part of a line that answers a field or a row, and the row's value.
std::optional<std::pair<TextSpan, QString>> cellOf(const ClassQuestion &question, const BodyText &text, TextSpan line)
{
    const LabelledLine field = labelledLineOf(line.of(text.prose()));
    const bool isRow = question.style == AnswerStyle::YesNo;
    const QString value = isRow ? question.vocabulary.lookUp(rowName(field.label)).value : QString();
    if (isRow ? value.isEmpty() : lettersOf(field.label) != lettersOf(question.labels.value(0)))
        return std::nullopt;
    return std::pair(TextSpan{line.start + field.answer.start, line.start + field.answer.end}, value);
}

/// The question's values that stand in brackets, each with its place.
QList<std::pair<TextSpan, QString>> tagsOf(const ClassQuestion &question, const BodyText &text, TextSpan span)
{
    static const QRegularExpression tag(uR"(\[(\p{L}+)\](?!\())"_s);
    QList<std::pair<TextSpan, QString>> tags;
    for (const QRegularExpressionMatch &match : tag.globalMatch(span.of(text.visible()).toString())) {
        if (const QString value = question.vocabulary.lookUp(match.capturedView(1)).value; !value.isEmpty())
            tags.append({{span.start + match.capturedStart(), span.start + match.capturedEnd()}, value});
    }
    return tags;
}

/// Ticks count first, then what was written by hand, then what is left of the list.
QStringList readList(const ClassQuestion &question, const BodyText &text, TextSpan span, bool headed)
{
    QStringList ticked;
    QStringList written;
    QStringList left;
    for (const TextSpan &line : itemsIn(text, span)) {
        const ListItem item = listItemOf(unstruck(line.of(text.visible())));
        if (item.text.isEmpty() || (!headed && item.mark == ListItem::Mark::None))
            continue;
        const QString value = valueOfItem(question, item);
        const bool isOffered = item.mark != ListItem::Mark::None && !value.isEmpty();
        if (item.mark == ListItem::Mark::Ticked)
            ticked << value;
        else if (isOffered)
            left << value;
        else if (headed && isAnswerLine(question, text, line))
            written << (value.isEmpty() ? valuesWritten(question, text, line) : QStringList{value});
    }
    for (QStringList *values : {&ticked, &written, &left}) {
        values->removeAll(QString());
        values->removeDuplicates();
    }
    // A list without bullets, left as it was.
    if (written == question.values)
        written.clear();
    if (!ticked.isEmpty() || !written.isEmpty())
        return ticked.isEmpty() ? written : ticked;
    const qsizetype most =
        question.style == AnswerStyle::Ticks ? 1 : std::max<qsizetype>(1, question.values.size() / 2);
    return (headed || question.section == 0) && left.size() <= most ? left : QStringList();
}

/// The line with its line feed, unless a comment shares it.
TextEdit lineRemoval(const BodyText &text, TextSpan line)
{
    const TextSpan ink = text.trimmed(line);
    if (line.of(text.raw()).trimmed().size() != ink.length())
        return {ink.start, ink.length(), {}};
    return {line.start, std::min(line.end + 1, text.raw().size()) - line.start, {}};
}

QString lineFor(const ClassQuestion &question, const QString &value)
{
    const QString line = question.lines.value(question.values.indexOf(value), value);
    switch (question.style) {
    case AnswerStyle::Ticks:
        return u"- [x] "_s + listItemOf(line).text;
    case AnswerStyle::Commands:
        return u"/%1 %2"_s.arg(question.labels.value(0), value);
    case AnswerStyle::Field:
        return u"%1: %2"_s.arg(question.labels.value(0), value);
    case AnswerStyle::YesNo:
        return value + u"? yes"_s;
    default:
        return line;
    }
}

/// The values take the place of the first tag, and the other tags go.
QString writeTags(const ClassQuestion &question, const BodyText &text, TextSpan span, const QStringList &values)
{
    const QString written = u'[' + values.join(u"] [") + u']';
    const auto tags = tagsOf(question, text, span);
    QString body = text.raw();
    if (tags.isEmpty())
        return body.insert(span.start, text.newline() + written);
    for (qsizetype i = tags.size() - 1; i >= 0; --i)
        body.replace(tags[i].first.start, tags[i].first.length(), i == 0 ? written : QString());
    return body;
}

} // namespace

QStringList readAnswer(const ClassQuestion &question, const BodyText &text, TextSpan span, bool headed,
                       const TemplateCues &cues)
{
    QStringList values;
    switch (question.style) {
    case AnswerStyle::Ticks:
    case AnswerStyle::Prune:
        return readList(question, text, span, headed);
    case AnswerStyle::Hinted:
    case AnswerStyle::Open:
        values = headed ? valuesWritten(question, text, span) : QStringList();
        break;
    case AnswerStyle::Commands:
        for (const TextSpan &line : text.linesIn(text.whole()))
            values << commandValues(question, line.of(text.prose()));
        values.removeIf(isPlaceholder);
        break;
    case AnswerStyle::Tags:
        for (const auto &[place, value] : tagsOf(question, text, span))
            values << value;
        break;
    case AnswerStyle::Field:
    case AnswerStyle::YesNo:
        for (const TextSpan &line : text.linesIn(span)) {
            const auto cell = cellOf(question, text, line);
            if (cell && question.style == AnswerStyle::Field)
                values << valuesWritten(question, text, {cell->first.start, line.end});
            else if (cell && unstruck(cell->first.of(text.visible())).contains(cues.yes))
                values << cell->second;
        }
        break;
    }
    values.removeAll(QString());
    values.removeDuplicates();
    // The template's own list, left as it was, chooses nothing.
    const bool isOffer = question.style != AnswerStyle::YesNo && question.style != AnswerStyle::Hinted && question.shown
                         && values.size() > 1 && values == question.values;
    return isOffer ? QStringList() : values;
}

bool isAnswerLine(const ClassQuestion &question, const BodyText &text, TextSpan line)
{
    if (question.style == AnswerStyle::Tags)
        return false;
    if (question.style == AnswerStyle::Commands)
        return !commandValues(question, line.of(text.prose())).isEmpty();
    if (question.style == AnswerStyle::Field || question.style == AnswerStyle::YesNo)
        return cellOf(question, text, line).has_value();
    const ListItem item = listItemOf(line.of(text.visible()));
    const qsizetype place = question.values.indexOf(valueOfItem(question, item));
    if (place >= 0 && (item.hasBox() || lettersOf(question.lines.value(place)) == lettersOf(item.text)))
        return true;
    const QStringList values = valuesWritten(question, text, line);
    return !values.isEmpty() && !values.contains(QString());
}

QString writeAnswer(const ClassQuestion &question, const BodyText &text, TextSpan span, const QStringList &values)
{
    if (question.style == AnswerStyle::Tags)
        return writeTags(question, text, span, values);
    const bool isField = question.style == AnswerStyle::Field;
    const bool isListed = question.style == AnswerStyle::Ticks || question.style == AnswerStyle::Prune;
    QStringList unwritten = isListed || question.style == AnswerStyle::YesNo || question.style == AnswerStyle::Commands
                                ? values
                                : QStringList{values.join(u", ")};
    QList<TextEdit> edits;
    std::optional<qsizetype> firstRemoval;
    for (const TextSpan &line : itemsIn(text, question.style == AnswerStyle::Commands ? text.whole() : span)) {
        const bool mayBeProse =
            isListed && span.start == 0 && !listItemOf(line.of(text.visible())).hasBox() && question.section > 0;
        if (mayBeProse || !isAnswerLine(question, text, line))
            continue;
        const ListItem item = listItemOf(line.of(text.visible()));
        if (const auto cell =
                isField || question.style == AnswerStyle::YesNo ? cellOf(question, text, line) : std::nullopt) {
            const QString answer = isField ? unwritten.value(0) : values.contains(cell->second) ? u"yes"_s : u"no"_s;
            unwritten.removeAll(isField ? answer : cell->second);
            edits.append({cell->first.start, cell->first.length(), answer});
        } else if (item.hasBox()) {
            const bool wanted = unwritten.removeAll(valueOfItem(question, item)) > 0;
            edits.append({line.start + item.box.start, item.box.length(), wanted ? u"[x]"_s : u"[ ]"_s});
        } else {
            firstRemoval = firstRemoval.value_or(edits.size());
            edits << lineRemoval(text, line);
        }
    }

    for (QString &value : unwritten)
        value = lineFor(question, value);
    const QString added = unwritten.join(text.newline());
    QString body = text.raw();
    if (firstRemoval && !added.isEmpty()) {
        TextEdit &edit = edits[*firstRemoval];
        edit.replacement = body[edit.start + edit.length - 1] == u'\n' ? QString(added + text.newline()) : added;
    } else if (!added.isEmpty()) {
        while (!span.isEmpty() && body[span.end - 1].isSpace())
            --span.end;
        edits.append({span.end, 0, span.end == 0 ? added : QString(text.newline() + added)});
    }
    std::ranges::stable_sort(edits, {}, &TextEdit::start);
    for (auto edit = edits.crbegin(); edit != edits.crend(); ++edit)
        body = applyEdit(body, *edit);
    return body;
}

} // namespace prdesk
