#pragma once

#include <QList>
#include <QRegularExpression>
#include <QStringList>

namespace prdesk {

/// Matches the paths that a pattern of CODEOWNERS names. It is all but that of .gitignore.
QRegularExpression pathPattern(QString pattern);

/// A CODEOWNERS file, read as GitHub reads it.
class CodeOwners
{
public:
    explicit CodeOwners(const QString &text = {});

    /// Logins and ORG/SLUG, from the last line that matches. Owners named by e-mail address are left out.
    QStringList ownersOf(const QString &path) const;

private:
    struct Line
    {
        QRegularExpression paths;
        QStringList owners;
    };

    QList<Line> m_lines; ///< the last first
};

} // namespace prdesk
