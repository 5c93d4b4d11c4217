#include "rules/render/safehtml.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "rules/markdown/markdown.h"
#include "rules/render/htmlpieces.h"

#include <QRegularExpression>
#include <QUrl>

namespace prdesk {
namespace {

// A paragraph or a table is laid out in one go, and nesting multiplies the work.
constexpr int DeepestMarkup = 14;
constexpr int LongestParagraph = 2000;
constexpr int LongestBox = 8000;
constexpr int MostTableCells = 400;
constexpr int MostBoxes = 24;
constexpr int MostListItems = 1000;

class HtmlWriter
{
public:
    explicit HtmlWriter(const RenderOptions &options) : m_options(options), m_notes(options.notes)
    {
        std::stable_sort(m_notes.begin(), m_notes.end(), [](const auto &a, const auto &b) { return a.line < b.line; });
    }

    QString write(MarkdownNode root)
    {
        for (MarkdownNode block = root.firstChild(); block && !isFull(); block = block.next()) {
            writeNotesUpTo(block.firstLine() - 1);
            block.walk([this](MarkdownNode node) { return enter(node); },
                       [this](MarkdownNode) { m_html += m_closers.takeLast(); });
        }
        writeNotesUpTo(INT_MAX);
        if (m_cut)
            m_html += u"<p><a href='%1'>%2</a></p>"_s.arg(ShowAllLink, Tr::tr("Show all…"));
        // The margin under the last paragraph would be a gap at the end of a card.
        if (const qsizetype last = m_html.lastIndexOf(u"<p>"); last >= 0 && m_html.endsWith(u"</p>"))
            m_html.replace(last, 3, u"<p style='margin-bottom:0'>"_s);
        return m_html;
    }

private:
    using Type = MarkdownNode::Type;

    bool isFull()
    {
        m_cut = m_options.longest > 0 && m_written > m_options.longest;
        return m_cut;
    }

    bool open(const QString &opener, const QString &closer)
    {
        const bool shallow = m_closers.size() < DeepestMarkup;
        m_html += shallow ? opener : QString();
        m_closers.append(shallow ? closer : QString());
        return true;
    }

    bool openBlock(const QString &opener, const QString &closer)
    {
        m_paragraph = 0;
        m_written += 20;
        return open(opener, closer);
    }

    bool takeBox() { return ++m_boxes <= MostBoxes; }

    static QString box(const QString &kind, const QString &style = {})
    {
        return u"<table width='100%' cellspacing='0' cellpadding='%2' style='border-collapse:collapse%3'><tr><td class='%1'>"_s
            .arg(kind, kind == u"quote" ? u"0"_s : u"8"_s, style);
    }

    bool enter(MarkdownNode node)
    {
        if (isFull())
            return false;
        switch (node.type()) {
        case Type::Paragraph:
            return enterParagraph(node);
        case Type::Heading:
            return openBlock(node.headingLevel() <= 2 ? u"<p class='h1'>"_s : u"<p class='h3'>"_s, u"</p>"_s);
        case Type::BlockQuote:
            if (m_closers.isEmpty() && node.lastLine() - node.firstLine() < 60 && node.plainText().size() < LongestBox
                && takeBox())
                return openBlock(box(u"quote"_s), u"</td></tr></table>"_s);
            return openBlock(u"<div class='quiet' style='margin-left:14px'>"_s, u"</div>"_s);
        case Type::List:
            if (const std::optional<int> start = node.listStart())
                return openBlock(u"<ol start='%1'>"_s.arg(*start), u"</ol>"_s);
            return openBlock(node.firstChild().ticked() ? u"<ul style='list-style-type:none'>"_s : u"<ul>"_s,
                             u"</ul>"_s);
        case Type::Item:
            if (++m_items > MostListItems)
                return openBlock(u"<p>• "_s, u"</p>"_s);
            return openBlock(!node.ticked() ? u"<li>"_s : *node.ticked() ? u"<li>☑ "_s : u"<li>☐ "_s, u"</li>"_s);
        case Type::Table:
        case Type::TableHeader:
        case Type::TableRow:
        case Type::TableCell:
            return enterTablePart(node);
        case Type::Emphasis:
            return open(u"<i>"_s, u"</i>"_s);
        case Type::Strong:
            return open(u"<span style='font-weight:600'>"_s, u"</span>"_s);
        case Type::Strikethrough:
            return open(u"<s>"_s, u"</s>"_s);
        case Type::Link:
            return isWebLink(node.url()) ? open(linkTo(node.url()), u"</a>"_s) : open({}, {});
        case Type::Document:
        case Type::Other:
            return open({}, {});
        default:
            writeLeaf(node);
            return false;
        }
    }

