#include "rules/template/lenientform.h"

#include "domain/tr.h"
#include "rules/template/listitem.h"
#include "rules/template/titleclasses.h"

#include <QRegularExpression>

#include <algorithm>

namespace prdesk {

namespace {

using FieldRole = TemplateSection::Role;

constexpr qsizetype mostFields = 50;

/// Real headings; where there are hardly any, bold lines too; where there are none, lines such as "Risk level:".
QList<TextSpan> lenientHeadingsOf(const BodyText &text)
{
    static const QRegularExpression bold(uR"(^(?:[-*+]\s+|\d\.\s+)?(\*\*|__)[^*_]+\1\s*[:：?]?(?:\s*[*_]?\(.*)?$)"_s);
    static const QRegularExpression label(uR"(^[*_]{0,2}\p{L}[\p{L} /'-]{1,40}[*_]{0,2}[:：][*_]{0,2}$)"_s);
    static const QRegularExpression underline(uR"(^(===+|---+)$)"_s);
    QList<TextSpan> real;
    QList<TextSpan> marked;
    QList<TextSpan> labels;
    qsizetype folded = 0;
    const QList<TextSpan> lines = text.linesIn(text.whole());
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const TextSpan span = text.trimmed(lines[i]);
        const QString line = span.of(text.prose()).toString();
        folded = std::max<qsizetype>(0, folded + line.count(u"<details") - line.count(u"</details"));
        if (folded > 0 || headingName(line).isEmpty())
            continue;
        const bool underlined = text.trimmed(lines.value(i + 1)).of(text.prose()).toString().contains(underline)
                                && listItemOf(line).mark == ListItem::Mark::None && wordCount(line) < 9;
        if (isHashHeading(line) || underlined)
            real << span;
        else if (line.contains(bold))
            marked << span;
        else if (line.contains(label))
            labels << span;
    }
    if (real.size() < 2)
        real << marked;
    std::ranges::sort(real, {}, &TextSpan::start);
    return (real.isEmpty() && labels.size() > 1 ? labels : real).mid(0, mostFields);
}

QString titleOfHeading(const QString &heading)
{
    static const QRegularExpression aside(uR"((?<=[^\s#*_])[*_\s]*[(（].*)"_s);
    return headingTitle(QString(heading).remove(aside));
}

} // namespace

LenientForm::LenientForm(const QString &file, const TemplateSettings &settings, const Taxonomy &taxonomy,
                         const TemplateHabits &habits)
    : m_settings(settings)
{
    const BodyText text(file);
    QList<TemplatePart> parts{{.content = text.whole()}};
    m_fields.resize(1);
    m_fields[0].title = Tr::tr("Description");
    for (const TextSpan &span : lenientHeadingsOf(text)) {
        Field field;
        field.heading = span.of(text.visible()).toString().simplified();
        field.title = titleOfHeading(field.heading);
        field.name = headingName(field.title);
        if (field.name.isEmpty() || m_known.names.contains(field.name))
            continue;
        parts.last().content.end = span.start;
        parts.append({span, {span.end, file.size()}});
        m_known.exact << field.heading;
        m_known.names << field.name;
        m_fields << field;
    }

    m_questions = findClassQuestions(text, parts, settings, taxonomy);
    for (const ClassQuestion &question : std::as_const(m_questions)) {
        if (question.role != FieldRole::Other)
            (question.role == FieldRole::Type ? m_offered.types : m_offered.categories) << question.values;
    }
    const bool asksForType = !m_offered.types.isEmpty();
    for (const TemplatePart &part : std::as_const(parts)) {
        const TextSpan whole{part.heading.start, part.content.end};
        m_linesByField.emplace_back();
        for (const TextSpan &span : text.linesIn(whole)) {
            const QStringView line = span.of(text.visible());
            m_linesByField.last() << lettersOf(line);
            m_labels << lettersOf(labelledLineOf(line).label);
        }
        for (const TextSpan &item : itemsIn(text, whole))
            rememberWords(listItemOf(item.of(text.visible())).text);
        const Classes titles = titleClassesIn(whole.of(file).toString(), settings.cues);
        m_asksForTitles = m_asksForTitles || !titles.types.isEmpty() || !titles.categories.isEmpty();
        // Beside a list of types, those of titles would be second names for the same things.
        if (!asksForType) {
            m_offered.types << titles.types;
            m_offered.categories << titles.categories;
        }
    }
    if (m_offered.types.isEmpty()) {
        m_entries = KindEntries(text, settings.cues);
        m_offered.types = m_entries.kinds();
    }
    m_labels.remove({});
    decideWhatIsNeeded(text, parts, habits);
}

