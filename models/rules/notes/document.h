#pragma once

#include "rules/notes/outline.h"

namespace prdesk {

/// The notes as they are read, for Markdown, HTML and the preview alike.
struct NotesBlock
{
    enum class Kind { Title, Paragraph, Heading, Subheading, Bullet, FoldStart, FoldEnd };

    Kind kind = Kind::Paragraph;
    QString text;
    const Bullet *bullet = nullptr;        ///< in the outline
    const NotesSection *section = nullptr; ///< likewise
    const NotesGroup *group = nullptr;
};

QList<NotesBlock> blocksOf(const NotesOutline &outline);

/// Markdown that renders as exactly this line of text, and mentions nobody.
QString markdownLiteral(const QString &text);
QString htmlLiteral(const QString &text);

QString notesMarkdown(const NotesOutline &outline);
/// A whole page, with nothing to fetch.
QString notesHtml(const NotesOutline &outline);

} // namespace prdesk
