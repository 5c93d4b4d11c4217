#pragma once

#include "results/core/bytes.h"

#include <string>
#include <unordered_map>
#include <vector>

namespace prdesk {

/// Text that a line holds. One that starts with a line feed stands at the start of the line, after any indentation.
using Cues = std::vector<std::string>;

inline bool holdsCue(Bytes line, Bytes cue)
{
    return consume(cue, "\n") ? unindented(line).starts_with(cue) : holds(line, cue);
}

/// Finds which of many literals a line holds, at a cost that does not grow with their number.
///
/// A literal of seven bytes covers one whole four-byte word at a multiple of four, wherever it lies in the line. So
/// only those words are looked up, in a table of the four words that each literal could put there.
class CueSet
{
public:
    static constexpr size_t shortestQuickCue = 7;

    CueSet();

    /// At the start of a line, two bytes are enough.
    static bool isQuick(Bytes cue) { return cue.size() >= (cue.starts_with('\n') ? 3 : shortestQuickCue); }

    /// A shorter cue works too, but is searched for in every line; an empty one is in every line.
    void add(Bytes cue, quint32 flags);
    /// The flags of all the cues in the line.
    quint32 find(Bytes line) const;

private:
    struct Cue
    {
        std::string text;
        quint32 flags = 0;
    };

    /// One place of a cue in a table. Ordinary words lead here often, so a few more bytes are compared first.
    struct Probe
    {
        quint32 word = 0;
        quint32 otherWord = 0; ///< at the far end of the cue
        quint16 offset = 0;    ///< of the word in the cue
        quint16 otherOffset = 0;
        quint16 cue = 0;
        quint16 next = 0; ///< in the same slot
    };

    void addProbe(quint16 &slot, Bytes text, size_t offset);
    quint32 findAt(Bytes line, size_t at, quint16 index) const;

    std::vector<quint16> m_slots;      ///< indexes of probes; 0 is none
    std::vector<quint16> m_startSlots; ///< the same, for cues at the start of a line
    std::vector<Probe> m_probes;
    std::vector<Cue> m_cues;
    std::vector<Cue> m_slowCues;
    std::unordered_map<std::string, size_t> m_indexes; ///< of the quick cues
};

} // namespace prdesk
