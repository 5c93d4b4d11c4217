#include "items/overview/authorstext.h"

#include "domain/tr.h"
#include "rules/template/bodytext.h"

#include <QSet>

#include <algorithm>

namespace prdesk {
namespace {

struct BodyLine
{
    int number = 0;
    QString raw;
    QString visible; ///< trimmed, and without comments
    bool fenced = false;
};

struct BodySection
{
    enum class Kind { Preface, Description, Choice, Other };

    Kind kind = Kind::Preface;
    QList<BodyLine> lines; ///< the first is the heading, except in the preface
};

QList<BodyLine> bodyLinesOf(const QString &markdown)
{
    const BodyText text(markdown);
    QList<BodyLine> lines;
    for (const TextSpan span : text.linesIn(text.whole())) {
        const QStringView visible = span.of(text.visible()).trimmed();
        lines.append({int(lines.size()) + 1, span.of(markdown).toString(), visible.toString(),
                      span.of(text.prose()).trimmed().size() != visible.size()});
    }
    return lines;
}

bool looksLikeHeading(const BodyLine &line)
{
    return !line.fenced
           && (line.visible.startsWith(u'#') || (line.visible.startsWith(u"**") && line.visible.endsWith(u"**")));
}

class Boilerplate
{
public:
    Boilerplate(const QString &repositoryTemplate, const TemplateSettings &settings)
    {
        for (const BodyLine &line : bodyLinesOf(repositoryTemplate)) {
            if (looksLikeHeading(line))
                m_headings.insert(lettersOf(line.visible), BodySection::Kind::Other);
            // The rule under a table's header is the same in every table.
            else if (!line.fenced && !line.visible.startsWith(u'|') && !line.visible.startsWith(u'<')
                     && !lettersOf(line.visible).isEmpty())
                m_lines << line.visible;
        }
        for (const TemplateGeneration &generation : settings.generations) {
            for (const TemplateSection &section : generation.sections)
                m_headings.insert(lettersOf(section.heading), kindOf(section));
        }
        m_headings.remove({});
    }

    QList<BodySection> sectionsOf(const QString &body) const
    {
        QList<BodySection> sections{{}};
        for (const BodyLine &line : bodyLinesOf(body)) {
            const auto heading =
                looksLikeHeading(line) ? m_headings.constFind(lettersOf(line.visible)) : m_headings.cend();
            if (heading != m_headings.cend())
                sections.append({*heading});
            sections.last().lines << line;
        }
        return sections;
    }

    bool has(const BodyLine &line) const
    {
        return !line.fenced && line.raw.trimmed() == line.visible && m_lines.contains(line.visible);
    }

private:
    static BodySection::Kind kindOf(const TemplateSection &section)
    {
        if (section.role == TemplateSection::Role::Description)
            return BodySection::Kind::Description;
        return section.role == TemplateSection::Role::Other && section.values.isEmpty() ? BodySection::Kind::Other
                                                                                        : BodySection::Kind::Choice;
    }

    QHash<QString, BodySection::Kind> m_headings;
    QSet<QString> m_lines;
};

QString titleOf(const BodyLine &heading)
{
    static const QRegularExpression marks(uR"(^[#*\s]+|[#*:：\s]+$)"_s);
    return QString(heading.visible).remove(marks);
}

/// Sorts the sections into what is read first, and what follows.
class Arrangement
{
public:
    void add(BodySection section, const Boilerplate &boilerplate, bool hasViolation)
    {
        using Kind = BodySection::Kind;
        const qsizetype first = section.kind == Kind::Preface ? 0 : 1;
        QList<BodyLine> written = section.lines.sliced(first);
        written.removeIf([&](const BodyLine &line) { return line.visible.isEmpty() || boilerplate.has(line); });
        constexpr qsizetype longestAnswer = 60;
        const bool isShort = written.size() == 1 && written.first().visible.size() <= longestAnswer;
        const bool isAnswer =
            section.kind == Kind::Choice || (section.kind == Kind::Other && isShort && !m_text.isEmpty());
        if (!hasViolation) {
            if (written.isEmpty())
                return;
            if (isAnswer && isShort) {
                static const QRegularExpression bullet(uR"(^[-*+] +(?:\[[xX]\] *)?)"_s);
                m_answers.append({.raw = u"- "_s
                                         + Tr::tr("%1: %2").arg(titleOf(section.lines.first()),
                                                                written.first().visible.remove(bullet))});
                return;
            }
            section.lines.removeIf([&](const BodyLine &line) { return boilerplate.has(line); });
            const BodyLine &heading = section.lines.first();
            if (section.kind == Kind::Description && m_text.isEmpty() && heading.raw.trimmed() == heading.visible)
                section.lines.removeFirst();
        }
        (isAnswer ? m_form : m_text) += section.lines << BodyLine();
    }

    QList<BodyLine> lines() const
    {
        const QList<BodyLine> rest = m_form + m_answers;
        return m_text.isEmpty() || rest.isEmpty() ? m_text + rest
                                                  : m_text + QList<BodyLine>{{.raw = u"---"_s}, {}} + rest;
    }

private:
    QList<BodyLine> m_text;
    QList<BodyLine> m_form;
    QList<BodyLine> m_answers;
};

} // namespace

AuthorsText authorsTextOf(const QString &body, const QString &repositoryTemplate, const TemplateSettings &settings,
                          const QList<Violation> &violations)
{
    const Boilerplate boilerplate(repositoryTemplate, settings);
    const QList<BodySection> sections = boilerplate.sectionsOf(body);
    Arrangement arrangement;
    for (const BodySection &section : sections) {
        const auto isInside = [&section](const Violation &violation) {
            return std::ranges::find(section.lines, violation.line, &BodyLine::number) != section.lines.end();
        };
        arrangement.add(section, boilerplate, std::ranges::any_of(violations, isInside));
    }
    const QList<BodyLine> lines = sections.size() == 1 ? sections.first().lines : arrangement.lines();

    AuthorsText text;
    QStringList raw;
    for (const BodyLine &line : lines)
        raw << line.raw;
    text.markdown = sections.size() == 1 ? body : raw.join(u'\n');
    for (const Violation &violation : violations) {
        const qsizetype index = std::ranges::find(lines, violation.line, &BodyLine::number) - lines.begin();
        text.violationLines << int(std::max<qsizetype>(1, std::min(index + 1, lines.size())));
    }
    return text;
}

} // namespace prdesk
