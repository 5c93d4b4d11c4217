#include "results/logs/linesplitter.h"

#include "results/core/logtext.h"
#include "results/core/readlimits.h"

#include <algorithm>
#include <cstring>

namespace prdesk {

const char *LineSplitter::locate(char byte) const
{
    const void *found = std::memchr(m_at, byte, size_t(m_end - m_at));
    return found ? static_cast<const char *>(found) : m_end;
}

const char *LineSplitter::locateSpelledEscape() const
{
    // Whatever spells escapes out leaves none.
    if (m_metEscape)
        return m_end;
    const size_t at = Bytes(m_at, size_t(m_end - m_at)).find("^[[");
    return at == Bytes::npos ? m_end : m_at + at;
}

bool LineSplitter::refill()
{
    const Bytes piece = m_stream.next();
    if (piece.empty())
        return false;
    m_at = piece.data();
    m_end = m_at + piece.size();
    m_lineFeed = locate('\n');
    m_return = locate('\r');
    m_escape = locate('\x1B');
    m_spelledEscape = locateSpelledEscape();
    return true;
}

void LineSplitter::carry(Bytes part)
{
    if (m_carriedBytes == 0)
        m_carried.clear();
    m_carried += part.substr(0, readlimits::keptLineBytes - m_carried.size());
    m_carriedBytes += qint64(part.size());
}

bool LineSplitter::metEndlessLine() const
{
    return m_carriedBytes > readlimits::lineBytes;
}

bool LineSplitter::next()
{
    while (!metEndlessLine()) {
        m_number = m_lineFeeds + 1;
        if (m_at == m_end && !refill()) {
            if (m_carriedBytes == 0)
                return false;
            m_endedMidLine = true;
            m_carriedBytes = 0;
            m_raw = m_carried;
            m_text = withoutEscapes(m_raw, m_plain);
            return true;
        }
        if (m_lineFeed < m_at)
            m_lineFeed = locate('\n');
        if (m_return < m_at)
            m_return = locate('\r');
        if (m_escape < m_at)
            m_escape = locate('\x1B');
        if (m_spelledEscape < m_at)
            m_spelledEscape = locateSpelledEscape();

        const char *stop = std::min(m_lineFeed, m_return);
        m_raw = Bytes(m_at, size_t(stop - m_at));
        if (stop == m_end) {
            carry(m_raw);
            m_at = m_end;
            continue;
        }
        m_at = stop + 1;
        const bool joined = m_carriedBytes > 0;
        if (joined) {
            carry(m_raw);
            m_raw = m_carried;
            m_carriedBytes = 0;
        }
        m_lineFeeds += int(*stop == '\n');
        if (std::exchange(m_afterReturn, *stop == '\r') && m_raw.empty())
            continue;
        m_metEscape |= m_escape < stop;
        m_text = joined || std::min(m_escape, m_spelledEscape) < stop ? withoutEscapes(m_raw, m_plain) : m_raw;
        return true;
    }
    return false;
}

} // namespace prdesk
