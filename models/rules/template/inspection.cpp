#include "rules/template/inspection.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "rules/template/edits.h"

namespace prdesk {

namespace {

QString excerptOf(const QString &written)
{
    constexpr qsizetype longest = 40;
    return inertLine(written.size() > longest ? written.left(longest) + u'…' : written);
}

class Inspector : private Inspection
{
public:
    explicit Inspector(const Inspection &inspection)
        : Inspection(inspection),
          m_text(outline.text()),
          m_sections(sectionsOf(outline, form)),
          m_description(sectionFor(m_sections, form.fieldFor(TemplateSection::Role::Description)))
    {}

    QList<Violation> run()
    {
        checkPresence();
        checkPreamble();
        checkOrder();
        for (const Section &section : m_sections) {
            if (!section.field->isNeededOn(pull.base))
                continue;
            checkHeading(section);
            if (section.field->values.isEmpty())
                checkProse(section);
            else if (section.field->anywhere)
                checkLooseAnswer(section);
            else
                checkList(section);
        }
        checkDevLink();
        std::ranges::stable_sort(m_violations, {}, &Violation::line);
        return m_violations;
    }

private:
    /// An error, unless nothing checks this form.
    Violation &report(const QString &rule, const Field &field, qsizetype offset, const QString &message)
    {
        m_violations.append({.rule = rule,
                             .severity = form.checked ? Severity::Error : Severity::Warning,
                             .section = field.title,
                             .line = m_text.lineAt(offset),
                             .message = message});
        return m_violations.last();
    }

    Violation &reportEmpty(const Section &section)
    {
        const Field &field = *section.field;
        return report(u"empty-section"_s, field, section.heading.span.start,
                      field.values.isEmpty()
                          ? Tr::tr("“%1” is empty.").arg(field.title)
                          : Tr::tr("“%1” is empty. Choose from: %2.").arg(field.title, field.values.join(u", ")));
    }

    bool isHint(TextSpan comment) const
    {
        const QString said = m_text.commentText(comment);
        const auto matches = [&said](const QRegularExpression &hint) { return hint.match(said).hasMatch(); };
        return own.hints.contains(said) || std::ranges::any_of(settings.hints, matches);
    }

    /// A span without its comments; or, with `keepOwn`, only without the template's.
    QString withoutComments(TextSpan span, bool keepOwn) const
    {
        QString kept;
        for (const TextSpan &comment : m_text.commentsIn(span)) {
            if (keepOwn && !isHint(comment))
                continue;
            kept += TextSpan{span.start, comment.start}.of(m_text.raw());
            span.start = comment.end;
        }
        return kept += span.of(m_text.raw());
    }

    /// A span as the checker has it, once it has removed comments and every CRLF.
    QString seen(TextSpan span) const { return withoutComments(span, form.seesComments).remove(u"\r\n"_s); }

    void checkPresence()
    {
        for (const Field &field : form.fields) {
            if (!field.isNeededOn(pull.base) || sectionFor(m_sections, &field))
                continue;
            const auto later =
                std::ranges::find_if(m_sections, [&field](const Section &one) { return one.field > &field; });
            const qsizetype end = m_sections.isEmpty() ? 0 : m_text.trimmed(m_text.whole()).end;
            report(u"missing-section"_s, field, later == m_sections.end() ? end : later->heading.span.start,
                   Tr::tr("The section “%1” is missing.").arg(field.heading));
        }
    }

    void checkPreamble()
    {
        if (!sectionFor(m_sections, &form.fields.first()) || form.fields.first().oneLine)
            return;
        const Section &first = m_sections.first();
        const TextSpan above{0, first.heading.span.start};
        const TextSpan shown = m_text.trimmed(above);
        const bool trips = form.checked && own.preamble.isEmpty() && form.fields.first().isList();
        const QString letters = lettersOf(shown.of(m_text.visible()));
        if (trips ? seen(above).isEmpty() : letters.isEmpty() || letters == own.preamble)
            return;

        QString message = Tr::tr("There is text above “%1”, where the template starts.");
        if (shown.isEmpty())
            message = Tr::tr("The checker trips on the comments or blanks above “%1”.");
        Violation &violation = report(u"text-before-template"_s, *first.field, shown.isEmpty() ? 0 : shown.start,
                                      message.arg(first.field->title));
        if (!trips) {
            violation.severity = Severity::Warning;
            return;
        }
        const QString kept = withoutComments(above, true).remove(QChar::ByteOrderMark).trimmed();
        if (kept.isEmpty())
            violation.fix = TextEdit{0, above.end, {}};
        else if (m_description && !m_text.trimmed(m_description->content).isEmpty())
            violation.fix = movePreamble(m_text, first, *m_description, kept);
    }

