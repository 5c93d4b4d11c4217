#include "rules/notes/worksheet.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "rules/notes/bullets.h"
#include "rules/notes/citations.h"
#include "rules/notes/document.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QUrl>
#include <QUrlQuery>

#include <algorithm>

namespace prdesk {
namespace {

QString sheetComment(const QString &text)
{
    static const QRegularExpression dashes(u"-(?=-)"_s);
    return u"<!-- %1 -->\n"_s.arg(inertLine(text).replace(dashes, u"- "_s));
}

/// With what its editor needs to see, in comments: the titles behind it, its twin, and what conflicts with it.
QString sheetBullet(const Bullet &bullet, const NotesDraft &draft, NotesLanguage language)
{
    QString text = u"- %1 (%2)\n"_s.arg(markdownOf(bullet.wording()), citationsOf(bullet, draft.release->repo));
    QStringList remarks;
    const NoteEdit edit = draft.edits.value(bullet.key);
    if (const QString twin = edit.wordingIn(otherLanguage(language)).text; !twin.isEmpty())
        remarks.append(nameOf(otherLanguage(language)) + u": "_s + twin);
    if (bullet.outdated)
        remarks.append(Tr::tr("The other language was changed after this was written."));
    for (const QString &rival : edit.rivals.value(nameOf(language)))
        remarks.append(Tr::tr("Conflict. A worksheet said: %1").arg(rival));
    for (const Change *change : bullet.changes) {
        if (bullet.text != change->tidyTitle)
            remarks.append(change->reference().remove(u'#') + u": "_s + change->title);
    }
    for (const QString &remark : std::as_const(remarks))
        text += u"  "_s + sheetComment(remark);
    return text;
}

QString sheetBody(const NotesSection &section, const NotesOutline &outline, const NotesDraft &draft)
{
    const auto paragraphs = [](const QString &intro) {
        return intro.isEmpty() ? intro : u'\n' + closedMarkdown(intro) + u'\n';
    };
    QString text = u"# "_s + markdownLiteral(section.heading) + u'\n' + paragraphs(section.intro);
    for (const NotesGroup &group : section.groups) {
        if (!group.heading.isEmpty())
            text += u"\n## "_s + markdownLiteral(group.heading) + u'\n' + paragraphs(group.intro);
        // Without something between them, a list in the introduction would run on into the bullets.
        text += (group.heading.isEmpty() ? section.intro : group.intro).isEmpty() ? u"\n"_s : u"\n<!-- -->\n\n"_s;
        for (const Bullet &bullet : group.bullets)
            text += sheetBullet(bullet, draft, outline.language);
    }
    text += u"\n## "_s + markdownLiteral(headingsIn(draft.settings, outline.language).leftOut) + u"\n\n"_s;
    for (const Bullet *bullet : outline.omitted()) {
        if (bullet->omission == Omission::Excluded && bullet->category == section.name)
            text += sheetBullet(*bullet, draft, outline.language);
    }
    return text;
}

/// Names differ by more than case, which some file systems ignore.
QString sheetFileName(const NotesSection &section, NotesLanguage language, QSet<QString> &taken)
{
    static const QRegularExpression unsafe(uR"([^\w]+)"_s, QRegularExpression::UseUnicodePropertiesOption);
    QString stem =
        (section.name.isEmpty() ? nameOf(section.kind) : section.name).left(60).replace(unsafe, u" "_s).trimmed();
    stem = stem.isEmpty() ? u"category"_s : stem.replace(u' ', u'-');
    while (taken.contains(stem.toLower()))
        stem += u'_';
    taken.insert(stem.toLower());
    return stem + (language == NotesLanguage::English ? u".md"_s : u".zh.md"_s);
}

QString sheetHeader(const Release &release, NotesLanguage language, const QString &category, const QString &round)
{
    QStringList fields;
    for (const auto &[name, value] : QList<std::pair<QString, QString>>{{u"from"_s, release.from},
                                                                        {u"to"_s, release.to},
                                                                        {u"lang"_s, nameOf(language)},
                                                                        {u"category"_s, category},
                                                                        {u"round"_s, round}})
        fields.append(name + u'=' + QString::fromLatin1(QUrl::toPercentEncoding(value, {}, "-")));
    return sheetComment(u"prdesk-worksheet "_s + fields.join(u'&'))
           + sheetComment(Tr::tr(
               "Reword, reorder, merge or split the bullets, and keep each pull request's number in one of them."))
           + sheetComment(Tr::tr(
               "Add headings, and paragraphs under any heading. To drop a bullet, move it under the last heading."))
           + u'\n';
}

class SheetReader
{
    using Type = MarkdownNode::Type;

public:
    SheetReader(const QString &text, const RepoId &repo) : m_lines(text.split(u'\n')), m_repo(repo), m_document(text) {}