void LenientForm::decideWhatIsNeeded(const BodyText &text, const QList<TemplatePart> &parts,
                                     const TemplateHabits &habits)
{
    const TemplateCues &cues = m_settings.cues;
    int bestRank = 0;
    for (qsizetype place = 0; place < m_fields.size(); ++place) {
        Field &field = m_fields[place];
        bool asked = field.heading.contains(cues.required) && !field.heading.contains(cues.checklist);
        for (const ClassQuestion &question : std::as_const(m_questions)) {
            if (question.section != place || question.values.isEmpty() || !field.values.isEmpty())
                continue;
            field.role = question.role;
            field.values = question.values;
            asked = asked || question.style == ClassQuestion::Style::Hinted
                    || (question.role == FieldRole::Type && question.certain);
        }
        // Under a question for values, "optional" is as likely to be about one of them.
        const QString said =
            field.values.isEmpty()
                ? TextSpan{parts[place].heading.start, parts[place].content.end}.of(text.raw()).toString()
                : field.heading;
        const bool mayGo = said.contains(m_settings.optionalSection);
        if (m_settings.requiredSections) {
            field.optional = std::ranges::none_of(*m_settings.requiredSections,
                                                  [&field](const QString &heading) {
                                                      return headingName(titleOfHeading(heading)) == field.name;
                                                  })
                             && (place > 0 || !asked);
        } else {
            field.optional = field.heading.contains(m_settings.optionalSection)
                             || habits.skippedSections.contains(field.name) || m_entries.kinds().contains(field.title)
                             || !((asked && !mayGo) || habits.filledSections.contains(field.name));
        }

        const auto isCalled = [&field](const QString &heading) { return field.name.contains(headingName(heading)); };
        const bool onlyGroups = place + 1 < m_fields.size() && parts[place].content.of(text.raw()).trimmed().isEmpty()
                                && m_fields[place + 1].heading.indexOf(u' ') > field.heading.indexOf(u' ')
                                && field.heading.startsWith(u'#');
        const bool isNoQuestion = place == 0 || !field.values.isEmpty() || field.heading.contains(cues.checklist)
                                  || field.heading.contains(cues.title) || onlyGroups
                                  || m_entries.kinds().contains(field.title);
        const int rank = isNoQuestion                                                    ? 0
                         : std::ranges::any_of(m_settings.descriptionHeadings, isCalled) ? 3
                         : mayGo                                                         ? 1
                                                                                         : 2;
        if (rank > bestRank) {
            bestRank = rank;
            m_description = place;
        }
    }
}

LenientForm::Reading LenientForm::read(const QString &body) const
{
    Reading reading{Outline(body, m_known), {TemplatePart{.content = {0, body.size()}}}};
    for (qsizetype place = 1; place < m_fields.size(); ++place) {
        const std::optional<Heading> heading = reading.outline.find(m_fields[place].name, m_fields[place].heading);
        reading.parts << (heading ? std::optional(TemplatePart{heading->span, {heading->span.end, body.size()}})
                                  : std::nullopt);
        reading.fit += heading ? 1 : 0;
    }
    for (std::optional<TemplatePart> &part : reading.parts) {
        for (const std::optional<TemplatePart> &other : std::as_const(reading.parts)) {
            if (part && other && !other->heading.isEmpty() && other->heading.start >= part->content.start)
                part->content.end = std::min(part->content.end, other->heading.start);
        }
    }
    return reading;
}

