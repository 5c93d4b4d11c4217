#pragma once

#include <QString>

namespace prdesk {

/// A text to look for, ignoring case. Several times quicker than Qt's folding of all Unicode, and never allocates.
class Needle
{
public:
    explicit Needle(const QString &text);

    bool equals(QStringView text) const { return text.size() == m_text.size() && starts(text); }
    bool starts(QStringView text) const;
    bool isIn(QStringView text) const;
    /// As a glob over the whole text: `?` and `*` stay within a folder, and `**` crosses folders.
    bool globs(QStringView text) const;
    bool isGlob() const { return m_isGlob; }

private:
    char16_t fold(QChar character) const;

    QString m_text;
    bool m_needsUnicode = false;
    bool m_isGlob = false;
    qsizetype m_tailLength = 0; ///< of what follows the last wildcard
};

} // namespace prdesk
