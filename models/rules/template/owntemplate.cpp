#include "rules/template/owntemplate.h"

#include "domain/tr.h"
#include "rules/template/outline.h"
#include "rules/template/vocabulary.h"

namespace prdesk {

namespace {

constexpr qsizetype mostSections = 50;

QList<TextSpan> headingLinesOf(const BodyText &text)
{
    QList<TextSpan> hashed;
    QList<TextSpan> bold;
    for (const TextSpan &whole : text.linesIn(text.whole())) {
        const TextSpan span = text.trimmed(whole);
        const QStringView line = span.of(text.prose());
        if (headingName(line).isEmpty())
            continue;
        if (isHashHeading(line))
            hashed.append(span);
        else if (line.startsWith(u"**") && (line.endsWith(u"**") || line.endsWith(u"**:")))
            bold.append(span);
    }
    return (hashed.isEmpty() ? bold : hashed).mid(0, mostSections);
}

/// The items of a task list, without the explanations that follow them.
QStringList tasksIn(const QString &content)
{
    static const QRegularExpression task(uR"(^\s*[-*+] \[[ xX]\][^\p{L}\p{N}\n]*([^(（:：*\r\n]+))"_s,
                                         QRegularExpression::MultilineOption);
    QStringList tasks;
    for (const QRegularExpressionMatch &match : task.globalMatch(content))
        tasks.append(match.captured(1).simplified());
    return tasks;
}

TemplateSection::Role guessRole(const QString &name, const QStringList &values, const TemplateSettings &settings,
                                const Taxonomy &taxonomy)
{
    const auto isNamed = [&name](const QStringList &headings) {
        return std::ranges::any_of(headings, [&name](const QString &one) { return name.contains(headingName(one)); });
    };
    const auto mostlyNames = [&values](const QList<ClassValue> &classes) {
        const auto isClass = [&classes](const QString &value) { return classCalled(classes, value) != nullptr; };
        return 2 * std::ranges::count_if(values, isClass) > values.size();
    };
    if (values.isEmpty())
        return isNamed(settings.descriptionHeadings) ? TemplateSection::Role::Description
                                                     : TemplateSection::Role::Other;
    if (isNamed(settings.categoryHeadings) || mostlyNames(taxonomy.categories))
        return TemplateSection::Role::Category;
    if (isNamed(settings.typeHeadings) || mostlyNames(taxonomy.types))
        return TemplateSection::Role::Type;
    return TemplateSection::Role::Other;
}

/// The newest section of the profile that has this name.
std::optional<TemplateSection> profileSection(const QString &name, const TemplateSettings &settings)
{
    std::optional<TemplateSection> found;
    for (const TemplateGeneration &generation : settings.generations) {
        for (const TemplateSection &section : generation.sections) {
            if (headingName(section.heading) == name)
                found = section;
        }
    }
    return found;
}

TemplateSection readOwnSection(const BodyText &text, TextSpan heading, TextSpan content,
                               const TemplateSettings &settings, const Taxonomy &taxonomy)
{
    const QString name = headingName(heading.of(text.raw()));
    const QString written = content.of(text.raw()).toString();
    const QString shown = content.of(text.visible()).toString();
    const QStringList hinted = hintedValues(written);
    const QStringList tasks = hinted.isEmpty() ? tasksIn(shown) : QStringList();

    const std::optional<TemplateSection> known = profileSection(name, settings);
    TemplateSection section = known.value_or(TemplateSection());
    section.heading = heading.of(text.visible()).toString();
    if (!known) {
        section.role = guessRole(name, hinted + tasks, settings, taxonomy);
        section.optional = settings.optionalSection.match(section.heading + written).hasMatch();
    }
    section.ticks = !tasks.isEmpty()
                    && (section.role == TemplateSection::Role::Category || section.role == TemplateSection::Role::Type);
    if (!hinted.isEmpty() || section.ticks)
        section.values = hinted + tasks;
    if (section.values.isEmpty())
        section.placeholder = shown.simplified();
    return section;
}

} // namespace

OwnTemplate readOwnTemplate(const QString &file, const TemplateSettings &settings, const Taxonomy &taxonomy)
{
    const BodyText text(file);
    const QList<TextSpan> headings = headingLinesOf(text);
    OwnTemplate own;
    for (const TextSpan &comment : text.commentsIn(text.whole()))
        own.hints.append(text.commentText(comment));
    if (headings.isEmpty())
        return own;

    if (!settings.generations.isEmpty())
        own.generation = settings.generations.last();
    own.generation.from = {};
    QList<TemplateSection> &sections = own.generation.sections;
    sections.clear();
    QStringList names;
    for (qsizetype i = 0; i < headings.size(); ++i) {
        const bool isLast = i + 1 == headings.size();
        const TextSpan content{headings[i].end, isLast ? file.size() : headings[i + 1].start};
        TemplateSection section = readOwnSection(text, headings[i], content, settings, taxonomy);
        const auto levelOf = [&file](TextSpan heading) { return heading.of(file).indexOf(u' '); };
        const bool onlyGroups = !isLast && content.of(file).trimmed().isEmpty() && section.heading.startsWith(u'#')
                                && levelOf(headings[i + 1]) > levelOf(headings[i]);
        if (onlyGroups || names.contains(headingName(section.heading)))
            continue;
        if (std::ranges::count(sections, section.role, &TemplateSection::role) > 0)
            section.role = TemplateSection::Role::Other;
        if (sections.isEmpty())
            own.preamble = lettersOf(TextSpan{0, headings[i].start}.of(text.visible()));
        names.append(headingName(section.heading));
        sections.append(section);
    }
    return own;
}

} // namespace prdesk
