#include "rules/notes/wording.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "rules/notes/titlewords.h"
#include "rules/render/safehtml.h"

#include <QRegularExpression>

#include <algorithm>

namespace prdesk {
namespace {

using NodeType = MarkdownNode::Type;

/// Put before a line, it keeps "1. " or "# " from opening a block.
constexpr QStringView lineOpener = u"; ";

MarkdownDocument parsedLine(const QString &line)
{
    return MarkdownDocument(lineOpener.toString() + inertLine(QString(line).replace(u'\n', u' ')).trimmed());
}

bool isComment(MarkdownNode node)
{
    return node.type() == NodeType::HtmlInline && node.literal().startsWith(u"<!--");
}

QString codeSpan(const QString &code)
{
    QString ticks = u"`"_s;
    while (code.contains(ticks))
        ticks += u'`';
    const QString padding = code.startsWith(u'`') || code.endsWith(u'`') ? u" "_s : QString();
    return ticks + padding + code + padding + ticks;
}

QString linkTarget(const QString &url)
{
    QString target;
    for (const QChar character : url) {
        const bool breaksOut = character.unicode() <= 0x20 || QStringView(u"()<>\\\"").contains(character);
        target += breaksOut ? u'%' + QString::number(character.unicode(), 16).rightJustified(2, u'0').toUpper()
                            : QString(character);
    }
    return target;
}

QString styleMark(NodeType type)
{
    return type == NodeType::Emphasis        ? u"*"_s
           : type == NodeType::Strong        ? u"**"_s
           : type == NodeType::Strikethrough ? u"~~"_s
                                             : QString();
}

bool isLinkNode(MarkdownNode node)
{
    return (node.type() == NodeType::Link || node.type() == NodeType::Image) && isWebLink(node.url());
}

class InlineWriter
{
public:
    InlineWriter(const InlineHooks &hooks, qsizetype skipped) : m_hooks(hooks), m_skipped(skipped) {}

    QString write(MarkdownNode block)
    {
        block.walk([this](MarkdownNode node) { return enter(node); }, [this](MarkdownNode node) { leave(node); });
        append({});
        return m_line.trimmed();
    }

private:
    /// Writes the text that has gathered, and then this markup.
    void append(const QString &markup)
    {
        QString text = std::exchange(m_text, {}).mid(std::exchange(m_skipped, 0));
        if (m_hooks.text && m_links == 0)
            text = m_hooks.text(text);
        const QString core = text.trimmed();
        const qsizetype start = core.isEmpty() ? text.size() : text.indexOf(core);
        m_line += text.first(start) + markdownLiteral(core) + text.sliced(start + core.size());
        if (markup.startsWith(u'[') && m_line.endsWith(u'!'))
            m_line.insert(m_line.size() - 1, u'\\');
        m_line += markup;
    }

    bool enter(MarkdownNode node)
    {
        const NodeType type = node.type();
        if (type == NodeType::Text || (type == NodeType::HtmlInline && !isComment(node))) {
            m_text += node.literal();
        } else if (type == NodeType::SoftBreak || type == NodeType::LineBreak) {
            // Chinese that an editor has wrapped had no space there.
            const QString next = node.next() ? node.next().literal() : QString();
            if (m_text.isEmpty() || next.isEmpty() || !isHan(m_text.back()) || !isHan(next.front()))
                m_text += u' ';
        } else if (type == NodeType::Code) {
            append(codeSpan(node.literal()));
        } else if (isLinkNode(node)) {
            std::optional<QString> whole = m_hooks.link ? m_hooks.link(node) : std::nullopt;
            if (!whole && node.plainText() == node.url())
                whole = u'<' + linkTarget(node.url()) + u'>';
            append(whole.value_or(u"["_s));
            m_links += whole ? 0 : 1;
            return !whole;
        } else if (const QString mark = styleMark(type); !mark.isEmpty()) {
            append(mark);
        }
        return true;
    }

    void leave(MarkdownNode node)
    {
        if (isLinkNode(node)) {
            append(u"]("_s + linkTarget(node.url()) + u')');
            --m_links;
        } else if (const QString mark = styleMark(node.type()); !mark.isEmpty()) {
            append(mark);
        }
    }