    void checkOrder()
    {
        const Field *latest = nullptr;
        for (qsizetype i = 0; i < m_sections.size(); ++i) {
            const Section &section = m_sections[i];
            const Field &field = *section.field;
            const bool followsList = i > 0 && m_sections[i - 1].field->isList();
            if (!field.isNeededOn(pull.base) && (!followsList || field.optional))
                continue;
            const bool hasStray = form.checked && field.isList() && m_description && m_description->field > &field
                                  && section.answer.end < section.content.end;
            if (latest > &field) {
                report(u"section-order"_s, field, section.heading.span.start,
                       Tr::tr("“%1” must come before “%2”.").arg(field.title, latest->title));
            } else if (hasStray) {
                report(
                    u"section-order"_s, field, section.answer.end,
                    Tr::tr("A section that the template lacks must come after “%1”.").arg(m_description->field->title));
            } else {
                latest = &field;
                continue;
            }
            m_violations.last().fix = reorderSections(m_text, m_sections);
            return;
        }
    }

    void checkHeading(const Section &section)
    {
        const Field &field = *section.field;
        const QStringView written = section.heading.span.of(m_text.raw());
        if (written == field.heading || field.oneLine || (written.startsWith(field.heading) && !field.isList()))
            return;
        Violation &violation =
            report(u"heading-spelling"_s, field, section.heading.span.start,
                   Tr::tr("The heading “%1” must be written “%2”.").arg(excerptOf(written.toString()), field.heading));
        violation.fix = respellHeading(m_text, section);
        // A hash too many does harm only where it spills into a list of values.
        const bool followsProse = &section != &m_sections.first() && !(&section - 1)->field->isList();
        if (followsProse && !field.isList() && written.contains(field.heading))
            violation.severity = Severity::Warning;
    }

    void checkProse(const Section &section)
    {
        const Field &field = *section.field;
        const QStringView shown = m_text.trimmed(section.content).of(m_text.visible());
        const bool isPlaceholder = !field.placeholder.isEmpty() && shown.toString().simplified() == field.placeholder;
        if (!shown.isEmpty() && !isPlaceholder) {
            if (&section == m_description)
                checkSubstance(section, shown);
            return;
        }
        // The checker is content with whatever it sees before the next heading that it looks for.
        const auto next = std::find_if(&section + 1, m_sections.constData() + m_sections.size(),
                                       [this](const Section &one) { return one.field->isNeededOn(pull.base); });
        const TextSpan span{section.heading.span.end, (next - 1)->content.end};
        const bool hasTail = !section.heading.span.of(m_text.raw()).endsWith(field.title);
        const bool isExact = section.heading.span.of(m_text.raw()).startsWith(field.heading);
        Violation &violation = reportEmpty(section);
        if (!seen(span).trimmed().isEmpty() || (isExact && hasTail))
            violation.severity = Severity::Warning;
    }

    void checkSubstance(const Section &section, QStringView shown)
    {
        constexpr qsizetype longestThin = 400;
        if (shown.size() > longestThin)
            return;
        QString rest = shown.toString();
        for (const QRegularExpression &ticket : settings.tickets)
            rest.remove(ticket);
        const QString letters = lettersOf(rest);
        const bool onlyTicket = letters.isEmpty() && rest.size() < shown.size();
        if (!onlyTicket && (letters.isEmpty() || letters != lettersOf(pull.title)))
            return;
        report(u"thin-description"_s, *section.field, m_text.trimmed(section.content).start,
               onlyTicket ? Tr::tr("The description is only a ticket number. Say what changes, and why.")
                          : Tr::tr("The description only repeats the title. Say what changes, and why."))
            .severity = Severity::Warning;
    }

    void checkLooseAnswer(const Section &section)
    {
        const Field &field = *section.field;
        const TextSpan below{section.heading.span.end, m_text.raw().size()};
        const QString text = seen(below);
        if (std::ranges::none_of(field.values, [&text](const QString &value) { return text.contains(value); })) {
            checkList(section);
            return;
        }
        if (field.needsApproval.isEmpty() || !text.contains(field.needsApproval)
            || m_text.trimmed(section.answer).of(m_text.raw()).startsWith(field.needsApproval))
            return;
        report(u"value-format"_s, field, m_text.visible().indexOf(field.needsApproval, below.start),
               Tr::tr("The checker takes any “%1” below “%2” for the answer, and then waits for approvals.")
                   .arg(field.needsApproval, field.title))
            .severity = Severity::Warning;
    }

