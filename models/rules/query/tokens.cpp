#include "rules/query/tokens.h"

#include "domain/tr.h"

#include <QRegularExpression>

namespace prdesk {

namespace {

// Chinese input methods type the full-width forms.
bool isQueryComma(QChar character)
{
    return character == u',' || character == u'，';
}

bool isQueryQuote(QChar character)
{
    return character == u'"' || character == u'“' || character == u'”';
}

QueryValue readQueryValue(const QString &text, qsizetype at)
{
    QueryValue value{.start = at, .quoted = at < text.size() && isQueryQuote(text[at])};
    if (value.quoted) {
        for (++at; at < text.size() && !isQueryQuote(text[at]); ++at) {
            if (text[at] == u'\\' && at + 1 < text.size() && (text[at + 1] == u'\\' || isQueryQuote(text[at + 1])))
                ++at;
            value.text += text[at];
        }
        value.end = std::min(at + 1, text.size());
        return value;
    }
    for (; at < text.size() && !text[at].isSpace() && !isQueryComma(text[at]); ++at)
        value.text += text[at];
    value.end = at;
    return value;
}

} // namespace

QList<QueryToken> tokenizeQuery(const QString &text)
{
    // "phi::Tensor" and "https://…" are free text.
    static const QRegularExpression qualifier(uR"(^([a-zA-Z][a-zA-Z_-]*)[:：](?!:|//))"_s);
    constexpr qsizetype longestQualifier = 40;
    QList<QueryToken> tokens;
    for (qsizetype at = 0; at < text.size();) {
        if (text[at].isSpace()) {
            ++at;
            continue;
        }
        const bool negated = text[at] == u'-' && at + 1 < text.size() && !text[at + 1].isSpace();
        QueryToken token{.start = negated ? at + 1 : at, .negated = negated};
        const QRegularExpressionMatch match = qualifier.match(text.mid(token.start, longestQualifier));
        token.qualifier = match.captured(1).toLower();
        token.values.append(readQueryValue(text, token.start + match.capturedLength()));
        while ((at = token.values.last().end) < text.size() && isQueryComma(text[at]))
            token.values.append(readQueryValue(text, at + 1));
        tokens.append(token);
    }
    return tokens;
}

QString quotedQueryValue(const QString &value)
{
    const auto isSpecial = [](QChar character) {
        return character.isSpace() || isQueryComma(character) || isQueryQuote(character);
    };
    if (!value.isEmpty() && !value.startsWith(u':') && !value.startsWith(u"//")
        && std::ranges::none_of(value, isSpecial))
        return value;
    QString escaped;
    for (const QChar character : value) {
        if (character == u'\\' || isQueryQuote(character))
            escaped += u'\\';
        escaped += character;
    }
    return u'"' + escaped + u'"';
}

} // namespace prdesk
