#pragma once

#include <QString>

#include <optional>
#include <string_view>

namespace prdesk {

/// Logs are read as UTF-8 bytes; only what is kept becomes a QString.
using Bytes = std::string_view;

constexpr Bytes utf8Bom = "\xEF\xBB\xBF";

inline bool holds(Bytes text, Bytes part)
{
    return text.find(part) != Bytes::npos;
}

/// Removes `prefix` if the text starts with it.
Q_ALWAYS_INLINE bool consume(Bytes &text, Bytes prefix)
{
    // Every line of a log meets this several times, and a compiler unrolls a comparison only of a known length.
    if (text.size() < prefix.size() || std::char_traits<char>::compare(text.data(), prefix.data(), prefix.size()) != 0)
        return false;
    text.remove_prefix(prefix.size());
    return true;
}

inline bool isAsciiDigit(char c)
{
    return c >= '0' && c <= '9';
}

inline bool isAsciiSpace(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

inline Bytes unindented(Bytes text)
{
    while (!text.empty() && isAsciiSpace(text.front()))
        text.remove_prefix(1);
    return text;
}

inline Bytes trimmed(Bytes text)
{
    text = unindented(text);
    while (!text.empty() && isAsciiSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

/// All of the text if it lacks `mark`.
inline Bytes before(Bytes text, Bytes mark)
{
    return text.substr(0, text.find(mark));
}

/// Empty if the text lacks `mark`.
inline Bytes after(Bytes text, Bytes mark)
{
    const size_t at = text.find(mark);
    return at == Bytes::npos ? Bytes() : text.substr(at + mark.size());
}

/// Removes a leading run of up to 18 digits, and gives its value.
inline std::optional<qint64> consumeInteger(Bytes &text)
{
    qint64 value = 0;
    size_t length = 0;
    for (; length < text.size() && length < 18 && isAsciiDigit(text[length]); ++length)
        value = value * 10 + (text[length] - '0');
    text.remove_prefix(length);
    return length > 0 ? std::optional(value) : std::nullopt;
}

inline QString decoded(Bytes text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

inline Bytes bytesOf(const QByteArray &array)
{
    return {array.constData(), size_t(array.size())};
}

} // namespace prdesk
