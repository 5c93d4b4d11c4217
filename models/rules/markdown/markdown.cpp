#include "rules/markdown/markdown.h"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

#include <array>
#include <mutex>
#include <string_view>

namespace prdesk {

namespace {

cmark_node *parseGfm(const QByteArray &utf8)
{
    // While it parses, cmark-gfm keeps the special characters of its extensions in a global table.
    static std::mutex parsing;
    const std::scoped_lock lock(parsing);

    cmark_gfm_core_extensions_ensure_registered();
    const std::unique_ptr<cmark_parser, void (*)(cmark_parser *)> parser(cmark_parser_new(CMARK_OPT_DEFAULT),
                                                                         cmark_parser_free);
    for (const char *name : {"table", "strikethrough", "autolink", "tasklist"})
        cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(name));
    cmark_parser_feed(parser.get(), utf8.constData(), static_cast<size_t>(utf8.size()));
    return cmark_parser_finish(parser.get());
}

} // namespace

MarkdownDocument::MarkdownDocument(QStringView text) : m_root(parseGfm(text.toUtf8()), cmark_node_free) {}

MarkdownNode MarkdownNode::parent() const
{
    return MarkdownNode(cmark_node_parent(m_node));
}

MarkdownNode MarkdownNode::firstChild() const
{
    return MarkdownNode(cmark_node_first_child(m_node));
}

MarkdownNode MarkdownNode::next() const
{
    return MarkdownNode(cmark_node_next(m_node));
}

MarkdownNode::Type MarkdownNode::type() const
{
    // The extensions' nodes have no fixed numbers, so all are told by name.
    static constexpr auto types = std::to_array<std::pair<std::string_view, Type>>({
        {"text", Type::Text},
        {"paragraph", Type::Paragraph},
        {"softbreak", Type::SoftBreak},
        {"code", Type::Code},
        {"document", Type::Document},
        {"block_quote", Type::BlockQuote},
        {"list", Type::List},
        {"item", Type::Item},
        {"tasklist", Type::Item},
        {"code_block", Type::CodeBlock},
        {"html_block", Type::HtmlBlock},
        {"heading", Type::Heading},
        {"thematic_break", Type::ThematicBreak},
        {"table", Type::Table},
        {"table_header", Type::TableHeader},
        {"table_row", Type::TableRow},
        {"table_cell", Type::TableCell},
        {"linebreak", Type::LineBreak},
        {"html_inline", Type::HtmlInline},
        {"emph", Type::Emphasis},
        {"strong", Type::Strong},
        {"strikethrough", Type::Strikethrough},
        {"link", Type::Link},
        {"image", Type::Image},
    });
    const std::string_view name = cmark_node_get_type_string(m_node);
    for (const auto &[known, type] : types) {
        if (known == name)
            return type;
    }
    return Type::Other;
}

QString MarkdownNode::literal() const
{
    return QString::fromUtf8(cmark_node_get_literal(m_node));
}

QString MarkdownNode::plainText() const
{
    QString text;
    walk([&](MarkdownNode node) {
        const Type type = node.type();
        const bool startsLine = type == Type::SoftBreak || type == Type::LineBreak || type == Type::Paragraph
                                || type == Type::Heading || type == Type::CodeBlock || type == Type::TableCell;
        if (startsLine && !text.isEmpty() && !text.endsWith(u'\n'))
            text += u'\n';
        if (type == Type::Text || type == Type::Code || type == Type::CodeBlock)
            text += node.literal();
        return true;
    });
    return text;
}

QString MarkdownNode::url() const
{
    return QString::fromUtf8(cmark_node_get_url(m_node));
}

QString MarkdownNode::fenceInfo() const
{
    return QString::fromUtf8(cmark_node_get_fence_info(m_node));
}

int MarkdownNode::headingLevel() const
{
    return cmark_node_get_heading_level(m_node);
}

std::optional<int> MarkdownNode::listStart() const
{
    if (cmark_node_get_list_type(m_node) != CMARK_ORDERED_LIST)
        return std::nullopt;
    return cmark_node_get_list_start(m_node);
}

std::optional<bool> MarkdownNode::ticked() const
{
    if (std::string_view(cmark_node_get_type_string(m_node)) != "tasklist")
        return std::nullopt;
    return cmark_gfm_extensions_get_tasklist_item_checked(m_node);
}

int MarkdownNode::firstLine() const
{
    return cmark_node_get_start_line(m_node);
}

int MarkdownNode::lastLine() const
{
    return cmark_node_get_end_line(m_node);
}

void MarkdownNode::walk(const std::function<bool(MarkdownNode)> &enter,
                        const std::function<void(MarkdownNode)> &leave) const
{
    MarkdownNode node = *this;
    while (node) {
        const bool entered = enter(node);
        if (entered && node.firstChild()) {
            node = node.firstChild();
            continue;
        }
        if (entered && leave)
            leave(node);
        while (node.m_node != m_node && !node.next()) {
            node = node.parent();
            if (leave)
                leave(node);
        }
        node = node.m_node == m_node ? MarkdownNode() : node.next();
    }
}

} // namespace prdesk
