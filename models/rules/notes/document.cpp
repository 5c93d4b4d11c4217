#include "rules/notes/document.h"

#include "domain/tr.h"
#include "rules/render/safehtml.h"

#include <utility>

namespace prdesk {
namespace {

using BlockKind = NotesBlock::Kind;

QString linksOf(const Bullet &bullet, const RepoId &repo, const QString &form)
{
    QStringList links;
    for (const Change *change : bullet.changes)
        links.append(form.arg(change->reference(), change->url(repo)));
    return links.join(u", ");
}

QString foldHtml(const NotesBlock &block)
{
    return block.kind == BlockKind::FoldEnd ? u"</details>\n"_s
                                            : u"<details>\n<summary>%1</summary>\n"_s.arg(htmlLiteral(block.text));
}

void appendSection(QList<NotesBlock> &blocks, const NotesSection &section)
{
    const bool folded = section.kind == NotesSection::Kind::Folded;
    blocks.append({BlockKind::Heading, section.heading, nullptr, &section});
    if (!section.intro.isEmpty())
        blocks.append({BlockKind::Intro, section.intro, nullptr, &section});
    if (folded) {
        const QString label = u"%1 (%2)"_s.arg(section.heading, QString::number(section.changeCount()));
        blocks.append({BlockKind::FoldStart, label, nullptr, &section});
    }
    for (const NotesGroup &group : section.groups) {
        if (!group.heading.isEmpty())
            blocks.append({BlockKind::Subheading, group.heading, nullptr, &section, &group});
        if (!group.intro.isEmpty())
            blocks.append({BlockKind::Intro, group.intro, nullptr, &section, &group});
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
    if (!outline.intro.isEmpty())
        blocks.append({BlockKind::Intro, outline.intro});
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
    if (!outline.newcomers.isEmpty() && !outline.newcomersHeading.isEmpty())
        blocks.append({BlockKind::Paragraph, outline.newcomersHeading + outline.newcomers.join(u", ")});
    return blocks;
}

QString citationsOf(const Bullet &bullet, const RepoId &repo, Citing citing)
{
    if (citing == Citing::Links)
        return linksOf(bullet, repo, u"[%1](%2)"_s);
    QStringList numbers;
    for (const Change *change : bullet.changes)
        numbers.append(change->reference());
    return numbers.join(u", ");
}

QString notesMarkdown(const NotesOutline &outline, Citing citing)
{
    QString markdown;
    BlockKind previous = BlockKind::Title;
    for (const NotesBlock &block : blocksOf(outline)) {
        if (!markdown.isEmpty() && (block.kind != BlockKind::Bullet || previous != BlockKind::Bullet))
            markdown += u'\n';
        const QString text = block.kind == BlockKind::Intro
                                 ? closedMarkdown(block.text)
                                 : markdownOf({block.text, block.bullet && block.bullet->markdown});
        if (block.kind == BlockKind::Bullet)
            markdown += u"- %1 (%2)\n"_s.arg(text, citationsOf(*block.bullet, outline.release->repo, citing));
        else if (block.kind == BlockKind::FoldStart || block.kind == BlockKind::FoldEnd)
            markdown += foldHtml(block);
        else
            markdown += (block.level() > 0 ? QString(block.level(), u'#') + u' ' : QString()) + text + u'\n';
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
        const QString text = htmlOf({block.text, block.bullet && block.bullet->markdown});
        if (block.kind == BlockKind::Bullet) {
            body += u"<li>%1 (%2)</li>\n"_s.arg(
                text, linksOf(*block.bullet, outline.release->repo, uR"(<a href="%2">%1</a>)"_s));
        } else if (block.kind == BlockKind::FoldStart || block.kind == BlockKind::FoldEnd) {
            body += foldHtml(block);
        } else if (block.kind == BlockKind::Intro) {
            body += renderMarkdown(block.text) + u'\n';
        } else {
            body += u"<%1>%2</%1>\n"_s.arg(block.level() > 0 ? u"h%1"_s.arg(block.level()) : u"p"_s, text);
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
