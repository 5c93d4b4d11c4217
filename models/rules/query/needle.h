#pragma once

#include <QString>

#include <vector>

namespace prdesk {

/// A text to look for, ignoring case. Several times quicker than Qt's folding of all Unicode, and never allocates.
class Needle
{
public:
    explicit Needle(const QString &text);

    bool equals(QStringView text) const { return text.size() == m_text.size() && starts(text); }
    bool starts(QStringView text) const;
    bool ends(QStringView text) const { return starts(text.right(m_text.size())); }
    bool isIn(QStringView text) const;

private:
    bool mayStartInBlock(const char16_t *block) const;

    QString m_text;
    bool m_needsUnicode = false;
};

/// A pattern over a whole text, ignoring case: `?` and `*` stay within a folder, and `**` crosses folders.
class Glob
{
public:
    explicit Glob(const QString &pattern);

    bool matches(QStringView text) const { return mayMatch(text) && walks(text); }
    /// Whether it matches the last part of a path.
    bool matchesName(QStringView path) const
    {
        return mayMatch(path) && walks(path.sliced(path.lastIndexOf(u'/') + 1));
    }

private:
    /// Turns most texts away by the pattern's literal parts.
    bool mayMatch(QStringView text) const;
    bool walks(QStringView text) const;

    QString m_pattern;
    Needle m_tail{QString()};
    std::vector<Needle> m_inner;
};

} // namespace prdesk
