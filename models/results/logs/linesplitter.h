#pragma once

#include "results/core/bytestream.h"

namespace prdesk {

/// Cuts a stream into lines without escape sequences, copying only those that need it.
///
/// A bare carriage return ends a line too, but only line feeds advance the number, as in an editor.
class LineSplitter
{
public:
    explicit LineSplitter(ByteStream &stream) : m_stream(stream) {}

    /// False at the end, or at a line past the limit.
    bool next();
    Bytes text() const { return m_text; }
    /// With its escape sequences.
    Bytes raw() const { return m_raw; }
    qint64 number() const { return m_number; }

    bool endedMidLine() const { return m_endedMidLine; }
    bool metEndlessLine() const;

private:
    bool refill();
    const char *locate(char byte) const;
    const char *locateSpelledEscape() const;
    void carry(Bytes part);

    ByteStream &m_stream;
    const char *m_at = nullptr;
    const char *m_end = nullptr;
    // The next of each in the piece, or its end. The rare ones are not searched for again in every line.
    const char *m_lineFeed = nullptr;
    const char *m_return = nullptr;
    const char *m_escape = nullptr;
    const char *m_spelledEscape = nullptr;
    std::string m_carried; ///< the start of a line that began in an earlier piece
    qint64 m_carriedBytes = 0;
    std::string m_plain;
    Bytes m_raw;
    Bytes m_text;
    qint64 m_number = 0;
    qint64 m_lineFeeds = 0;
    bool m_metEscape = false;
    bool m_afterReturn = false;
    bool m_endedMidLine = false;
};

} // namespace prdesk
