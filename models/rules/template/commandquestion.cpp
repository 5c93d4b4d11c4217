#include "rules/template/commandquestion.h"

#include "domain/tr.h"
#include "rules/template/listitem.h"

#include <QRegularExpression>

#include <algorithm>

namespace prdesk {

namespace {

QRegularExpression commandPattern(const QStringList &words)
{
    QStringList escaped{u"(?!)"_s};
    for (const QString &word : words)
        escaped << QRegularExpression::escape(word);
    return QRegularExpression(
        uR"((?:^|[`'">]|[-*:,] |or )[ \t]*/(%1)(?:[ \t]+(\w[\w./-]*(?<!\.))(?![\w-]* ?\| ?\w)|\b([^/\r\n]*\|[^/\r\n]*)))"_s
            .arg(escaped.join(u'|')),
        QRegularExpression::MultilineOption);
}

/// Where the usual ones are not offered, also any that is listed with kinds of change, as "/label bug" may be.
QStringList typeCommandsIn(const QString &uncommented, const TemplateCues &cues)
{
    static const QRegularExpression listed(uR"(^[-*> \t]*+`?/(\w+) ([\w-]+))"_s, QRegularExpression::MultilineOption);
    if (uncommented.contains(commandPattern(cues.typeCommands)))
        return cues.typeCommands;
    QStringList seen;
    QString withKind;
    for (const QRegularExpressionMatch &match : listed.globalMatch(uncommented)) {
        seen << match.captured(1);
        if (match.captured(2).contains(cues.typeWord) && !cues.categoryCommands.contains(seen.last()))
            withKind = seen.last();
    }
    return seen.count(withKind) > 2 ? cues.typeCommands + QStringList{withKind} : cues.typeCommands;
}

} // namespace

ClassQuestion commandQuestion(const BodyText &text, const QString &uncommented, const QList<TemplatePart> &parts,
                              TemplateSection::Role role, const TemplateCues &cues)
{
    ClassQuestion question{.style = ClassQuestion::Style::Commands,
                           .role = role,
                           .labels = role == TemplateSection::Role::Type ? typeCommandsIn(uncommented, cues)
                                                                         : cues.categoryCommands};
    for (const QRegularExpressionMatch &match : commandPattern(question.labels).globalMatch(uncommented)) {
        // One command, or a list of what may follow it: "/kind bug|feature".
        QStringList values = match.hasCaptured(2) ? QStringList{match.captured(2)} : inlineOptions(match.captured(3));
        values.removeIf(isPlaceholder);
        if (question.values.isEmpty() && !values.isEmpty()) {
            const auto holds = [&match](const TemplatePart &part) { return match.capturedEnd() <= part.content.end; };
            question.section = std::ranges::find_if(parts, holds) - parts.begin();
            question.shown = !text.prose()[match.capturedStart(1)].isSpace();
            question.labels.move(question.labels.indexOf(match.captured(1)), 0);
        }
        question.values << values;
    }
    question.values.removeDuplicates();
    question.certain = question.values.size() > 1;
    return question;
}

} // namespace prdesk
