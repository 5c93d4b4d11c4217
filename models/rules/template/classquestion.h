#pragma once

#include "rules/template/vocabulary.h"

#include <QList>
#include <QStringList>

namespace prdesk {

/// A place where a template asks for a category or a type, or for one of some other values.
struct ClassQuestion
{
    enum class Style {
        Ticks,    ///< boxes
        Prune,    ///< a list, of which the author keeps some lines
        Hinted,   ///< written under the heading; a hint lists all legal values
        Open,     ///< written under the heading; the values are examples
        Field,    ///< written after a label
        YesNo,    ///< a line or a row for each value
        Tags,     ///< "[BUGFIX]" opens an entry for the changelog
        Commands, ///< "/kind bug"
    };

    Style style = Style::Ticks;
    TemplateSection::Role role = TemplateSection::Role::Other;
    qsizetype section = 0; ///< the place of its section in the template
    QStringList values;
    QStringList lines;   ///< for a list, the template's line for each value
    QStringList labels;  ///< of a field, or the words of the commands
    bool shown = true;   ///< false if the values stand in a comment
    bool certain = true; ///< an author may be asked to answer it
    Vocabulary vocabulary;
};

/// A heading of a template with what stands under it. The first has no heading.
struct TemplatePart
{
    TextSpan heading;
    TextSpan content;
};

/// Best first. It ends with commands for each role, which any body may use.
QList<ClassQuestion> findClassQuestions(const BodyText &text, const QList<TemplatePart> &parts,
                                        const TemplateSettings &settings, const Taxonomy &taxonomy);

/// The values that a body gives. `span` is the question's section, or all the body if it lacks that heading.
QStringList readAnswer(const ClassQuestion &question, const BodyText &text, TextSpan span, bool headed,
                       const TemplateCues &cues);
/// Whether a line does nothing but answer the question.
bool isAnswerLine(const ClassQuestion &question, const BodyText &text, TextSpan line);
/// The body with these values in place of those that the span gives. It loses none of the author's other words.
QString writeAnswer(const ClassQuestion &question, const BodyText &text, TextSpan span, const QStringList &values);

} // namespace prdesk