    ReadSheet read()
    {
        m_sheet.groups.append(SheetGroup());
        for (MarkdownNode block = m_document.root().firstChild(); block; block = block.next()) {
            for (const SheetBullet &bullet : block.type() == Type::List ? itemsOf(block) : QList<SheetBullet>())
                m_listed.unite({bullet.keys.begin(), bullet.keys.end()});
        }
        for (MarkdownNode block = m_document.root().firstChild(); block; block = block.next()) {
            const Type type = block.type();
            if (type == Type::Heading && block.headingLevel() == 1 && m_sheet.title.isEmpty()
                && m_sheet.groups.size() == 1)
                m_sheet.title = block.plainText().simplified();
            else if (type == Type::Heading)
                m_sheet.groups.append({block.plainText().simplified(), {}, {}});
            else if (type == Type::List)
                readList(block);
            else if (type != Type::HtmlBlock || !block.literal().trimmed().startsWith(u"<!--"))
                readProse(block);
        }
        return m_sheet;
    }

private:
    QStringList linesOf(MarkdownNode block) const
    {
        const int end = block.next() ? block.next().firstLine() - 1 : static_cast<int>(m_lines.size());
        return m_lines.mid(block.firstLine() - 1, end - block.firstLine() + 1);
    }

    /// What stands under an item and cites nothing continues it.
    QList<SheetBullet> itemsOf(MarkdownNode list) const
    {
        QList<SheetBullet> items;
        list.walk([&](MarkdownNode node) {
            if (node.type() != Type::Paragraph)
                return true;
            const CitingLine line = readCitations(node, m_repo);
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
        return items;
    }

    void readList(MarkdownNode list)
    {
        const QList<SheetBullet> items = itemsOf(list);
        const auto cites = [](const SheetBullet &item) { return !item.keys.isEmpty(); };
        if (std::ranges::none_of(items, cites)) {
            addToIntro(linesOf(list));
            return;
        }
        for (const SheetBullet &item : items) {
            if (cites(item))
                m_sheet.groups.last().bullets.append(item);
            else
                m_sheet.uncited.append(item.markdown);
        }
    }

    /// A line that cites what no list does is a bullet that has lost its mark, or been indented into code.
    void readProse(MarkdownNode block)
    {
        QStringList prose;
        for (const QString &line : linesOf(block)) {
            const MarkdownDocument document(line.trimmed());
            MarkdownNode paragraph = document.root().firstChild();
            const bool marked = paragraph && paragraph.type() == Type::List;
            if (marked)
                paragraph = paragraph.firstChild().firstChild();
            const CitingLine citing =
                paragraph && paragraph.type() == Type::Paragraph ? readCitations(paragraph, m_repo) : CitingLine();
            const bool endsInCitation = marked || line.trimmed().endsWith(u"))");
            if (endsInCitation && !citing.cited.isEmpty() && !m_listed.contains(citing.cited.first()))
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
    QSet<QString> m_listed;
    ReadSheet m_sheet;
};

} // namespace

NotesOutline worksheetOutline(NotesDraft draft, NotesLanguage language)
{
    draft.settings.folded.clear();
    draft.settings.calledOut.clear();
    NotesOutline outline = outlineOf(draft, {language, {}});
    outline.sections.removeIf(
        [](const NotesSection &section) { return section.repeats() || section.kind == NotesSection::Kind::Commits; });
    return outline;
}

QList<Worksheet> worksheetsOf(const NotesDraft &draft, NotesLanguage language)
{
    const NotesOutline outline = worksheetOutline(draft, language);
    QList<Worksheet> sheets;
    QSet<QString> names;
    QCryptographicHash round(QCryptographicHash::Sha1);
    for (const NotesSection &section : outline.sections) {
        if (section.kind != NotesSection::Kind::Omitted) {
            sheets.append({sheetFileName(section, language, names), sheetBody(section, outline, draft)});
            round.addData((sheets.last().name + sheets.last().text).toUtf8());
        }
    }
    const QString id = QString::fromLatin1(round.result().toHex().left(12));
    for (qsizetype index = 0; index < sheets.size(); ++index)
        sheets[index].text.prepend(sheetHeader(*draft.release, language, outline.sections[index].name, id));
    return sheets;
}

WorksheetHeader worksheetHeader(const QString &text)
{
    static const QRegularExpression comment(uR"(prdesk-worksheet\s+(\S+))"_s);
    const QUrlQuery fields(comment.match(text).captured(1).replace(u"&amp;"_s, u"&"_s));
    const auto field = [&](const QString &name) { return inertLine(fields.queryItemValue(name, QUrl::FullyDecoded)); };
    return {.from = field(u"from"_s),
            .to = field(u"to"_s),
            .language = enumNamed<NotesLanguage>(field(u"lang"_s)),
            .category = fields.hasQueryItem(u"category"_s) ? std::optional(field(u"category"_s)) : std::nullopt,
            .round = field(u"round"_s)};
}

ReadSheet readWorksheet(const QString &saved, const RepoId &repo)
{
    ReadSheet sheet = SheetReader(withMarkdownMarks(saved), repo).read();
    sheet.header = worksheetHeader(saved);
    return sheet;
}

} // namespace prdesk
