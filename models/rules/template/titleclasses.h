#pragma once

#include "domain/classes.h"
#include "domain/profile/templatesettings.h"

namespace prdesk {

/// What a title starts with: "fix(parser): …", "[ENG-12][fix] …".
struct TitlePrefix
{
    QString type; ///< the word before a colon
    QStringList scopes;
    QStringList tags; ///< in brackets
};

TitlePrefix titlePrefixOf(const QString &title);

/// The classes that a section of a template offers for titles; none if it does not speak of titles.
Classes titleClassesIn(const QString &section, const TemplateCues &cues);

} // namespace prdesk
