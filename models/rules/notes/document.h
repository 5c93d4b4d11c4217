#pragma once

#include "rules/notes/outline.h"

namespace prdesk {

/// The notes as they are read, for Markdown, HTML and the preview alike.
struct NotesBlock
{
    enum class Kind { Title, Paragraph, Intro, Heading, Subheading, Bullet, FoldStart, FoldEnd };

    Kind kind = Kind::Paragraph;
    QString text;                          ///< Markdown in an introduction, and where the bullet says so
    const Bullet *bullet = nullptr;        ///< in the outline
    const NotesSection *section = nullptr; ///< likewise
    const NotesGroup *group = nullptr;

    /// Of a heading, from 1; 0 for anything else.
    int level() const { return kind == Kind::Title ? 1 : kind == Kind::Heading ? 2 : kind == Kind::Subheading ? 3 : 0; }
};

QList<NotesBlock> blocksOf(const NotesOutline &outline);

enum class Citing {
    Links,
    Numbers, ///< which GitHub makes links of, in its own pages
};

/// A bullet's citations, in Markdown.
QString citationsOf(const Bullet &bullet, const RepoId &repo, Citing citing = Citing::Links);
QString notesMarkdown(const NotesOutline &outline, Citing citing = Citing::Links);
/// A whole page, with nothing to fetch.
QString notesHtml(const NotesOutline &outline);

} // namespace prdesk
