#include "rules/render/syntax.h"

#include "domain/tr.h"

#include <QRegularExpression>
#include <QSet>

namespace prdesk {

namespace {

bool isCodeWordPart(QChar character)
{
    return character.isLetterOrNumber() || character == u'_';
}

qsizetype codeWordEnd(QStringView line, qsizetype at, bool number)
{
    while (at < line.size() && (isCodeWordPart(line[at]) || (number && (line[at] == u'.' || line[at] == u'\''))))
        ++at;
    return at;
}

/// `at` if the line does not close the quote, which is then an apostrophe in prose.
qsizetype quotedEnd(QStringView line, qsizetype at)
{
    for (qsizetype end = at + 1; end < line.size(); end += line[end] == u'\\' ? 2 : 1) {
        if (line[end] == line[at])
            return end + 1;
    }
    return at;
}

QSet<QStringView> keywordSet(QStringView words)
{
    const QList<QStringView> list = words.split(u' ');
    return {list.begin(), list.end()};
}

} // namespace

CodeScanner::CodeScanner(const QString &path)
{
    static const QRegularExpression cFamily(uR"(\.(?:[ch](?:pp|xx)?|cc|cuh?|hip|kps|xpu|inc|mm?)$)"_s);
    static const QRegularExpression python(uR"(\.py[ix]?$)"_s);
    static const QRegularExpression script(uR"((?:\.(?:sh|bash|cmake|ya?ml|toml)|CMakeLists\.txt)$)"_s);
    m_language = path.contains(cFamily)  ? Language::CFamily
                 : path.contains(python) ? Language::Python
                 : path.contains(script) ? Language::Script
                                         : Language::Unknown;
}

QList<CodeSpan> CodeScanner::scan(QStringView line)
{
    QList<CodeSpan> spans;
    for (qsizetype at = 0; at < line.size() && m_language != Language::Unknown;) {
        const CodeSpan span = m_block == Block::None ? spanAt(line, at) : blockFrom(line, at, at);
        if (span.length > 0)
            spans << span;
        at = span.length > 0 ? at + span.length : std::max(at + 1, codeWordEnd(line, at, false));
    }
    m_afterColon = line.endsWith(u':');
    return spans;
}

void CodeScanner::skip(QStringView line)
{
    // Looking for one character is many times quicker than for a string.
    const auto has = [line](QStringView mark) { return line.contains(mark.front()) && line.contains(mark); };
    if (m_language == Language::CFamily ? has(u"/*") || has(u"*/") : has(uR"(""")") || has(u"'''"))
        scan(line);
    m_afterColon = line.endsWith(u':');
}

CodeSpan CodeScanner::blockFrom(QStringView line, qsizetype start, qsizetype inside)
{
    const bool comment = m_block == Block::Comment;
    const QString closer = comment ? u"*/"_s : m_block == Block::DoubleQuotes ? uR"(""")"_s : u"'''"_s;
    const qsizetype found = line.indexOf(closer, inside);
    if (found >= 0)
        m_block = Block::None;
    return {comment ? CodeSpan::Kind::Comment : CodeSpan::Kind::String, start,
            (found < 0 ? line.size() : found + closer.size()) - start};
}

CodeSpan CodeScanner::spanAt(QStringView line, qsizetype at)
{
    const QStringView rest = line.sliced(at);
    const QChar first = rest.front();
    const bool cFamily = m_language == Language::CFamily;
    // In a script, the hashes of `$#` and `a#b` start no comment.
    if (cFamily ? rest.startsWith(u"//")
                : first == u'#' && (m_language == Language::Python || at == 0 || line[at - 1].isSpace()))
        return {CodeSpan::Kind::Comment, at, rest.size()};
    if (cFamily && rest.startsWith(u"/*")) {
        m_block = Block::Comment;
        return blockFrom(line, at, at + 2);
    }
    if (m_language == Language::Python && (rest.startsWith(uR"(""")") || rest.startsWith(u"'''"))) {
        // A hunk may begin inside a docstring, so quotes alone on a line open one only under a `def` or `class`.
        if (line.trimmed().size() == 3 && !m_afterColon)
            return {CodeSpan::Kind::String, at, 3};
        m_block = first == u'"' ? Block::DoubleQuotes : Block::SingleQuotes;
        return blockFrom(line, at, at + 3);
    }
    if (first == u'"' || first == u'\'')
        return {CodeSpan::Kind::String, at, quotedEnd(line, at) - at};
    if (first.isDigit())
        return {CodeSpan::Kind::Number, at, codeWordEnd(line, at, true) - at};
    const bool directive = cFamily && first == u'#';
    const qsizetype length = codeWordEnd(line, directive ? at + 1 : at, false) - at;
    return {CodeSpan::Kind::Keyword, at, directive || isKeyword(rest.first(length)) ? length : 0};
}

bool CodeScanner::isKeyword(QStringView word) const
{
    static const QSet<QStringView> cFamily = keywordSet(
        u"__device__ __global__ __host__ __shared__ auto bool break case catch char class const const_cast constexpr "
        "continue decltype default delete do double dynamic_cast else enum explicit extern false float for friend if "
        "inline int int16_t int32_t int64_t int8_t long namespace new noexcept nullptr operator override private "
        "protected public reinterpret_cast return short size_t sizeof static static_cast struct switch template this "
        "throw true try typedef typename uint16_t uint32_t uint64_t uint8_t union unsigned using virtual void while");
    static const QSet<QStringView> python =
        keywordSet(u"False None True and as assert async await break class continue def del elif else except finally "
                   "for from global if import in is lambda nonlocal not or pass raise return try while with yield");
    return m_language == Language::CFamily ? cFamily.contains(word)
                                           : m_language == Language::Python && python.contains(word);
}

} // namespace prdesk
