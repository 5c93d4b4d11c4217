#pragma once

#include "domain/profile/templatesettings.h"
#include "rules/template/bodytext.h"

#include <QSet>

namespace prdesk {

/// A template's headings or labelled lines for each kind of change, as in a changelog: "### Added", "### Fixed".
class KindEntries
{
public:
    KindEntries() = default;
    KindEntries(const BodyText &file, const TemplateCues &cues);

    /// None unless the template has such a run.
    const QStringList &kinds() const { return m_kinds; }
    /// Those that the author wrote under, or else the only one that they kept.
    QStringList chosenIn(const BodyText &body) const;

private:
    QStringList m_kinds;
    QSet<QString> m_lines; ///< the letters of the template's own
};

} // namespace prdesk
