#include "rules/notes/notescheck.h"

#include "domain/tr.h"
#include "rules/notes/citations.h"
#include "rules/template/bodytext.h"

#include <QRegularExpression>

#include <algorithm>

namespace prdesk {
namespace {

constexpr auto htmlOptions = QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption;

/// The tags that may also stand within a line of Markdown.
QString withoutInlineTags(QString html)
{
    static const QRegularExpression code(uR"(<code>[^<\n]*</code>)"_s, htmlOptions);
    static const QRegularExpression link(uR"(<a\s[^<>]*?href=["']?([^"'\s<>]+)[^<>]*>([^<]*)</a>)"_s, htmlOptions);
    return html.remove(code).replace(link, u"[\\2](\\1)"_s);
}

/// Enough of it to find the citations by.
QString markdownOfHtml(QString html)
{
    static const QRegularExpression unread(uR"(<!--.*?(?:-->|\z)|<(style|script|code|pre|title)\b.*?(?:</\1>|\z))"_s,
                                           htmlOptions);
    static const QRegularExpression topHeading(uR"(<h[12]\b[^<>]*>\s*)"_s, htmlOptions);
    static const QRegularExpression block(uR"(</?(?:li|p|div|t[rdh]|br|h\d)\b[^<>]*>)"_s, htmlOptions);
    static const QRegularExpression tag(uR"(<[^<>]*>)"_s);
    static const QRegularExpression indent(uR"(\n[ \t]+)"_s);
    html.remove(unread).replace(topHeading, u"\n\n## "_s).replace(block, u"\n\n"_s);
    return html.remove(tag).replace(indent, u"\n"_s);
}

class CitationCounter
{
public:
    explicit CitationCounter(const NotesDraft &draft) : m_draft(draft)
    {
        for (const Change &change : draft.release->changes)
            m_changes.insert(change.key, &change);
        for (const NotesLanguage language : {NotesLanguage::English, NotesLanguage::Chinese}) {
            const NotesOutline outline = outlineOf(draft, {language, {}});
            for (const NotesSection &section : outline.sections) {
                if (section.repeats())
                    m_repeating.insert(lettersOf(section.heading));
            }
        }
        m_repeating << lettersOf(draft.settings.english.highlights) << lettersOf(draft.settings.chinese.highlights);
    }

    void read(const QString &markdown, bool mayHoldHtml)
    {
        using Type = MarkdownNode::Type;
        const MarkdownDocument document(markdown);
        const QStringList lines = markdown.split(u'\n');
        document.root().walk([&](MarkdownNode node) {
            const Type type = node.type();
            if (type == Type::HtmlBlock && mayHoldHtml)
                read(markdownOfHtml(node.literal()), false);
            else if (type == Type::CodeBlock && mayHoldHtml && isIndentedList(lines.value(node.firstLine() - 1)))
                read(node.literal(), false);
            else if (type == Type::Heading)
                enter(node);
            if (type != Type::Paragraph && type != Type::TableCell && type != Type::Heading)
                return true;
            count(readCitations(node, m_draft.release->repo));
            return false;
        });
    }

    QSet<QString> seen;
    QSet<QString> repeated;
    QSet<QString> perhapsSeen; ///< not missing, and no fault either

private:
    /// Plain text indents its bullets, which Markdown takes for code.
    static bool isIndentedList(const QString &firstLine)
    {
        static const QRegularExpression item(uR"(^\s+(?:[-*+]|\d+\.) (?!```|~~~))"_s);
        return firstLine.contains(item);
    }

    void enter(MarkdownNode heading)
    {
        const int level = heading.headingLevel();
        if (!m_section.isEmpty() && level > m_level)
            return;
        // Further down, a call-out's heading is that of a type within its category.
        const QString text = heading.plainText();
        const bool repeats = (level <= 2 && m_repeating.contains(lettersOf(text)))
                             || m_draft.settings.repeatingHeading.match(text).hasMatch();
        m_section = repeats ? text : QString();
        m_level = std::max(2, level);
    }

    void count(const CitingLine &line)
    {
        QStringList inTitles;
        for (const QString &key : line.cited) {
            if (const Change *change = m_changes.value(key))
                inTitles += keysNamedBy(*change, m_draft.release->repo);
        }
        QStringList keys = line.named;
        keys.removeIf([&](const QString &key) { return inTitles.contains(key) || line.cited.contains(key); });
        keys.removeDuplicates();
        for (const QString &key : line.cited) {
            if (m_changes.contains(key) || !inTitles.contains(key))
                keys.append(key);
        }
        for (const QString &key : std::as_const(keys)) {
            if (m_cited.contains({m_section, key}))
                repeated.insert(key);
            m_cited.insert({m_section, key});
            seen.insert(key);
        }
        for (const QString &key : line.doubtful) {
            if (!inTitles.contains(key))
                perhapsSeen.insert(key);
        }
    }

    const NotesDraft &m_draft;
    QHash<QString, const Change *> m_changes;
    QSet<QString> m_repeating;
    QString m_section; ///< empty unless it repeats what is listed elsewhere
    int m_level = 0;   ///< of its heading
    QSet<std::pair<QString, QString>> m_cited;
};

QList<int> numbersAmong(const QSet<QString> &keys)
{
    QList<int> numbers;
    for (const QString &key : keys) {
        if (key.startsWith(u'#'))
            numbers.append(key.sliced(1).toInt());
    }
    std::ranges::sort(numbers);
    return numbers;
}

} // namespace

NotesCheck checkNotes(const QString &notes, const NotesDraft &draft, const QString &category)
{
    CitationCounter counter(draft);
    const QString text = withoutInlineTags(withMarkdownMarks(notes));
    const bool isPage = text.trimmed().startsWith(u"<!doctype", Qt::CaseInsensitive)
                        || text.trimmed().startsWith(u"<html", Qt::CaseInsensitive);
    counter.read(isPage ? markdownOfHtml(text) : text, !isPage);

    QSet<QString> missing;
    const NotesOutline outline = outlineOf(draft, {NotesLanguage::English, category});
    for (const Bullet *bullet : outline.listed()) {
        for (const Change *change : bullet->changes)
            missing.insert(change->key);
    }
    missing.subtract(counter.seen).subtract(counter.perhapsSeen);
    QSet<QString> reverted;
    QSet<QString> outside = counter.seen;
    for (const Change &change : draft.release->changes) {
        if (change.omission != Omission::AlreadyReleased && outside.remove(change.key) && change.omission)
            reverted.insert(change.key);
    }
    return {numbersAmong(missing), numbersAmong(counter.repeated), numbersAmong(reverted), numbersAmong(outside)};
}

QStringList describeCheck(const NotesCheck &check)
{
    QStringList lines;
    const auto add = [&](const QString &form, const QList<int> &numbers) {
        QStringList keys;
        for (const int number : numbers)
            keys.append(changeKey(number));
        if (!keys.isEmpty())
            lines.append(form.arg(keys.join(u", ")));
    };
    add(Tr::tr("Missing: %1"), check.missing);
    add(Tr::tr("Cited twice: %1"), check.repeated);
    add(Tr::tr("Reverted: %1"), check.reverted);
    add(Tr::tr("Out of range: %1"), check.outside);
    return lines.isEmpty() ? QStringList{Tr::tr("The notes cite each pull request of the range once, and no other.")}
                           : lines;
}

} // namespace prdesk
