#pragma once

#include "domain/pullrequest.h"

#include <QRegularExpression>

namespace prdesk {

/// Tells the files that a program wrote.
class GeneratedFiles
{
public:
    /// `patterns` are the profile's; `attributes` is the repository's .gitattributes, which overrules them.
    explicit GeneratedFiles(const QStringList &patterns, const QString &attributes = {});

    /// By its path, or by a comment at its top that says so, if the patch reaches there.
    bool includes(const FileChange &file) const;

private:
    QList<std::pair<QRegularExpression, bool>> m_rules; ///< the first that matches decides
};

} // namespace prdesk
