#include "rules/template/form.h"

namespace prdesk {

namespace {

Field makeField(const TemplateSection &section, const TemplateSettings &settings, const Taxonomy &taxonomy)
{
    Field field{section, headingName(section.heading), headingTitle(section.heading)};
    QList<ClassValue> classes;
    QStringList otherHeadings;
    switch (section.role) {
    case TemplateSection::Role::Category:
        classes = taxonomy.categories;
        otherHeadings = settings.categoryHeadings;
        break;
    case TemplateSection::Role::Type:
        classes = taxonomy.types;
        otherHeadings = settings.typeHeadings;
        break;
    case TemplateSection::Role::Description:
        otherHeadings = settings.descriptionHeadings;
        break;
    case TemplateSection::Role::Other:
        break;
    }
    for (const QString &heading : std::as_const(otherHeadings))
        field.otherNames.append(headingName(heading));
    if (section.values.isEmpty()) {
        for (const ClassValue &value : std::as_const(classes))
            field.values.append(value.name);
    }
    field.vocabulary = Vocabulary(field, classes);
    return field;
}

/// Where the first paragraph of a span ends.
qsizetype paragraphEnd(const BodyText &text, TextSpan span)
{
    for (const TextSpan &line : text.linesIn(text.trimmed(span))) {
        if (line.of(text.raw()).trimmed().isEmpty())
            return line.start;
    }
    return span.end;
}

} // namespace

bool Field::isNeededOn(const QString &base) const
{
    return !optional && (!bases || base.isEmpty() || bases->match(base).hasMatch());
}

Form::Form(const TemplateGeneration &generation, const TemplateSettings &settings, const Taxonomy &taxonomy)
    : from(generation.from),
      checked(generation.checked && !settings.checker.isEmpty()),
      seesComments(generation.seesComments),
      devLink(generation.devLink)
{
    for (const TemplateSection &section : generation.sections)
        fields.append(makeField(section, settings, taxonomy));
    // One section's other name must not capture the heading of its neighbour.
    for (Field &field : fields) {
        for (const TemplateSection &section : generation.sections)
            field.otherNames.removeAll(headingName(section.heading));
    }
}

const Field *Form::fieldFor(TemplateSection::Role role) const
{
    const auto found = std::ranges::find(fields, role, &Field::role);
    return found == fields.end() ? nullptr : &*found;
}

QStringList headingsOn(const QList<Field> &fields, const QString &base)
{
    QStringList headings;
    for (const Field &field : fields) {
        if (field.isNeededOn(base))
            headings.append(field.heading);
    }
    return headings;
}

int Form::fit(const Outline &outline) const
{
    return int(std::ranges::count_if(
        fields, [&outline](const Field &field) { return outline.find(field.name, field.heading).has_value(); }));
}

QList<Section> sectionsOf(const Outline &outline, const Form &form)
{
    QList<Section> sections;
    for (const Field &field : form.fields) {
        std::optional<Heading> heading = outline.find(field.name, field.heading);
        if (!heading)
            heading = outline.findAny(field.otherNames);
        if (heading)
            sections.append({.field = &field, .heading = *heading});
    }
    std::ranges::sort(sections, {}, [](const Section &section) { return section.heading.span.start; });

    const BodyText &text = outline.text();
    for (qsizetype i = 0; i < sections.size(); ++i) {
        Section &section = sections[i];
        const qsizetype start = section.heading.span.end;
        const bool isLast = i + 1 == sections.size();
        section.content = {start, std::max(start, isLast ? text.raw().size() : sections[i + 1].heading.span.start)};
        section.answer = {start, std::min(section.content.end, outline.nextHeading(start))};
        const Field *following = section.field == &form.fields.last() ? nullptr : section.field + 1;
        if (section.field->oneLine)
            section.answer.end = std::min(section.answer.end, text.lineEnd(start));
        else if (following && following->role == TemplateSection::Role::Description && !sectionFor(sections, following))
            section.answer.end = paragraphEnd(text, section.answer); // the rest is a description without its heading
    }
    return sections;
}

const Section *sectionFor(const QList<Section> &sections, const Field *field)
{
    const auto found = std::ranges::find(sections, field, &Section::field);
    return found == sections.end() ? nullptr : &*found;
}

} // namespace prdesk
