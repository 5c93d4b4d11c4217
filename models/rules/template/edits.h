#pragma once

#include "domain/violation.h"
#include "rules/template/form.h"

namespace prdesk {

// Edits to a body. Each keeps the body's line ending, and loses none of the author's own words.

QString applyEdit(QString body, const TextEdit &edit);

TextEdit respellHeading(const BodyText &text, const Section &section);
/// Puts these values in place of all that a section's answer holds.
TextEdit rewriteAnswer(const BodyText &text, const Section &section, const QStringList &values);
/// Puts these values in place of those that a section declares, and leaves any prose.
TextEdit replaceValues(const BodyText &text, const Section &section, const QStringList &values);
/// Adds a section that the body lacks, where the form has it.
TextEdit insertSection(const BodyText &text, const Form &form, const QList<Section> &sections, const Field &field,
                       const QStringList &values);
/// Adds a paragraph to the end of a section.
TextEdit appendParagraph(const BodyText &text, const Section &section, const QString &paragraph);
/// Replaces all above the first section by nothing, and adds `kept` to the end of the description.
TextEdit movePreamble(const BodyText &text, const Section &first, const Section &description, const QString &kept);
/// Puts the sections in the form's order, with other headings that stood among the lists after the description.
TextEdit reorderSections(const BodyText &text, const QList<Section> &sections);

} // namespace prdesk
