#include "rules/notes/notescheck.h"

#include "domain/tr.h"
#include "rules/notes/citations.h"
#include "rules/template/bodytext.h"

#include <QRegularExpression>

#include <algorithm>

namespace prdesk {
namespace {

/// Enough of it to find the citations by.
QString markdownOfHtml(QString html)
{
    constexpr auto options = QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption;
    static const QRegularExpression unread(uR"(<!--.*?(?:-->|\z)|<(style|script|code|pre|title)\b.*?(?:</\1>|\z))"_s,
                                           options);
    static const QRegularExpression link(uR"(<a\s[^<>]*?href=["']?([^"'\s<>]+)[^<>]*>([^<]*)</a>)"_s, options);
    static const QRegularExpression topHeading(uR"(<h[12]\b[^<>]*>\s*)"_s, options);
    static const QRegularExpression block(uR"(</?(?:li|p|div|tr|br|h\d)\b[^<>]*>)"_s, options);
    static const QRegularExpression tag(uR"(<[^<>]*>)"_s);
    static const QRegularExpression indent(uR"(\n[ \t]+)"_s);
    html.remove(unread).replace(link, u"[\\2](\\1)"_s).replace(topHeading, u"\n\n## "_s).replace(block, u"\n\n"_s);
    return html.remove(tag).replace(indent, u"\n"_s);
}

class CitationCounter
{
public:
    explicit CitationCounter(const NotesDraft &draft) : m_draft(draft)
    {
        for (const Change &change : draft.release->changes)
            m_titles.insert(change.key, change.title + u' ' + change.note);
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
        document.root().walk([&](MarkdownNode node) {
            const Type type = node.type();
            if (type == Type::HtmlBlock && mayHoldHtml)
                read(markdownOfHtml(node.literal()), false);
            else if (type == Type::CodeBlock && node.fenceInfo().isEmpty() && mayHoldHtml
                     && node.literal().startsWith(u"- "))
                read(node.literal(), false);
            if (type == Type::Heading && node.headingLevel() <= 2) {
                const QString heading = lettersOf(node.plainText());
                m_section = m_repeating.contains(heading) ? heading : QString();
            }
            if (type != Type::Paragraph && type != Type::TableCell && type != Type::Heading)
                return true;
            count(readCitations(node, m_draft.release->repo));
            return false;
        });
    }

    QSet<QString> seen;
    QSet<QString> repeated;

private:
    void count(const CitingLine &line)
    {
        QString titles;
        for (const QString &key : line.cited)
            titles += m_titles.value(key) + u' ';
        for (const QString &key : line.cited + line.namedOnly) {
            // A number that a cited title holds is only part of that title.
            if (const qsizetype at = titles.indexOf(key); at >= 0 && !titles[at + key.size()].isDigit()
                                                          && (line.namedOnly.contains(key) || !m_titles.contains(key)))
                continue;
            if (m_cited.contains({m_section, key}))
                repeated.insert(key);
            m_cited.insert({m_section, key});
            seen.insert(key);
        }
        seen.unite({line.linkedOnly.begin(), line.linkedOnly.end()});
    }

    const NotesDraft &m_draft;
    QHash<QString, QString> m_titles;
    QSet<QString> m_repeating;
    QString m_section; ///< empty unless it repeats what is listed elsewhere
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
    const QString text = withMarkdownMarks(notes);
    const bool isPage = text.trimmed().startsWith(u"<!doctype", Qt::CaseInsensitive)
                        || text.trimmed().startsWith(u"<html", Qt::CaseInsensitive);
    counter.read(isPage ? markdownOfHtml(text) : text, !isPage);

    QSet<QString> missing;
    const NotesOutline outline = outlineOf(draft, {NotesLanguage::English, category});
    for (const Bullet *bullet : outline.listed()) {
        for (const Change *change : bullet->changes)
            missing.insert(change->key);
    }
    missing.subtract(counter.seen);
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
