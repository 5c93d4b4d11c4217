#include "results/core/cueset.h"

#include <cstring>
#include <limits>

namespace prdesk {
namespace {

constexpr size_t wordBytes = 4;
constexpr int slotBits = 16;
constexpr size_t startSlots = 1024;

quint32 wordAt(const char *bytes)
{
    quint32 word = 0;
    std::memcpy(&word, bytes, wordBytes);
    return word;
}

size_t slotOf(quint32 word)
{
    return (word * 0x9E3779B1U) >> (32 - slotBits);
}

size_t startSlotOf(Bytes text)
{
    return (size_t(quint8(text[0])) * 131 + quint8(text[1])) % startSlots;
}

/// Where the cue's seven least ordinary bytes start, so that few lines get past the table.
size_t rarestWindow(Bytes cue)
{
    size_t best = 0;
    int bestScore = -1;
    for (size_t start = 0; start + CueSet::shortestQuickCue <= cue.size(); ++start) {
        const Bytes window = cue.substr(start, CueSet::shortestQuickCue);
        int score = 0;
        for (size_t i = 0; i < window.size(); ++i) {
            const bool repeated = i > 0 && window[i] == window[i - 1];
            score += repeated ? 0 : holds(" etaoinsrdl", window.substr(i, 1)) ? 1 : 2;
        }
        if (score > bestScore) {
            best = start;
            bestScore = score;
        }
    }
    return best;
}

} // namespace

CueSet::CueSet() : m_slots(size_t(1) << slotBits), m_startSlots(startSlots), m_probes(1) {}

void CueSet::add(Bytes cue, quint32 flags)
{
    if (!isQuick(cue) || m_probes.size() + wordBytes > std::numeric_limits<quint16>::max()) {
        m_slowProbes.push_back({.cue = std::string(cue), .flags = flags});
        return;
    }
    if (consume(cue, "\n")) {
        quint16 &slot = m_startSlots[startSlotOf(cue)];
        m_probes.push_back({.cue = std::string(cue), .flags = flags, .next = slot});
        slot = quint16(m_probes.size() - 1);
        return;
    }
    const size_t start = rarestWindow(cue);
    for (size_t offset = start; offset < start + wordBytes; ++offset) {
        const quint32 word = wordAt(cue.data() + offset);
        quint16 &slot = m_slots[slotOf(word)];
        m_probes.push_back({std::string(cue), flags, word, offset, slot});
        slot = quint16(m_probes.size() - 1);
    }
}

quint32 CueSet::find(Bytes line) const
{
    quint32 found = 0;
    const quint16 *table = m_slots.data();
    for (size_t at = 0; at + wordBytes <= line.size(); at += wordBytes) {
        const quint32 word = wordAt(line.data() + at);
        for (quint16 index = table[slotOf(word)]; Q_UNLIKELY(index != 0); index = m_probes[index].next) {
            const Probe &probe = m_probes[index];
            if (probe.word == word && (probe.flags & ~found) != 0 && at >= probe.offset
                && line.substr(at - probe.offset).starts_with(probe.cue))
                found |= probe.flags;
        }
    }
    if (const Bytes start = unindented(line); start.size() >= 2) {
        for (quint16 index = m_startSlots[startSlotOf(start)]; index != 0; index = m_probes[index].next) {
            if (start.starts_with(m_probes[index].cue))
                found |= m_probes[index].flags;
        }
    }
    for (const Probe &probe : m_slowProbes) {
        if (holdsCue(line, probe.cue))
            found |= probe.flags;
    }
    return found;
}

} // namespace prdesk
