#include "domain/text.h"
#include "domain/tr.h"
#include "rules/template/lenientform.h"
#include "rules/template/listitem.h"

#include <QRegularExpression>

#include <algorithm>

namespace prdesk {

namespace {

/// Without numbers, which authors put in place of "xxxx".
QStringList lowerWordsOf(const QString &item)
{
    static const QRegularExpression gap(uR"(\P{L}+)"_s);
    return item.toLower().split(gap, Qt::SkipEmptyParts);
}

} // namespace

void LenientForm::rememberWords(const QString &item)
{
    const QStringList words = lowerWordsOf(item);
    m_lines << lettersOf(item);
    m_openings << words.mid(0, 2).join(u' ');
    for (const QString &word : words)
        m_words << word;
}

qsizetype LenientForm::newWordCount(const QString &item) const
{
    QStringList words = lowerWordsOf(item);
    words.removeIf([this](const QString &word) { return m_words.contains(word); });
    return wordCount(words.join(u' '));
}

/// A line of the template with its blank taken out, or with a number put in.
bool LenientForm::echoesTemplate(const QString &line) const
{
    const QString item = listItemOf(line).text;
    return m_openings.contains(lowerWordsOf(item).mid(0, 2).join(u' ')) && newWordCount(item) == 0;
}

/// The author's prose: not the template's lines, nor ticks, classes and short answers to its fields.
QString LenientForm::ownWords(const Reading &reading, TextSpan span) const
{
    constexpr qsizetype enough = 1000;
    constexpr qsizetype longestShortAnswer = 2;
    const BodyText &text = reading.outline.text();
    const auto isIn = [](const TextSpan &line, const TextSpan &whole) {
        return line.end >= whole.start && line.start < whole.end;
    };
    QString words;
    for (const TextSpan &line : itemsIn(text, span)) {
        const QStringView shown = line.of(text.visible()).trimmed();
        const QString item = shown.isEmpty() ? QString() : listItemOf(shown).text;
        const QString letters = lettersOf(item);
        if (letters.isEmpty() || m_lines.contains(letters) || m_known.names.contains(headingName(item)))
            continue;
        const bool answers = std::ranges::any_of(m_questions, [&](const ClassQuestion &question) {
            const std::optional<TemplatePart> &part = reading.parts[question.section];
            const bool isHere = question.style == ClassQuestion::Style::Commands || (part && isIn(line, part->content));
            // "[x] Other: …" may go on to say what changes.
            const bool explains = listItemOf(shown).hasBox() && newWordCount(item) > 2 * longestShortAnswer;
            return isHere && !explains && isAnswerLine(question, text, line);
        });
        const LabelledLine field = labelledLineOf(shown);
        const bool isField = m_labels.contains(lettersOf(field.label));
        const QStringView said = isField ? shown.sliced(field.answer.start) : shown;
        const bool asksForProse = m_description > 0 && headingName(field.label) == m_fields[m_description].name;
        const bool isShortAnswer = wordCount(said) <= longestShortAnswer || saysNothing(shown.toString());
        if (!answers && (!isField || asksForProse || !isShortAnswer))
            words += said.left(enough).toString() + u'\n';
        if (words.size() > enough)
            break;
    }
    return words;
}

Violation LenientForm::omission(const Reading &reading, qsizetype place) const
{
    const Field &field = m_fields[place];
    const BodyText &text = reading.outline.text();
    const std::optional<TemplatePart> &part = reading.parts[place];
    Violation violation{.rule = part ? u"empty-section"_s : u"missing-section"_s,
                        .severity = Severity::Warning,
                        .section = field.title,
                        .line = part ? text.lineAt(part->heading.start) : 1};
    if (!part)
        violation.message = Tr::tr("The section “%1” is missing.").arg(field.heading);
    else if (field.values.isEmpty())
        violation.message = Tr::tr("“%1” is empty.").arg(field.title);
    else if (place == 0)
        violation.message = Tr::tr("No class is chosen. Choose from: %1.").arg(field.values.join(u", "));
    else
        violation.message = Tr::tr("“%1” is empty. Choose from: %2.").arg(field.title, field.values.join(u", "));
    return violation;
}

std::optional<Violation> LenientForm::checkDescription(const PullRequest &pull, const Reading &reading) const
{
    const BodyText &text = reading.outline.text();
    const QString written = ownWords(reading, text.whole());
    QStringList lines = written.split(u'\n');
    lines.removeIf([this](const QString &line) { return saysNothing(line) || echoesTemplate(line); });
    const auto isNamed = [&written](const QRegularExpression &ticket) { return written.contains(ticket); };
    if (lines.isEmpty() && std::ranges::none_of(m_settings.tickets, isNamed)) {
        Violation violation = omission(reading, m_description);
        if (m_description == 0) {
            violation.message =
                text.trimmed(text.whole()).isEmpty()
                    ? Tr::tr("The description is blank. Say what changes, and why.")
                    : Tr::tr("The description adds nothing to the template. Say what changes, and why.");
        }
        return violation;
    }
    // A template that asks for nothing but a ticket is content with one.
    if (m_description == 0)
        return std::nullopt;
    QString words = lines.join(u'\n');
    for (const QRegularExpression &ticket : m_settings.tickets)
        words.remove(ticket);
    const QString letters = lettersOf(words);
    if (!letters.isEmpty() && letters != lettersOf(pull.title))
        return std::nullopt;
    Violation violation = omission(reading, m_description);
    violation.rule = u"thin-description"_s;
    violation.message = letters.isEmpty()
                            ? Tr::tr("The description is only a ticket number. Say what changes, and why.")
                            : Tr::tr("The description only repeats the title. Say what changes, and why.");
    return violation;
}

std::optional<Violation> LenientForm::checkField(const Reading &reading, qsizetype place,
                                                 const Classes &classified) const
{
    const Field &field = m_fields[place];
    const std::optional<TemplatePart> &part = reading.parts[place];
    if (field.values.isEmpty())
        return isFilled(reading, place) ? std::nullopt : std::optional(omission(reading, place));
    if (field.role != TemplateSection::Role::Other
        && !(field.role == TemplateSection::Role::Type ? classified.types : classified.categories).isEmpty())
        return std::nullopt;
    const ClassQuestion &question = *std::ranges::find_if(
        m_questions, [&](const ClassQuestion &one) { return one.section == place && one.values == field.values; });
    if (!answer(reading, question).isEmpty())
        return std::nullopt;
    // A table may say no to every row; and one who explains why no choice fits has answered.
    if (question.style == ClassQuestion::Style::YesNo || place == 0)
        return isFilled(reading, place) ? std::nullopt : std::optional(omission(reading, place));
    const QString written = part ? ownWords(reading, part->content) : QString();
    if (written.isEmpty())
        return omission(reading, place);
    if (question.style != ClassQuestion::Style::Hinted)
        return std::nullopt;
    const QString excerpt = inertLine(written.section(u'\n', 0, 0).left(40));
    Violation violation = omission(reading, place);
    violation.rule = u"unknown-value"_s;
    violation.line =
        reading.outline.text().lineAt(reading.outline.text().trimmed(part.value_or(TemplatePart()).content).start);
    violation.message = Tr::tr("“%1” is not a value of “%2”. The nearest is “%3”.")
                            .arg(excerpt, field.title, nearest(excerpt, field.values));
    return violation;
}

QList<Violation> LenientForm::check(const PullRequest &pull, const Reading &reading, const Classes &classified) const
{
    QList<Violation> violations;
    if (const std::optional<Violation> violation = checkDescription(pull, reading))
        violations << *violation;
    const bool described = violations.isEmpty();
    // A closed pull request with none of the headings was written before this template.
    const bool predates = pull.state != PullState::Open && reading.fit == 0;
    for (qsizetype place = 0; place < m_fields.size() && !predates; ++place) {
        // The description may stand anywhere.
        if (m_fields[place].optional || (place == m_description && (place > 0 || !described)))
            continue;
        if (const std::optional<Violation> violation = checkField(reading, place, classified))
            violations << *violation;
    }
    std::ranges::stable_sort(violations, {}, &Violation::line);
    return violations;
}

} // namespace prdesk
