#include "results/core/logtext.h"

#include <algorithm>

namespace prdesk {
namespace {

/// The length of the sequence that starts with the escape at the front.
size_t escapeLength(Bytes text)
{
    if (text.size() < 2)
        return text.size();
    size_t at = 2;
    if (text[1] == '[') {
        while (at < text.size() && text[at] >= ' ' && text[at] <= '?')
            ++at;
        return at + size_t(at < text.size() && text[at] >= '@' && text[at] <= '~');
    }
    if (text[1] == ']' || text[1] == '_') {
        // A title, a link or Buildkite's time, up to a bell or the next escape.
        at = std::min(text.find_first_of("\a\x1B", at), text.size());
        return at + size_t(at < text.size() && text[at] == '\a');
    }
    if (text[1] == '(')
        return std::min<size_t>(3, text.size());
    return text[1] >= '0' && text[1] <= '~' ? 2 : 1;
}

/// The length of the colour code at the front, where a pager or `gh` has spelt its escape as `^[`; or 0.
size_t spelledColourLength(Bytes text)
{
    const size_t end = text.starts_with("^[[") ? text.find_first_not_of("0123456789;", 3) : Bytes::npos;
    return end != Bytes::npos && (text[end] == 'm' || text[end] == 'K') ? end + 1 : 0;
}

/// Removes text of this shape, in which `0` stands for any digit, and the space after it.
bool consumeShape(Bytes &line, Bytes shape)
{
    const auto fits = [](char wanted, char c) { return wanted == '0' ? isAsciiDigit(c) : wanted == c; };
    if (line.size() < shape.size() || !std::equal(shape.begin(), shape.end(), line.begin(), fits)
        || (line.size() > shape.size() && line[shape.size()] != ' '))
        return false;
    line.remove_prefix(std::min(shape.size() + 1, line.size()));
    return true;
}

bool consumeOtherTimestamp(Bytes &line)
{
    if (line[0] == '_' && line.starts_with("_bk;t=")) {
        line.remove_prefix(std::min(line.find_first_not_of("0123456789\a", 6), line.size()));
        return true;
    }
    if (line[0] != '[')
        return line[4] == '-' && consumeShape(line, "0000-00-00 00:00:00");
    if (line[3] == ':' && holds(line.substr(0, 24), "\t [Step ")) {
        line = after(after(line, "\t [Step "), "] ");
        return true;
    }
    return line[5] == '-'
           && (consumeShape(line, "[0000-00-00T00:00:00Z]") || consumeShape(line, "[0000-00-00T00:00:00.000Z]"));
}

} // namespace

Bytes withoutEscapes(Bytes line, std::string &storage)
{
    size_t escape = line.find('\x1B');
    const bool spelled = escape == Bytes::npos;
    const auto nextEscape = [&] { return spelled ? line.find("^[[") : line.find('\x1B'); };
    if (spelled)
        escape = nextEscape();
    if (escape == Bytes::npos)
        return line;
    storage.clear();
    for (; escape != Bytes::npos; escape = nextEscape()) {
        const Bytes rest = line.substr(escape);
        const size_t length = rest.front() == '^' ? spelledColourLength(rest) : escapeLength(rest);
        const size_t kept = escape + size_t(length == 0);
        storage += line.substr(0, kept);
        line.remove_prefix(kept + length);
    }
    return storage += line;
}

bool consumeTimestamp(Bytes &line)
{
    consume(line, utf8Bom);
    // 2025-07-14T03:21:45.1234567Z
    constexpr size_t wholeSeconds = 19;
    constexpr size_t usualZone = 27;
    if (line.size() < wholeSeconds)
        return false;
    if (line[10] != 'T' || line[4] != '-' || line[13] != ':' || !isAsciiDigit(line[0]))
        return consumeOtherTimestamp(line);
    size_t zone = usualZone;
    if (line.size() <= zone || line[zone] != 'Z' || !isAsciiDigit(line[zone - 1])) {
        zone = line.find_first_not_of(".0123456789", wholeSeconds);
        if (zone == Bytes::npos || line[zone] != 'Z')
            return false;
    }
    if (zone + 1 < line.size() && line[zone + 1] != ' ')
        return false;
    line.remove_prefix(std::min(zone + 2, line.size()));
    return true;
}

} // namespace prdesk