    bool enterParagraph(MarkdownNode node)
    {
        const MarkdownNode parent = node.parent();
        if (parent.type() == Type::Item && parent.firstChild().firstLine() == node.firstLine())
            return openBlock({}, {});
        const bool endsQuote = parent.type() == Type::BlockQuote && !node.next();
        m_html += endsQuote ? u"<p style='margin:0'>"_s : u"<p>"_s;
        m_paragraph = 0;
        m_written += 20;
        m_closers.append(u"</p>"_s);
        return true;
    }

    bool enterTablePart(MarkdownNode node)
    {
        if (node.type() == Type::Table) {
            int columns = 0;
            for (MarkdownNode cell = node.firstChild().firstChild(); cell; cell = cell.next())
                ++columns;
            m_grid = qint64(columns) * (node.lastLine() - node.firstLine()) <= MostTableCells
                     && node.plainText().size() < LongestBox && takeBox();
            return m_grid ? open(u"<table cellspacing='0' style='border-collapse:collapse'>"_s, u"</table>"_s)
                          : open({}, {});
        }
        if (node.type() != Type::TableCell)
            return m_grid ? openBlock(u"<tr>"_s, u"</tr>"_s) : openBlock(u"<p>"_s, u"</p>"_s);
        if (!m_grid) {
            writeText(u" │ "_s);
            return open({}, {});
        }
        return node.parent().type() == Type::TableHeader ? open(u"<th>"_s, u"</th>"_s)
                                                         : open(u"<td class='cell'>"_s, u"</td>"_s);
    }

    void writeLeaf(MarkdownNode node)
    {
        switch (node.type()) {
        case Type::Text:
            return writeText(node.literal(), !m_closers.contains(u"</a>"));
        case Type::Code:
            m_html += u"<code>"_s;
            writeText(node.literal());
            m_html += u"</code>"_s;
            return;
        case Type::CodeBlock:
            return node.fenceInfo() == u"suggestion" ? writeSuggestion(node.literal())
                                                     : writeCode(node.literal(), u"code"_s);
        case Type::Image:
            return writeImage(node.plainText(), node.url());
        case Type::HtmlBlock:
        case Type::HtmlInline:
            return writeRawHtml(node.literal(), node.type() == Type::HtmlBlock);
        case Type::ThematicBreak:
            m_written += 20;
            m_html += u"<hr>"_s;
            return;
        default:
            return writeBreak();
        }
    }

    void writeBreak()
    {
        m_written += 20;
        m_paragraph += 20;
        m_html += m_paragraph > LongestParagraph ? u"</p><p>"_s : u"<br>"_s;
        m_paragraph = m_paragraph > LongestParagraph ? 0 : m_paragraph;
    }

