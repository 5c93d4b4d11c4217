#pragma once

#include "rules/markdown/markdown.h"

#include <QList>

namespace prdesk {

/// Some text of the notes. Titles from GitHub are plain; what an editor writes may be Markdown.
struct Wording
{
    QString text;
    bool markdown = false;

    bool operator==(const Wording &) const = default;
};

/// Markdown that renders as exactly this line of text, and mentions nobody.
QString markdownLiteral(const QString &text);
QString htmlLiteral(const QString &text);

/// Reads one line of Markdown. It is plain if it has no markup. Tags stay text, and only http(s) links stay links.
Wording wordingOf(const QString &typed);
/// One line that is safe to publish. Equal for wordings that read alike.
QString markdownOf(const Wording &wording);
/// The same without the backslashes that it can do without, for editing.
QString editableMarkdown(const Wording &wording);
QString htmlOf(const Wording &wording);
/// Paragraphs of Markdown, with a fence or comment that was left open closed, so that it swallows nothing after it.
QString closedMarkdown(const QString &markdown);

/// Lets a reader of Markdown put something else in the place of a link, or change the text outside links.
struct InlineHooks
{
    std::function<std::optional<QString>(MarkdownNode link)> link;
    std::function<QString(const QString &text)> text;
};

/// What a paragraph or heading holds, as one line of safe Markdown.
QString inlineMarkdown(MarkdownNode block, const InlineHooks &hooks = {});

/// A stretch of text in one style.
struct TextRun
{
    QString text;
    bool code = false;
    bool bold = false;
    bool italic = false;
    bool struck = false;
    QString url;
};

QList<TextRun> runsOf(const Wording &line);
/// With a line separator between blocks.
QList<TextRun> runsOfParagraphs(const QString &markdown);

} // namespace prdesk