    void checkList(const Section &section)
    {
        const Field &field = *section.field;
        const auto isLegal = [&field](const QString &value) {
            return field.values.contains(value.trimmed(), Qt::CaseInsensitive);
        };
        if (std::ranges::all_of(seen(section.answer).split(u','), isLegal))
            return;
        const QList<Answer> answers = field.vocabulary.read(m_text, m_text.visible(), section.answer);
        const auto hasValue = [](const Answer &answer) { return !answer.value.isEmpty(); };
        if (answers.isEmpty() || (field.ticks && std::ranges::none_of(answers, hasValue))) {
            reportEmpty(section);
            return;
        }
        if (field.ticks || field.oneLine)
            return;

        auto odd = std::ranges::find_if_not(answers, hasValue);
        const bool isCertain = odd == answers.end() && !(field.anywhere && answers.size() > 1);
        if (odd == answers.end()) {
            odd = std::ranges::find_if(
                answers, [](const Answer &answer) { return lettersOf(answer.written) != lettersOf(answer.value); });
        }
        QStringList values;
        for (const Answer &answer : answers)
            values.append(answer.value);
        values.removeDuplicates();

        Violation &violation = odd == answers.end() ? reportFormat(section, values) : reportUnknown(field, *odd);
        if (isCertain && withoutComments(section.answer, form.seesComments) == withoutComments(section.answer, false))
            violation.fix = rewriteAnswer(m_text, section, values);
    }

    Violation &reportFormat(const Section &section, const QStringList &values)
    {
        return report(u"value-format"_s, *section.field, m_text.trimmed(section.answer).start,
                      Tr::tr("“%1” takes bare values, separated by ASCII commas. Write “%2” and nothing else.")
                          .arg(section.field->title, values.join(u", ")));
    }

    Violation &reportUnknown(const Field &field, const Answer &answer)
    {
        const QString written = excerptOf(answer.written);
        return report(u"unknown-value"_s, field, answer.lineStart,
                      answer.value.isEmpty()
                          ? Tr::tr("“%1” is not a value of “%2”. The nearest is “%3”.")
                                .arg(written, field.title, nearest(answer.written, field.values))
                          : Tr::tr("“%1” is not a value of “%2”. Write “%3”.").arg(written, field.title, answer.value));
    }

    void checkDevLink()
    {
        if (!form.devLink || !m_description || !form.devLink->bases.match(pull.base).hasMatch())
            return;
        const DevLinkRule &rule = *form.devLink;
        const QString link = rule.label + rule.url;
        const qsizetype start = m_description->content.start;
        // The checker follows the link, so one that still ends in “xxxx” fails.
        const QRegularExpression numbered(QRegularExpression::escape(link) + uR"(0*[1-9]\d*(?![\dA-Za-z]))"_s);
        if (numbered.match(m_text.visible(), start).hasMatch())
            return;
        Violation &violation = report(
            u"missing-dev-pr"_s, *m_description->field, start,
            Tr::tr("A pull request to %1 must name its original as “%2NUMBER”.").arg(inertLine(pull.base), link));

        const QRegularExpression misspelt(QRegularExpression::escape(lettersOf(rule.label)) + uR"([ :：]{0,4})"_s
                                              + QRegularExpression::escape(rule.url)
                                              + uR"((?:(0*[1-9]\d*)(?![\dA-Za-z])|[^\s]*))"_s,
                                          QRegularExpression::CaseInsensitiveOption);
        if (const QRegularExpressionMatch match = misspelt.match(m_text.visible(), start); match.hasMatch()) {
            violation.line = m_text.lineAt(match.capturedStart());
            if (const int number = match.hasCaptured(1) ? match.captured(1).toInt() : original; number > 0)
                violation.fix = TextEdit{match.capturedStart(), match.capturedLength(), link + QString::number(number)};
        } else if (original > 0 && !m_text.trimmed(m_description->content).isEmpty()) {
            violation.fix = appendParagraph(m_text, *m_description, link + QString::number(original));
        }
    }

    const BodyText &m_text;
    const QList<Section> m_sections;
    const Section *m_description;
    QList<Violation> m_violations;
};

} // namespace

QList<Violation> inspect(const Inspection &inspection)
{
    return Inspector(inspection).run();
}

} // namespace prdesk
