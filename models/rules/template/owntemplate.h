#pragma once

#include "domain/profile/taxonomy.h"
#include "domain/profile/templatesettings.h"

namespace prdesk {

/// What a repository's PULL_REQUEST_TEMPLATE.md asks for.
struct OwnTemplate
{
    TemplateGeneration generation; ///< has no sections if the file has no headings
    QStringList hints;             ///< the texts of its comments
    QString preamble;              ///< the letters of what it shows above its first heading
};

/// What the file cannot say, such as how the checker treats a section, is taken from the profile's generations.
OwnTemplate readOwnTemplate(const QString &file, const TemplateSettings &settings, const Taxonomy &taxonomy);

} // namespace prdesk