    const InlineHooks &m_hooks;
    qsizetype m_skipped;
    int m_links = 0;
    QString m_text;
    QString m_line;
};

QString normalLine(const QString &markdown)
{
    return InlineWriter({}, lineOpener.size()).write(parsedLine(markdown).root());
}

QList<TextRun> runsUnder(MarkdownNode root)
{
    QList<TextRun> runs;
    QList<TextRun> styles{{}};
    QString opening; // of the next block
    root.walk(
        [&](MarkdownNode node) {
            const NodeType type = node.type();
            TextRun &style = styles.emplace_back(TextRun(styles.last()));
            style.bold = style.bold || type == NodeType::Strong || type == NodeType::Heading;
            style.italic = style.italic || type == NodeType::Emphasis;
            style.struck = style.struck || type == NodeType::Strikethrough;
            style.code = type == NodeType::Code || type == NodeType::CodeBlock;
            if (isLinkNode(node))
                style.url = node.url();
            if (type == NodeType::Item)
                opening = u"•  "_s;
            if (type == NodeType::Paragraph || type == NodeType::Heading || type == NodeType::CodeBlock
                || type == NodeType::TableHeader || type == NodeType::TableRow)
                runs.append(
                    {(runs.isEmpty() ? QString() : QString(QChar::LineSeparator)) + std::exchange(opening, {})});
            TextRun run = style;
            if (type == NodeType::SoftBreak || type == NodeType::LineBreak || type == NodeType::TableCell)
                run.text = u" "_s;
            else if (type == NodeType::CodeBlock)
                run.text = node.literal().trimmed().replace(u'\n', QChar::LineSeparator);
            else if (type != NodeType::HtmlBlock && !isComment(node))
                run.text = node.literal();
            if (!run.text.isEmpty())
                runs.append(run);
            return true;
        },
        [&](MarkdownNode) { styles.removeLast(); });
    runs.removeIf([](const TextRun &run) { return run.text.isEmpty(); });
    return runs;
}

} // namespace

QString inlineMarkdown(MarkdownNode block, const InlineHooks &hooks)
{
    return InlineWriter(hooks, 0).write(block);
}

Wording wordingOf(const QString &typed)
{
    QString plain;
    for (const TextRun &run : runsOf({typed, true})) {
        if (run.code || run.bold || run.italic || run.struck || !run.url.isEmpty())
            return {editableMarkdown({typed, true}), true};
        plain += run.text;
    }
    return {inertLine(plain).trimmed(), false};
}

QString markdownOf(const Wording &wording)
{
    return wording.markdown ? normalLine(wording.text) : markdownLiteral(wording.text);
}

QString editableMarkdown(const Wording &wording)
{
    static const QRegularExpression escape(uR"(\\([[:punct:]]))"_s);
    static const QRegularExpression escapedBracket(uR"(\\([\[\]&|$#<>]))"_s);
    const QString safe = markdownOf(wording);
    for (const QString &shorter : {wording.markdown ? safe : wording.text, QString(safe).replace(escape, u"\\1"_s),
                                   QString(safe).replace(escapedBracket, u"\\1"_s)}) {
        if (!shorter.contains(u'\\') && normalLine(shorter) == safe)
            return shorter;
    }
    const QString fewer = QString(safe).replace(escapedBracket, u"\\1"_s);
    return normalLine(fewer) == safe ? fewer : safe;
}

QString htmlOf(const Wording &wording)
{
    QString html;
    for (const TextRun &run : runsOf(wording)) {
        QString piece = run.code ? u"<code>"_s + run.text.toHtmlEscaped() + u"</code>"_s : htmlLiteral(run.text);
        for (const auto &[on, tag] :
             {std::pair(run.bold, u"strong"_s), std::pair(run.italic, u"em"_s), std::pair(run.struck, u"del"_s)}) {
            if (on)
                piece = u"<%1>%2</%1>"_s.arg(tag, piece);
        }
        html += run.url.isEmpty() ? piece : uR"(<a href="%1">%2</a>)"_s.arg(run.url.toHtmlEscaped(), piece);
    }
    return html;
}

QString closedMarkdown(const QString &markdown)
{
    for (const QString &ending : {QString(), u"\n```"_s, u"\n~~~"_s, u" -->"_s}) {
        const MarkdownDocument document(markdown + ending + u"\n\n# next"_s);
        MarkdownNode last = document.root().firstChild();
        while (last.next())
            last = last.next();
        if (last.type() == NodeType::Heading)
            return markdown + ending;
    }
    return markdownLiteral(markdown.simplified());
}

QList<TextRun> runsOf(const Wording &line)
{
    if (!line.markdown)
        return {{line.text}};
    QList<TextRun> runs = runsUnder(parsedLine(line.text).root());
    if (!runs.isEmpty())
        runs.first().text.remove(0, lineOpener.size());
    return runs;
}

QList<TextRun> runsOfParagraphs(const QString &markdown)
{
    return runsUnder(MarkdownDocument(markdown).root());
}

} // namespace prdesk
