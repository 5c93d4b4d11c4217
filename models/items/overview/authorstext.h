#pragma once

#include "domain/profile/templatesettings.h"
#include "domain/violation.h"

#include <QList>

namespace prdesk {

/// A description arranged for reading: the author's own text first, then the short answers to the template.
struct AuthorsText
{
    QString markdown;
    QList<int> violationLines; ///< in `markdown`, one for each violation
};

/// Leaves out the lines that the template put there. A section with a violation is kept as it was written, and a body
/// with none of the template's headings is not changed.
AuthorsText authorsTextOf(const QString &body, const QString &repositoryTemplate, const TemplateSettings &settings,
                          const QList<Violation> &violations);

} // namespace prdesk