    void writeText(const QString &text, bool linkNumbers = false)
    {
        static const QRegularExpression number(uR"((?<![\w/&])#(\d{1,9})\b)"_s);
        for (qsizetype at = 0; at < text.size() && !isFull();) {
            if (m_paragraph > LongestParagraph)
                writeBreak();
            const QStringView part = leadingPart(QStringView(text).mid(at), LongestParagraph / 2);
            QString escaped = inertText(part).toHtmlEscaped();
            if (linkNumbers && isWebLink(m_options.repositoryUrl))
                escaped.replace(number,
                                linkTo(m_options.repositoryUrl + u"/issues/"_s).replace(u"\">"_s, uR"(\1">#\1</a>)"_s));
            m_html += escaped;
            at += part.size();
            m_paragraph += part.size();
            m_written += part.size();
        }
    }

    static QStringView leadingPart(QStringView text, qsizetype length)
    {
        return text.size() <= length ? text : text.left(text[length].isLowSurrogate() ? length + 1 : length);
    }

    void writeSuggestion(const QString &literal)
    {
        m_html += u"<p class='quiet' style='margin-bottom:4px'>%1</p>"_s.arg(
            literal.isEmpty() ? Tr::tr("Suggested change: remove these lines") : Tr::tr("Suggested change"));
        if (!m_options.replaced.isEmpty())
            writeCode(m_options.replaced.join(u'\n') + u'\n', u"removed"_s, literal.isEmpty());
        if (!literal.isEmpty())
            writeCode(literal, u"added"_s);
    }

    void writeCode(const QString &literal, const QString &kind, bool gapBelow = true)
    {
        const QString code = inertText(literal.endsWith(u'\n') ? literal.chopped(1) : literal);
        const bool boxed = code.size() + 30 * code.count(u'\n') < LongestBox && takeBox();
        const QString margins =
            kind == u"code" ? QString() : u"; margin-top:0; margin-bottom:%1px"_s.arg(gapBelow ? 8 : 0);
        if (boxed)
            m_html += box(kind, margins);
        QStringList lines;
        for (QStringView line : QStringView(code).split(u'\n')) {
            do {
                const QStringView part = leadingPart(line, LongestParagraph);
                if (!isFull())
                    lines.append(part.toString().toHtmlEscaped());
                m_written += part.size() + 20;
                line = line.mid(part.size());
            } while (!line.isEmpty());
        }
        m_html += u"<pre>"_s + lines.join(u'\n') + (boxed ? u"</pre></td></tr></table>"_s : u"</pre>"_s);
    }

    static QString linkTo(const QString &address)
    {
        return u"<a href=\"%1\">"_s.arg(QUrl(address).toString(QUrl::FullyEncoded).toHtmlEscaped());
    }

    void writeImage(const QString &description, const QString &address)
    {
        const bool linked = isWebLink(address) && !m_closers.contains(u"</a>");
        const bool named = !description.isEmpty() && description.compare(u"image", Qt::CaseInsensitive) != 0;
        const QString encoded = QUrl(address).toString(QUrl::FullyEncoded);
        const QString inPlace = (ImageLink.toString() + encoded).toHtmlEscaped();
        const auto asked = m_options.images.constFind(encoded);
        const bool isAsked = linked && asked != m_options.images.cend();
        if (linked)
            m_html += m_options.offersImages && !isAsked ? u"<a href=\"%1\">"_s.arg(inPlace) : linkTo(address);
        if (isAsked && asked->width > 0)
            m_html += u"<img src=\"%1\" width='%2'>"_s.arg(inPlace, QString::number(asked->width));
        else
            writeText(named ? Tr::tr("[Image: %1]").arg(description.left(120)) : Tr::tr("[Image]"));
        m_html += linked ? u"</a>"_s : QString();
        if (isAsked && asked->width == 0) {
            m_html += u" <span class='quiet'>"_s;
            writeText(asked->problem.isEmpty() ? Tr::tr("Loading…") : asked->problem);
            m_html += u"</span>"_s;
        }
    }

    void writeRawHtml(const QString &html, bool block)
    {
        QList<HtmlPiece> pieces = htmlPieces(html);
        const auto isBlank = [](const HtmlPiece &piece) {
            return piece.kind == HtmlPiece::Kind::Break
                   || (piece.kind == HtmlPiece::Kind::Text && piece.text.trimmed().isEmpty());
        };
        if (block) {
            pieces.erase(pieces.begin(), std::find_if_not(pieces.begin(), pieces.end(), isBlank));
            while (!pieces.isEmpty() && isBlank(pieces.last()))
                pieces.removeLast();
            if (pieces.isEmpty())
                return;
            m_paragraph = 0;
            m_html += u"<p>"_s;
        }
        for (qsizetype i = 0; i < pieces.size() && !isFull(); ++i) {
            const HtmlPiece &piece = pieces[i];
            if (piece.kind == HtmlPiece::Kind::Image)
                writeImage(piece.text, piece.address);
            else if (piece.kind == HtmlPiece::Kind::Text && !(isBlank(piece) && m_html.endsWith(u"<br>")))
                writeText(piece.text);
            else if (!m_html.endsWith(u"<br>"))
                writeBreak();
        }
        m_html += block ? u"</p>"_s : QString();
    }

    void writeNotesUpTo(int line)
    {
        while (!m_notes.isEmpty() && m_notes.first().line <= line) {
            const MarginNote note = m_notes.takeFirst();
            const QString kind = note.severity == Severity::Error ? u"error"_s : u"warning"_s;
            const auto shown = [](const QString &text) {
                return inertLine(text.left(LongestParagraph)).toHtmlEscaped();
            };
            m_html += box(kind) + u"<b class='%1'>%2</b>&nbsp; %3"_s.arg(kind, shown(note.title), shown(note.message));
            if (!note.detail.isEmpty())
                m_html += u"<br><span class='quiet'>%1</span>"_s.arg(shown(note.detail));
            m_html += u"</td></tr></table>"_s;
        }
    }

    const RenderOptions &m_options;
    QList<MarginNote> m_notes;
    QString m_html;
    QStringList m_closers;   ///< one for each node that is open
    qsizetype m_written = 0; ///< characters, with an allowance for each line
    qsizetype m_paragraph = 0;
    int m_boxes = 0;
    int m_items = 0;
    bool m_grid = false;
    bool m_cut = false;
};

} // namespace

bool isWebLink(const QString &address)
{
    const QUrl url(address);
    return url.isValid() && !url.host().isEmpty() && (url.scheme() == u"https" || url.scheme() == u"http");
}

QString renderMarkdown(const QString &markdown, const RenderOptions &options)
{
    const MarkdownDocument document(markdown);
    return HtmlWriter(options).write(document.root());
}

} // namespace prdesk
