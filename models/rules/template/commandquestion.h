#pragma once

#include "rules/template/classquestion.h"

namespace prdesk {

/// The commands for a role, such as "/kind bug", with the values that a template offers for them, if any.
/// `uncommented` is its text with spaces for the marks of comments.
ClassQuestion commandQuestion(const BodyText &text, const QString &uncommented, const QList<TemplatePart> &parts,
                              TemplateSection::Role role, const TemplateCues &cues);

} // namespace prdesk
