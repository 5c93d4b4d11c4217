#pragma once

#include "rules/template/bodytext.h"

#include <QStringList>

#include <optional>

namespace prdesk {

/// A heading of some template, as an author wrote it.
struct Heading
{
    QString name;        ///< see headingName()
    TextSpan span;       ///< with its marks, but without a value on the same line
    bool marked = false; ///< by hashes or bold
    bool alone = false;  ///< nothing follows on its line, or a colon does
    bool midLine = false;
};

/// What all spellings of a heading have in common.
QString headingName(QStringView heading);
/// A heading without its marks, for people to read.
QString headingTitle(const QString &heading);

/// The headings to look for.
struct KnownHeadings
{
    QStringList exact;      ///< as the templates write them
    QStringList names;      ///< of those
    QStringList otherNames; ///< which count only when marked and alone
};

/// Where the headings of a body are, found in one pass.
class Outline
{
public:
    Outline(const QString &body, const KnownHeadings &known);

    const BodyText &text() const { return m_text; }

    /// The likeliest of the headings with this name. One that is spelt like `exact` wins.
    std::optional<Heading> find(const QString &name, const QString &exact) const;
    /// The first that is marked and alone, and has one of these names.
    std::optional<Heading> findAny(const QStringList &names) const;
    /// Where the next heading of any kind starts, or the end.
    qsizetype nextHeading(qsizetype offset) const;

private:
    void scanLine(TextSpan line, const KnownHeadings &known);
    std::optional<Heading> readHeading(TextSpan rest, const KnownHeadings &known) const;

    BodyText m_text;
    QList<Heading> m_headings;
    QList<qsizetype> m_starts;
};

/// Whether a line, without its indent, is a Markdown heading.
bool isHashHeading(QStringView line);

} // namespace prdesk
