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
    if (text[1] == ']') {
        // A title or a link, up to a bell or the next escape.
        at = std::min(text.find_first_of("\a\x1B", at), text.size());
        return at + size_t(at < text.size() && text[at] == '\a');
    }
    if (text[1] == '(')
        return std::min<size_t>(3, text.size());
    return text[1] >= '0' && text[1] <= '~' ? 2 : 1;
}

} // namespace

Bytes withoutEscapes(Bytes line, std::string &storage)
{
    size_t escape = line.find('\x1B');
    if (escape == Bytes::npos)
        return line;
    storage.clear();
    for (; escape != Bytes::npos; escape = line.find('\x1B')) {
        storage += line.substr(0, escape);
        line.remove_prefix(escape + escapeLength(line.substr(escape)));
    }
    return storage += line;
}

bool consumeTimestamp(Bytes &line)
{
    consume(line, utf8Bom);
    // 2025-07-14T03:21:45.1234567Z
    constexpr size_t wholeSeconds = 19;
    constexpr size_t usualZone = 27;
    if (line.size() <= wholeSeconds || line[10] != 'T' || line[4] != '-' || line[13] != ':' || !isAsciiDigit(line[0]))
        return false;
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
