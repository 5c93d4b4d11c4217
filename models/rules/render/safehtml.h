#pragma once

#include "domain/violation.h"

#include <QHash>
#include <QStringList>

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

/// An image that the reader has asked for.
struct AskedImage
{
    int width = 0;   ///< at which it is shown; 0 until it has arrived
    QString problem; ///< why it did not
};

struct RenderOptions
{
    QList<MarginNote> notes;
    QString repositoryUrl; ///< makes "#123" a link
    int longest = 0;       ///< about how many characters to show before a ShowAllLink; 0 for all
    QStringList replaced;  ///< the lines that a suggested change stands in for
    bool offersImages = false;
    QHash<QString, AskedImage> images; ///< by address
};

inline constexpr QStringView ShowAllLink = u"prdesk:show-all";
/// With an address after it: the link that asks for that image, and the resource that then holds it.
inline constexpr QStringView ImageLink = u"prdesk:image/";

/// Whether an address is http(s), with a host.
bool isWebLink(const QString &address);

/// GitHub's Markdown as the HTML that QTextDocument reads, styled by class names. No tag of the text gets through:
/// comments are hidden, common tags are reduced to what they say, and others show as text. Links are http(s) only and
/// images are links until they are asked for. Nesting, tables and paragraphs are bounded, so that laying it out never
/// takes long.
QString renderMarkdown(const QString &markdown, const RenderOptions &options = {});

} // namespace prdesk
