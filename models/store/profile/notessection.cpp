#include "store/profile/sections.h"

namespace prdesk {
namespace {

NotesHeadings readNotesHeadings(const ProfileTable &table)
{
    NotesHeadings headings{.title = table.text("title"),
                           .summary = table.text("summary"),
                           .highlights = table.text("highlights"),
                           .changes = table.text("changes"),
                           .unclassified = table.text("unclassified"),
                           .untyped = table.text("untyped"),
                           .commits = table.text("commits"),
                           .contributors = table.text("contributors"),
                           .newcomers = table.text("newcomers"),
                           .leftOut = table.text("left_out"),
                           .more = table.text("more"),
                           .pair = table.text("pair"),
                           .related = table.text("related"),
                           .several = table.text("several"),
                           .rest = table.text("rest"),
                           .internal = table.text("internal")};
    for (const auto &[name, heading] : table.pairs("classes"))
        headings.classes.insert(name, heading);
    return headings;
}

} // namespace

NotesSettings readNotesSettings(const ProfileTable &table)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    QList<std::pair<QRegularExpression, QString>> rewrites;
    for (const ProfileTable &rewrite : table.tables("rewrites"))
        rewrites.append({rewrite.pattern("pattern", anyCase), rewrite.text("with")});
    return {.english = readNotesHeadings(table.table("en")),
            .chinese = readNotesHeadings(table.table("zh")),
            .calledOut = table.texts("called_out"),
            .folded = table.texts("folded"),
            .droppedTags = table.patterns("dropped_tags", anyCase),
            .droppedText = table.patterns("dropped_text", anyCase),
            .tellingWords = table.texts("telling_words"),
            .revertTitle = table.pattern("revert_title", anyCase),
            .relandTitle = table.pattern("reland_title", anyCase),
            .partialRevert = table.pattern("partial_revert", anyCase),
            .repeatingHeading = table.pattern("repeating_heading", anyCase),
            .releaseTag = table.pattern("release_tag", anyCase),
            .noteNames = table.texts("note_names"),
            .templateNoteNames = table.texts("template_note_names"),
            .noNote = table.pattern("no_note", anyCase),
            .minor = table.texts("minor"),
            .fillerWords = table.texts("filler_words"),
            .vagueWords = table.texts("vague_words"),
            .rewrites = rewrites,
            .spellings = table.pairs("spellings"),
            .verbs = table.texts("verbs"),
            .mendedWords = table.texts("mended_words"),
            .internalPaths = table.patterns("internal_paths", anyCase)};
}

} // namespace prdesk
