#include "domain/tr.h"
#include "store/profile/sections.h"

namespace prdesk {

namespace {

TemplateSection readTemplateSection(const ProfileTable &table)
{
    TemplateSection section{.heading = table.text("heading"),
                            .values = table.texts("values"),
                            .aliases = table.pairs("aliases"),
                            .optional = table.flag("optional"),
                            .oneLine = table.flag("one_line"),
                            .anywhere = table.flag("anywhere"),
                            .needsApproval = table.text("needs_approval")};
    if (std::ranges::none_of(section.heading, [](QChar character) { return character.isLetter(); }))
        table.reject("heading", Tr::tr("A section needs a “heading” with a word in it."));
    if (table.has("bases"))
        section.bases = table.pattern("bases");

    const QStringList roles{u"other"_s, u"category"_s, u"type"_s, u"description"_s};
    if (const qsizetype role = roles.indexOf(table.text("role", roles.first())); role >= 0)
        section.role = static_cast<TemplateSection::Role>(role);
    else
        table.reject("role", Tr::tr("“role” must be one of: %1.").arg(roles.join(u", ")));
    return section;
}

TemplateGeneration readGeneration(const ProfileTable &table)
{
    TemplateGeneration generation{.from = table.date("from"),
                                  .checked = table.flag("checked", true),
                                  .seesComments = table.flag("sees_comments")};
    for (const ProfileTable &section : table.tables("sections"))
        generation.sections.append(readTemplateSection(section));
    if (generation.sections.isEmpty())
        table.reject("sections", Tr::tr("A generation of the template needs “sections”."));
    if (!generation.from.isValid())
        table.reject("from", Tr::tr("A generation of the template needs the day “from” which it was used."));
    if (table.has("dev_link")) {
        const ProfileTable link = table.table("dev_link");
        generation.devLink = DevLinkRule{link.pattern("bases"), link.text("label"), link.text("url")};
    }
    return generation;
}

TemplateComment readTemplateComment(const ProfileTable &table)
{
    TemplateComment comment{.opening = table.text("opening"), .closing = table.text("closing")};
    for (const auto &[rule, request] : table.pairs("requests"))
        comment.requests.insert(rule, request);
    return comment;
}

TemplateCues readTemplateCues(const ProfileTable &table)
{
    const auto pattern = [&table](const char *key) {
        return table.pattern(key, QRegularExpression::CaseInsensitiveOption);
    };
    return {.type = pattern("type"),
            .category = pattern("category"),
            .typeWord = pattern("type_word"),
            .weakType = pattern("weak_type"),
            .checklist = pattern("checklist"),
            .statement = pattern("statement"),
            .prune = pattern("prune"),
            .title = pattern("title"),
            .titleBlank = pattern("title_blank"),
            .required = pattern("required"),
            .yes = pattern("yes"),
            .typeCommands = table.texts("type_commands"),
            .categoryCommands = table.texts("category_commands"),
            .conventionalTypes = table.texts("conventional_types")};
}

} // namespace

TemplateSettings readTemplateSettings(const ProfileTable &table)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    TemplateSettings settings{
        .checker = table.text("checker"),
        .exempt = table.texts("exempt"),
        .categoryHeadings = table.texts("category_headings"),
        .typeHeadings = table.texts("type_headings"),
        .descriptionHeadings = table.texts("description_headings"),
        .optionalSection = table.pattern("optional_section", anyCase),
        .hints = table.patterns("hints", anyCase),
        .tickets = table.patterns("tickets", anyCase),
        .cues = readTemplateCues(table.table("cues")),
        .ignoredClasses = table.texts("ignored_classes"),
        .titleClasses = table.flag("title_classes"),
        .cherryPickBodies = table.patterns("cherry_pick_bodies", anyCase | QRegularExpression::MultilineOption),
        .cherryPickTitles = table.patterns("cherry_pick_titles", anyCase),
        .cherryPickBranches = table.patterns("cherry_pick_branches", anyCase),
        .comment = readTemplateComment(table.table("comment")),
    };
    if (const QStringList required = table.texts("required_sections"); table.has("required_sections"))
        settings.requiredSections = required;
    for (const ProfileTable &generation : table.tables("generations"))
        settings.generations.append(readGeneration(generation));
    std::ranges::stable_sort(settings.generations, {}, &TemplateGeneration::from);
    return settings;
}

} // namespace prdesk
