#pragma once

#include "domain/classes.h"
#include "domain/pullrequest.h"
#include "domain/templatehabits.h"
#include "domain/violation.h"
#include "rules/template/classquestion.h"
#include "rules/template/form.h"
#include "rules/template/kindentries.h"

#include <QSet>

#include <optional>

namespace prdesk {

/// A repository's template as people use it where no checker enforces it. An author owes a description in their own
/// words and the answers that it plainly asks for; all else is required only if the profile or history says so.
class LenientForm
{
public:
    /// A body, laid over the form.
    struct Reading
    {
        Outline outline;
        /// For each of the form's fields: from the start of its heading, and what follows the heading.
        QList<std::optional<TemplatePart>> parts;
        int fit = 0; ///< how many of the headings it has
    };

    /// `file` may be empty: then only a description is owed.
    LenientForm(const QString &file, const TemplateSettings &settings, const Taxonomy &taxonomy,
                const TemplateHabits &habits);

    /// The first has no heading, and stands for what is above the others.
    const QList<Field> &fields() const { return m_fields; }
    /// Those that its questions offer, and those that it offers for titles.
    const Classes &offered() const { return m_offered; }
    /// Asks for the description, which every author owes.
    const Field &descriptionField() const { return m_fields[m_description]; }
    bool asksForTitles() const { return m_asksForTitles; }

    Reading read(const QString &body) const;
    /// Higher for a body that keeps more of this template.
    qsizetype likeness(const Reading &reading) const;
    /// In the template's spelling, or the author's for a command.
    QStringList answer(const Reading &reading, TemplateSection::Role role) const;
    /// Whether the author has added or changed anything under a heading.
    bool isFilled(const Reading &reading, qsizetype place) const;
    /// Warnings. A class that `classified` has is not asked for.
    QList<Violation> check(const PullRequest &pull, const Reading &reading, const Classes &classified) const;
    /// The body with these classes as its answer; unchanged if the template offers no way to say so.
    QString withClasses(const QString &body, TemplateSection::Role role, const QStringList &classes) const;

private:
    void decideWhatIsNeeded(const BodyText &text, const QList<TemplatePart> &parts, const TemplateHabits &habits);
    QStringList answer(const Reading &reading, const ClassQuestion &question) const;
    void rememberWords(const QString &item);
    qsizetype newWordCount(const QString &item) const;
    bool echoesTemplate(const QString &line) const;
    QString ownWords(const Reading &reading, TextSpan span) const;
    std::optional<Violation> checkDescription(const PullRequest &pull, const Reading &reading) const;
    std::optional<Violation> checkField(const Reading &reading, qsizetype place, const Classes &classified) const;
    Violation omission(const Reading &reading, qsizetype place) const;

    TemplateSettings m_settings;
    QList<Field> m_fields;
    QList<QSet<QString>> m_linesByField; ///< the letters of each line that the template shows there
    QSet<QString> m_lines;               ///< of all fields, without their boxes
    QSet<QString> m_labels;              ///< the letters of "Label:" and of a table's first cells
    QSet<QString> m_words;               ///< that it shows, in lower case
    QSet<QString> m_openings;            ///< the first two of each line
    QList<ClassQuestion> m_questions;
    KindEntries m_entries; ///< only if nothing else asks for the type
    KnownHeadings m_known;
    Classes m_offered;
    bool m_asksForTitles = false;
    qsizetype m_description = 0; ///< the field that asks for it
};

} // namespace prdesk
