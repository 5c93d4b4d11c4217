#include "rules/notes/releasenote.h"

#include "domain/profile/notessettings.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "rules/notes/wording.h"

namespace prdesk {
namespace {

QString plainLineOf(MarkdownNode block)
{
    QStringList lines;
    block.walk([&](MarkdownNode node) {
        if (node.type() == MarkdownNode::Type::CodeBlock)
            lines.append(node.literal());
        if (node.type() != MarkdownNode::Type::Paragraph && node.type() != MarkdownNode::Type::Heading)
            return !node.ticked().has_value(); // a box to tick is no note
        QString &line = lines.emplace_back();
        for (const TextRun &run : runsOf({inlineMarkdown(node), true}))
            line += run.text;
        return false;
    });
    return lines.join(u"; ").simplified();
}

} // namespace

ReleaseNoteReader::ReleaseNoteReader(const NotesSettings &settings, const QString &pullTemplate)
    : m_names(settings.noteNames), m_none(settings.noNote)
{
    for (const QString &name : settings.templateNoteNames) {
        if (pullTemplate.contains(name, Qt::CaseInsensitive))
            m_names.append(name);
    }
    QStringList patterns;
    for (const QString &name : std::as_const(m_names))
        patterns.append(QRegularExpression::escape(name));
    m_label = QRegularExpression(
        uR"(^\W{0,4}(?:(?:proposed|suggested) )?(?:%1)s?(?: (?:entry|line|text))?(?: ?\(.{0,60}?\))? ?(?:[:：]\s*|\??$))"_s
            .arg(patterns.join(u'|')),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    m_placeholder = writtenIn(pullTemplate);
}

QString ReleaseNoteReader::writtenIn(const QString &body) const
{
    using Type = MarkdownNode::Type;
    if (m_names.isEmpty())
        return {};
    const MarkdownDocument document(body);
    bool awaited = false;
    for (MarkdownNode block = document.root().firstChild(); block; block = block.next()) {
        const Type type = block.type();
        if (type == Type::CodeBlock && m_label.match(block.fenceInfo()).hasMatch())
            return plainLineOf(block);
        if (type == Type::HtmlBlock)
            continue;
        const QString text = block.plainText();
        if (const QRegularExpressionMatch label = m_label.match(text); label.hasMatch() && type != Type::CodeBlock) {
            if (const QString rest = text.mid(label.capturedEnd()).trimmed(); !rest.isEmpty())
                return type == Type::List ? rest.section(u'\n', 0, 0) : rest.simplified();
            awaited = true;
        } else if (type == Type::Heading || type == Type::ThematicBreak) {
            awaited = false;
        } else if (const QString line = awaited ? plainLineOf(block) : QString(); !line.isEmpty()) {
            return line;
        }
    }
    return {};
}

QString ReleaseNoteReader::noteIn(const QString &body) const
{
    constexpr qsizetype longestNote = 1000;
    const QString note = writtenIn(body);
    const bool isNote = note != m_placeholder && note.size() <= longestNote && !m_none.match(note).hasMatch();
    return isNote ? inertLine(note) : QString();
}

} // namespace prdesk
