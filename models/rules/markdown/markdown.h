#pragma once

#include <QString>

#include <functional>
#include <memory>
#include <optional>

struct cmark_node;

namespace prdesk {

/// A place in a MarkdownDocument, valid for as long as the document lives. False when it is nowhere.
class MarkdownNode
{
public:
    enum class Type {
        Other,
        Document,
        BlockQuote,
        List,
        Item,
        CodeBlock,
        HtmlBlock,
        Paragraph,
        Heading,
        ThematicBreak,
        Table,
        TableHeader,
        TableRow,
        TableCell,
        Text,
        SoftBreak,
        LineBreak,
        Code,
        HtmlInline,
        Emphasis,
        Strong,
        Strikethrough,
        Link,
        Image,
    };

    explicit MarkdownNode(cmark_node *node = nullptr) : m_node(node) {}
    explicit operator bool() const { return m_node != nullptr; }

    MarkdownNode parent() const;
    MarkdownNode firstChild() const;
    MarkdownNode next() const;

    Type type() const;
    /// The content of text, code or HTML.
    QString literal() const;
    /// The text and code under this node, with a line break between lines and blocks.
    QString plainText() const;
    QString url() const;
    /// What follows the opening fence of a code block, such as "cpp" or "suggestion".
    QString fenceInfo() const;
    int headingLevel() const;
    /// The first number of an ordered list; nothing for a list of bullets.
    std::optional<int> listStart() const;
    /// Whether a task is ticked; nothing for an item that is not a task.
    std::optional<bool> ticked() const;
    /// Lines count from 1.
    int firstLine() const;
    int lastLine() const;

    /// Visits this node and all under it in reading order, without recursion, so that any depth is safe.
    /// Where `enter` returns false, the node's children and its `leave` are skipped.
    void walk(const std::function<bool(MarkdownNode)> &enter,
              const std::function<void(MarkdownNode)> &leave = {}) const;

private:
    cmark_node *m_node;
};

/// Text parsed as GitHub does: with tables, strike-through, task lists and bare links.
/// Any number of threads may parse at once; one document belongs to one thread at a time.
class MarkdownDocument
{
public:
    explicit MarkdownDocument(QStringView text);

    MarkdownNode root() const { return MarkdownNode(m_root.get()); }

private:
    std::unique_ptr<cmark_node, void (*)(cmark_node *)> m_root;
};

} // namespace prdesk