qsizetype LenientForm::likeness(const Reading &reading) const
{
    const BodyText &text = reading.outline.text();
    QSet<QString> kept;
    for (const TextSpan &line : itemsIn(text, text.whole()))
        kept << lettersOf(listItemOf(line.of(text.visible())).text);
    kept.remove({});
    const qsizetype shared = kept.intersect(m_lines).size();
    // Of two that it holds equally, the one that leaves less out.
    return shared == 0 && reading.fit == 0 ? 0
                                           : (shared + 2 * qsizetype(reading.fit)) * 2 * mostFields - m_fields.size();
}

QStringList LenientForm::answer(const Reading &reading, const ClassQuestion &question) const
{
    const BodyText &text = reading.outline.text();
    const std::optional<TemplatePart> &part = reading.parts[question.section];
    // What the template ticks or fills in by itself is the author's word only once they have touched the body.
    if (question.style != ClassQuestion::Style::Commands && part && !isFilled(reading, question.section)
        && question.style != ClassQuestion::Style::Prune && ownWords(reading, text.whole()).isEmpty())
        return {};
    const bool headed = part && question.section > 0;
    return readAnswer(question, text, headed ? part->content : text.whole(), headed, m_settings.cues);
}

QStringList LenientForm::answer(const Reading &reading, FieldRole role) const
{
    for (const ClassQuestion &question : m_questions) {
        if (question.role != role)
            continue;
        if (QStringList values = answer(reading, question); !values.isEmpty())
            return values;
    }
    return role == FieldRole::Type ? m_entries.chosenIn(reading.outline.text()) : QStringList();
}

bool LenientForm::isFilled(const Reading &reading, qsizetype place) const
{
    const std::optional<TemplatePart> &part = reading.parts[place];
    if (!part)
        return false;
    const BodyText &text = reading.outline.text();
    // The heading's own line counts only for what follows a colon, since its aside may have been reworded.
    const bool answersInLine = part->heading.of(text.visible()).contains(u':') || place == 0;
    const qsizetype start = answersInLine ? part->content.start : text.lineEnd(part->content.start);
    const QList<TextSpan> lines = text.linesIn({start, part->content.end});
    const bool wrote = std::ranges::any_of(lines, [&](const TextSpan &line) {
        const QString letters = lettersOf(line.of(text.visible()));
        return !letters.isEmpty() && !m_linesByField[place].contains(letters);
    });
    return wrote || std::ranges::any_of(m_questions, [&](const ClassQuestion &question) {
               return question.section == place && place > 0 && !question.lines.isEmpty()
                      && question.style == ClassQuestion::Style::Prune
                      && !readAnswer(question, text, part->content, true, m_settings.cues).isEmpty();
           });
}

QString LenientForm::withClasses(const QString &body, FieldRole role, const QStringList &classes) const
{
    const auto question = std::ranges::find_if(
        m_questions, [role](const ClassQuestion &one) { return one.role == role && !one.values.isEmpty(); });
    if (question == m_questions.end() || classes.isEmpty())
        return body;
    QStringList values;
    for (const QString &name : classes)
        values << question->vocabulary.lookUp(name).value;
    const Reading reading = read(body);
    if (values.contains(QString()) || std::ranges::is_permutation(answer(reading, *question), values))
        return body;

    const BodyText &text = reading.outline.text();
    const std::optional<TemplatePart> &part = reading.parts[question->section];
    if (part)
        return writeAnswer(*question, text, part->content, values);
    if (question->style == ClassQuestion::Style::Commands || !answer(reading, *question).isEmpty())
        return writeAnswer(*question, text, text.whole(), values);
    const QString gap = body.trimmed().isEmpty() ? QString() : text.newline().repeated(body.endsWith(u'\n') ? 1 : 2);
    const BodyText longer(body + gap + m_fields[question->section].heading);
    return writeAnswer(*question, longer, {longer.raw().size(), longer.raw().size()}, values);
}

} // namespace prdesk
