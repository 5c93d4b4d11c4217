#pragma once

#include <QList>
#include <QString>

namespace prdesk {

/// A stretch of a line of code that has a colour of its own.
struct CodeSpan
{
    enum class Kind { Keyword, String, Number, Comment };

    Kind kind = Kind::Keyword;
    qsizetype start = 0;
    qsizetype length = 0;
};

/// Finds the keywords, literals and comments of a file, a line at a time. It is small enough to copy, so a view can
/// keep the state before each line and colour only the lines in sight.
class CodeScanner
{
public:
    /// Finds nothing.
    CodeScanner() = default;
    /// The language is told by the file's name.
    explicit CodeScanner(const QString &path);

    /// The spans of the next line, in order.
    QList<CodeSpan> scan(QStringView line);
    /// As `scan`, and quick where the line cannot open or close a block.
    void skip(QStringView line);

private:
    enum class Language : quint8 { Unknown, CFamily, Python, Script };
    enum class Block : quint8 { None, Comment, DoubleQuotes, SingleQuotes };

    CodeSpan blockFrom(QStringView line, qsizetype start, qsizetype inside);
    /// Of no length where nothing coloured begins.
    CodeSpan spanAt(QStringView line, qsizetype at);
    bool isKeyword(QStringView word) const;

    Language m_language = Language::Unknown;
    Block m_block = Block::None;
    bool m_afterColon = false;
};

} // namespace prdesk
