#pragma once

#include <QStringList>

namespace prdesk {

/// What a repository's pull requests show about its template, beyond what the file says. Each list is sorted.
struct TemplateHabits
{
    /// Names of sections that merged pull requests nearly always fill in, and of those that they often leave.
    QStringList filledSections;
    QStringList skippedSections;
    /// Classes that titles and commands declare, and that the template does not list.
    QStringList categories;
    QStringList types;

    bool operator==(const TemplateHabits &) const = default;
};

} // namespace prdesk
