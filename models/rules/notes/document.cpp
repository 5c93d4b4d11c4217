#include "rules/notes/document.h"

#include "domain/tr.h"

#include <algorithm>

namespace prdesk {
namespace {

using BlockKind = NotesBlock::Kind;

bool isAsciiWord(QChar character)
{
    return character.unicode() < 0x80 && character.isLetterOrNumber();
}

/// The length of the "@name" that starts here, or 0. In "a@b" there is none.
qsizetype mentionLength(const QString &text, qsizetype start)
{
    if (text[start] != u'@' || (start > 0 && isAsciiWord(text[start - 1])))
        return 0;
    qsizetype end = start + 1;
    while (end < text.size() && (isAsciiWord(text[end]) || QStringView(u"@_-/").contains(text[end])))
        ++end;
    return end - start > 1 ? end - start : 0;
}

/// Escapes what could be markup in this place and no more, so that the source stays readable.
bool needsBackslash(const QString &text, qsizetype index)
{
    const QStringView before = QStringView(text).first(index);
    const QStringView after = QStringView(text).sliced(index + 1);
    const auto endsListNumber = [&] {
        return index > 0 && index < 10 && std::ranges::all_of(before, [](QChar digit) { return digit.isDigit(); });
    };
    switch (text[index].unicode()) {
    case u'\\':
    case u'`':
    case u'*':
    case u'[':
    case u']':
    case u'<':
    case u'&':
    case u'~':
    case u'|':
    case u'$':
        return true;
    case u'_':
        return before.isEmpty() || after.isEmpty() || !isAsciiWord(before.back()) || !isAsciiWord(after.front());
    case u'#':
        return index == 0 || after.isEmpty(); // the latter would close a heading
    case u'>':
    case u'-':
    case u'+':
    case u'=':
        return index == 0;
    case u')':
        return endsListNumber();
    // A bare link is read raw, backslashes and all.
    case u'.':
        return endsListNumber() || before.endsWith(u"www", Qt::CaseInsensitive);
    case u':':
        return after.startsWith(u"//");
    default:
        return false;
    }
}

QString linksOf(const Bullet &bullet, const RepoId &repo, const QString &form)
{
    QStringList links;
    for (const Change *change : bullet.changes)
        links.append(form.arg(change->reference(), change->url(repo)));
    return links.join(u", ");
}

void appendSection(QList<NotesBlock> &blocks, const NotesSection &section)
{
    const bool folded = section.kind == NotesSection::Kind::Folded;
    blocks.append({BlockKind::Heading, section.heading, nullptr, &section});
    if (folded) {
        const QString label = u"%1 (%2)"_s.arg(section.heading, QString::number(section.changeCount()));
        blocks.append({BlockKind::FoldStart, label, nullptr, &section});
    }
    for (const NotesGroup &group : section.groups) {
        if (!group.heading.isEmpty())
            blocks.append({BlockKind::Subheading, group.heading, nullptr, &section, &group});
        for (const Bullet &bullet : group.bullets)
            blocks.append({BlockKind::Bullet, bullet.text, &bullet, &section, &group});
    }
    if (folded)
        blocks.append({BlockKind::FoldEnd, {}, nullptr, &section});
}

} // namespace

QList<NotesBlock> blocksOf(const NotesOutline &outline)
{
    QList<NotesBlock> blocks{{BlockKind::Title, outline.title}};
    if (!outline.summary.isEmpty())
        blocks.append({BlockKind::Paragraph, outline.summary});
    for (const NotesSection &section : outline.sections) {
        if (section.kind != NotesSection::Kind::Omitted)
            appendSection(blocks, section);
    }
    if (!outline.contributors.isEmpty()) {
        blocks.append({BlockKind::Heading, outline.contributorsHeading});
        blocks.append({BlockKind::Paragraph, outline.contributors.join(u", ")});
    }
    return blocks;
}

QString markdownLiteral(const QString &text)
{
    QString markdown;
    markdown.reserve(text.size() + 8);
    for (qsizetype index = 0; index < text.size(); ++index) {
        const QChar character = text[index];
        const bool atEdge = index == 0 || index == text.size() - 1;
        if (const qsizetype length = mentionLength(text, index)) {
            // GitHub looks for mentions after rendering, so escaping does not stop one; code does.
            markdown += u'`' + text.mid(index, length) + u'`';
            index += length - 1;
        } else if (character.unicode() < 0x20 || (atEdge && character.isSpace())) {
            markdown += u"&#%1;"_s.arg(static_cast<int>(character.unicode()));
        } else {
            if (needsBackslash(text, index))
                markdown += u'\\';
            markdown += character;
        }
    }
    return markdown;
}

QString htmlLiteral(const QString &text)
{
    QString html;
    qsizetype plainStart = 0;
    for (qsizetype index = text.indexOf(u'@'); index >= 0;
         index = text.indexOf(u'@', std::max(index + 1, plainStart))) {
        if (const qsizetype length = mentionLength(text, index)) {
            html += text.mid(plainStart, index - plainStart).toHtmlEscaped() + u"<code>"_s + text.mid(index, length)
                    + u"</code>"_s;
            plainStart = index + length;
        }
    }
    return html + text.mid(plainStart).toHtmlEscaped();
}

QString notesMarkdown(const NotesOutline &outline)
{
    QString markdown;
    BlockKind previous = BlockKind::Title;
    for (const NotesBlock &block : blocksOf(outline)) {
        if (!markdown.isEmpty() && (block.kind != BlockKind::Bullet || previous != BlockKind::Bullet))
            markdown += u'\n';
        const QString text = markdownLiteral(block.text);
        switch (block.kind) {
        case BlockKind::Title:
            markdown += u"# "_s + text;
            break;
        case BlockKind::Heading:
            markdown += u"## "_s + text;
            break;
        case BlockKind::Subheading:
            markdown += u"### "_s + text;
            break;
        case BlockKind::Paragraph:
            markdown += text;
            break;
        case BlockKind::Bullet:
            markdown += u"- %1 (%2)"_s.arg(text, linksOf(*block.bullet, outline.release->repo, u"[%1](%2)"_s));
            break;
        case BlockKind::FoldStart:
            markdown += u"<details>\n<summary>%1</summary>"_s.arg(htmlLiteral(block.text));
            break;
        case BlockKind::FoldEnd:
            markdown += u"</details>"_s;
            break;
        }
        markdown += u'\n';
        previous = block.kind;
    }
    return markdown;
}

QString notesHtml(const NotesOutline &outline)
{
    QString body;
    bool inList = false;
    for (const NotesBlock &block : blocksOf(outline)) {
        if (inList != (block.kind == BlockKind::Bullet))
            body += std::exchange(inList, !inList) ? u"</ul>\n"_s : u"<ul>\n"_s;
        const QString text = htmlLiteral(block.text);
        switch (block.kind) {
        case BlockKind::Title:
            body += u"<h1>%1</h1>\n"_s.arg(text);
            break;
        case BlockKind::Heading:
            body += u"<h2>%1</h2>\n"_s.arg(text);
            break;
        case BlockKind::Subheading:
            body += u"<h3>%1</h3>\n"_s.arg(text);
            break;
        case BlockKind::Paragraph:
            body += u"<p>%1</p>\n"_s.arg(text);
            break;
        case BlockKind::Bullet:
            body += u"<li>%1 (%2)</li>\n"_s.arg(
                text, linksOf(*block.bullet, outline.release->repo, uR"(<a href="%2">%1</a>)"_s));
            break;
        case BlockKind::FoldStart:
            body += u"<details>\n<summary>%1</summary>\n"_s.arg(text);
            break;
        case BlockKind::FoldEnd:
            body += u"</details>\n"_s;
            break;
        }
    }
    if (inList)
        body += u"</ul>\n"_s;

    return uR"(<!DOCTYPE html>
<html lang="%1">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%2</title>
<style>
:root { color-scheme: light dark; }
body { font: 16px/1.55 system-ui, sans-serif; max-width: 56rem; margin: 2rem auto; padding: 0 1rem; }
h2 { border-bottom: 1px solid rgba(128, 128, 128, .3); margin-top: 2em; padding-bottom: .25em; }
li { white-space: pre-wrap; overflow-wrap: anywhere; }
a { text-decoration: none; }
summary { cursor: pointer; }
</style>
</head>
<body>
%3</body>
</html>
)"_s.arg(outline.language == NotesLanguage::Chinese ? u"zh-CN"_s : u"en"_s, outline.title.toHtmlEscaped(), body);
}

} // namespace prdesk
