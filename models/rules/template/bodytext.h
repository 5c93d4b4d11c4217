#pragma once

#include <QList>
#include <QString>

namespace prdesk {

struct TextSpan
{
    qsizetype start = 0;
    qsizetype end = 0;

    qsizetype length() const { return end - start; }
    bool isEmpty() const { return end <= start; }
    QStringView of(const QString &text) const { return QStringView(text).mid(start, length()); }
};

/// A body in three layers of equal length, so that an offset in one is good in all.
class BodyText
{
public:
    explicit BodyText(const QString &body);

    const QString &raw() const { return m_raw; }
    /// With spaces in place of comments.
    const QString &visible() const { return m_visible; }
    /// With spaces in place of comments and fenced code.
    const QString &prose() const { return m_prose; }

    TextSpan whole() const { return {0, m_raw.size()}; }
    QList<TextSpan> commentsIn(TextSpan span) const;
    /// What a comment says, without its marks.
    QString commentText(TextSpan comment) const;
    /// Without the blanks and comments at either end.
    TextSpan trimmed(TextSpan span) const;
    /// The lines of a span, without their line feeds.
    QList<TextSpan> linesIn(TextSpan span) const;
    qsizetype lineEnd(qsizetype offset) const;
    int lineAt(qsizetype offset) const;
    /// The line ending that the body uses.
    QString newline() const;

private:
    void blankComments();
    void blankFences();

    QString m_raw;
    QString m_visible;
    QString m_prose;
    QList<TextSpan> m_comments;
};

/// A letter or digit in lower case and half width; null for any other character.
QChar foldedLetter(QChar character);
/// Only the letters and digits of a text, folded: what is left when spelling does not matter.
QString lettersOf(QStringView text);

} // namespace prdesk
