#pragma once

#include "domain/violation.h"

#include <QList>
#include <QString>

namespace prdesk {

/// A remark shown in a rendered text, under the line that it is about. All of it is plain text.
struct MarginNote
{
    int line = 1;
    Severity severity = Severity::Error;
    QString title;
    QString message;
    QString detail; ///< quieter, on a line of its own

    bool operator==(const MarginNote &) const = default;
};

struct RenderOptions
{
    QList<MarginNote> notes;
    QString repositoryUrl; ///< makes "#123" a link
    int longest = 0;       ///< about how many characters to show before a ShowAllLink; 0 for all
};

inline constexpr QStringView ShowAllLink = u"prdesk:show-all";

/// Whether an address is http(s), with a host.
bool isWebLink(const QString &address);

/// GitHub's Markdown as the HTML that QTextDocument reads, styled by class names. No tag of the text gets through:
/// comments are hidden, common tags are reduced to what they say, and others show as text. Links are http(s) only and
/// images become links. Nesting, tables and paragraphs are bounded, so that laying it out never takes long.
QString renderMarkdown(const QString &markdown, const RenderOptions &options = {});

} // namespace prdesk
