#include "rules/template/kindentries.h"

#include "domain/tr.h"
#include "rules/template/listitem.h"
#include "rules/template/outline.h"

#include <QRegularExpression>

#include <algorithm>

namespace prdesk {

namespace {

/// A heading, a bold line, or "Label: text".
struct EntryOpening
{
    QString name; ///< empty if the line opens nothing
    QString rest;
    bool isHeading = false;
};

EntryOpening entryOpeningOf(QStringView line)
{
    if (isHashHeading(line) || (line.startsWith(u"**") && line.endsWith(u"**")))
        return {.name = optionName(headingTitle(line.toString())), .isHeading = true};
    const LabelledLine field = labelledLineOf(line);
    if (field.label.isEmpty() || line.contains(u'|') || line.first(field.answer.start).contains(u'?'))
        return {};
    return {.name = optionName(field.label), .rest = line.sliced(field.answer.start).toString()};
}

/// "New features" and "Breaking changes" do, and "Feature flags" does not.
bool namesKind(const QString &name, const TemplateCues &cues)
{
    static const QRegularExpression changes(u" changes?$"_s, QRegularExpression::CaseInsensitiveOption);
    const QString lastWord = QString(name).remove(changes).section(u' ', -1);
    return wordCount(name) <= 2 && (lastWord.contains(cues.typeWord) || name.contains(cues.weakType))
           && !name.contains(cues.checklist);
}

} // namespace

KindEntries::KindEntries(const BodyText &file, const TemplateCues &cues)
{
    // "Bug", "Fix" and "Docs" may be the parts of one account. With something new among them, they are alternatives.
    static const QRegularExpression addition(uR"(\b(add|new\b|feat)|新)"_s, QRegularExpression::CaseInsensitiveOption);
    QStringList run;
    const auto finish = [&] {
        if (m_kinds.isEmpty() && run.size() > 2 && !run.filter(addition).isEmpty()
            && !run.filter(cues.typeWord).isEmpty())
            m_kinds = run;
        run.clear();
    };
    for (const TextSpan &span : file.linesIn(file.whole())) {
        const QStringView line = span.of(file.visible()).trimmed();
        m_lines << lettersOf(line);
        const QString name = entryOpeningOf(line).name;
        const bool isKind = namesKind(name, cues);
        // Under "## Feature", boxes are what to do for a feature.
        if (listItemOf(line).hasBox() || (!name.isEmpty() && !isKind))
            finish();
        else if (isKind && !run.contains(name))
            run << name;
    }
    finish();
}

QStringList KindEntries::chosenIn(const BodyText &body) const
{
    if (m_kinds.isEmpty())
        return {};
    QStringList kept;
    QStringList filled;
    QString current;
    bool underHeading = false;
    for (const TextSpan &span : body.linesIn(body.whole())) {
        const QStringView line = span.of(body.prose()).trimmed();
        const EntryOpening opening = entryOpeningOf(line);
        const auto kind = std::ranges::find(m_kinds, lettersOf(opening.name), lettersOf);
        const bool opens = kind != m_kinds.end();
        if (opens) {
            kept << (current = *kind);
            underHeading = opening.isHeading;
        } else if (opening.isHeading || line.startsWith(u"---") || (line.isEmpty() && !underHeading)) {
            current.clear();
        }
        if (!current.isEmpty() && !m_lines.contains(lettersOf(line))
            && !saysNothing(opens ? opening.rest : line.toString()))
            filled << current;
    }
    filled.removeDuplicates();
    return filled.isEmpty() && kept.size() == 1 ? kept : filled;
}

} // namespace prdesk
