#include "rules/notes/sheetreader.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "rules/notes/citations.h"

#include <QRegularExpression>
#include <QUrlQuery>

#include <algorithm>

namespace prdesk {
namespace {

class SheetReader
{
    using Type = MarkdownNode::Type;

public:
    SheetReader(const QString &text, const RepoId &repo, const QSet<QString> &expected)
        : m_lines(text.split(u'\n')), m_repo(repo), m_document(text), m_expected(expected)
    {}

    ReadSheet read()
    {
        m_sheet.groups.append(SheetGroup());
        for (MarkdownNode block = m_document.root().firstChild(); block; block = block.next()) {
            const bool isListing = block.type() == Type::List && !endsIntro(block);
            for (const SheetBullet &bullet : isListing ? itemsOf(block) : QList<SheetBullet>())
                m_listed.unite({bullet.keys.begin(), bullet.keys.end()});
        }
        m_strays = m_expected - m_listed;
        for (MarkdownNode block = m_document.root().firstChild(); block; block = block.next()) {
            const Type type = block.type();
            if (type == Type::Heading && block.headingLevel() == 1 && m_sheet.title.isEmpty()
                && m_sheet.groups.size() == 1)
                m_sheet.title = block.plainText().simplified();
            else if (type == Type::Heading)
                m_sheet.groups.append({block.plainText().simplified(), {}, {}});
            else if (type == Type::List)
                readList(block);
            else
                readProse(block);
        }
        return m_sheet;
    }

private:
    /// An empty comment parts the introduction, which may have lists of its own, from the bullets.
    static bool endsIntro(MarkdownNode block)
    {
        return block.next() && block.next().literal().trimmed() == u"<!-- -->";
    }

    CitingLine citationsIn(MarkdownNode paragraph) const
    {
        return readCitations(paragraph, m_repo, [this](const QString &key) { return m_strays.contains(key); });
    }

    QStringList linesOf(MarkdownNode block) const
    {
        const int end = block.next() ? block.next().firstLine() - 1 : static_cast<int>(m_lines.size());
        return m_lines.mid(block.firstLine() - 1, end - block.firstLine() + 1);
    }

    /// What stands under an item and cites nothing continues it.
    QList<SheetBullet> itemsOf(MarkdownNode list) const
    {
        QList<SheetBullet> items;
        QList<SheetBullet> code; // for which a bullet's one line has no room
        list.walk([&](MarkdownNode node) {
            if (node.type() == Type::CodeBlock)
                code.append({node.literal().simplified(), {}});
            if (node.type() != Type::Paragraph)
                return true;
            const CitingLine line = citationsIn(node);
            const bool opensItem = node.parent().firstChild().firstLine() == node.firstLine();
            const bool nested = node.parent().parent().parent().type() == Type::Item;
            if (items.isEmpty() || (opensItem && (!nested || !line.cited.isEmpty()))) {
                items.append({line.markdown, line.cited});
            } else {
                items.last().markdown += (opensItem ? u"; "_s : u" "_s) + line.markdown;
                items.last().keys += line.cited;
            }
            return false;
        });
        return items + code;
    }

    void readList(MarkdownNode list)
    {
        const QList<SheetBullet> items = itemsOf(list);
        const auto isBullet = [&](const SheetBullet &item) {
            return !item.keys.isEmpty() && (!endsIntro(list) || m_strays.contains(item.keys.first()));
        };
        if (std::ranges::none_of(items, isBullet)) {
            addToIntro(linesOf(list));
            return;
        }
        for (const SheetBullet &item : items) {
            if (!item.keys.isEmpty())
                m_sheet.groups.last().bullets.append(item);
            else
                m_sheet.uncited.append(item.markdown);
        }
    }

    /// A line that cites what no list does is a bullet that has lost its mark, or been indented into code.
    void readProse(MarkdownNode block)
    {
        static const QRegularExpression comments(uR"(\A(?:\s*<!--.*?-->)+ *)"_s,
                                                 QRegularExpression::DotMatchesEverythingOption);
        QStringList prose;
        for (const QString &line : linesOf(block).join(u'\n').remove(comments).split(u'\n')) {
            const MarkdownDocument document(line.trimmed());
            MarkdownNode paragraph = document.root().firstChild();
            const bool marked = paragraph && paragraph.type() == Type::List;
            if (marked)
                paragraph = paragraph.firstChild().firstChild();
            const CitingLine citing =
                paragraph && paragraph.type() == Type::Paragraph ? citationsIn(paragraph) : CitingLine();
            const bool endsInCitation = marked || line.trimmed().endsWith(u"))");
            const QString key = citing.cited.value(0);
            if (m_strays.contains(key) || (endsInCitation && !key.isEmpty() && !m_listed.contains(key)))
                m_sheet.groups.last().bullets.append({citing.markdown, citing.cited});
            else
                prose.append(line);
        }
        addToIntro(prose);
    }

    void addToIntro(const QStringList &lines)
    {
        static const QRegularExpression blankEnds(uR"(\A\n+|(?<!\s)\s+\z)"_s);
        QString &intro = m_sheet.groups.last().intro;
        if (const QString text = inertText(lines.join(u'\n')).remove(blankEnds); !text.isEmpty())
            intro += intro.isEmpty() ? text : u"\n\n"_s + text;
    }

    QStringList m_lines;
    const RepoId &m_repo;
    MarkdownDocument m_document;
    const QSet<QString> &m_expected;
    QSet<QString> m_listed;
    QSet<QString> m_strays; ///< expected, and not listed
    ReadSheet m_sheet;
};

} // namespace

WorksheetHeader worksheetHeader(const QString &text)
{
    static const QRegularExpression comment(uR"(prdesk-worksheet\s+(\S+))"_s);
    const QUrlQuery fields(comment.match(text).captured(1).replace(u"&amp;"_s, u"&"_s).remove(u'\\'));
    const auto field = [&](const QString &name) { return inertLine(fields.queryItemValue(name, QUrl::FullyDecoded)); };
    return {.from = field(u"from"_s),
            .to = field(u"to"_s),
            .language = enumNamed<NotesLanguage>(field(u"lang"_s)),
            .category = fields.hasQueryItem(u"category"_s) ? std::optional(field(u"category"_s)) : std::nullopt,
            .round = field(u"round"_s)};
}

QStringList worksheetsIn(const QString &saved)
{
    static const QRegularExpression header(uR"(\n(?=.{0,12}prdesk-worksheet\s))"_s);
    return withMarkdownMarks(saved).split(header, Qt::SkipEmptyParts);
}

ReadSheet readWorksheet(const QString &text, const RepoId &repo, const QSet<QString> &expected)
{
    return SheetReader(text, repo, expected).read();
}

} // namespace prdesk
