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
            const bool ordinary = window[i] == ' ' || (window[i] >= 'a' && window[i] <= 'z');
            score += repeated ? 0 : holds(" etaoinsrdl", window.substr(i, 1)) ? 1 : ordinary ? 2 : 3;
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

void CueSet::addProbe(quint16 &slot, Bytes text, size_t offset)
{
    Probe probe{.offset = quint16(offset), .cue = quint16(m_cues.size() - 1), .next = slot};
    if (text.size() >= wordBytes) {
        probe.otherOffset = quint16(2 * offset + wordBytes > text.size() ? 0 : text.size() - wordBytes);
        probe.word = wordAt(text.data() + offset);
        probe.otherWord = wordAt(text.data() + probe.otherOffset);
    }
    slot = quint16(m_probes.size());
    m_probes.push_back(probe);
}

void CueSet::add(Bytes cue, quint32 flags)
{
    constexpr size_t most = std::numeric_limits<quint16>::max();
    if (!isQuick(cue) || cue.size() > most || m_probes.size() + wordBytes > most) {
        m_slowCues.push_back({std::string(cue), flags});
        return;
    }
    if (const auto [known, isNew] = m_indexes.try_emplace(std::string(cue), m_cues.size()); !isNew) {
        m_cues[known->second].flags |= flags;
        return;
    }
    const bool atStart = consume(cue, "\n");
    m_cues.push_back({std::string(cue), flags});
    if (atStart) {
        addProbe(m_startSlots[startSlotOf(cue)], cue, 0);
        return;
    }
    const size_t start = rarestWindow(cue);
    for (size_t offset = start; offset < start + wordBytes; ++offset)
        addProbe(m_slots[slotOf(wordAt(cue.data() + offset))], cue, offset);
}

quint32 CueSet::findAt(Bytes line, size_t at, quint16 index) const
{
    quint32 found = 0;
    for (; index != 0; index = m_probes[index].next) {
        const Probe &probe = m_probes[index];
        const size_t start = at - probe.offset;
        const size_t other = start + probe.otherOffset;
        // A cue shorter than a word has none to compare.
        if (at < probe.offset
            || (probe.word != 0 && (other + wordBytes > line.size() || wordAt(line.data() + other) != probe.otherWord)))
            continue;
        if (const Cue &cue = m_cues[probe.cue]; line.substr(start).starts_with(cue.text))
            found |= cue.flags;
    }
    return found;
}

quint32 CueSet::find(Bytes line) const
{
    quint32 found = 0;
    const quint16 *table = m_slots.data();
    for (size_t at = 0; at + wordBytes <= line.size(); at += wordBytes) {
        if (const quint16 index = table[slotOf(wordAt(line.data() + at))]; Q_UNLIKELY(index != 0))
            found |= findAt(line, at, index);
    }
    if (const Bytes start = unindented(line); start.size() >= 2) {
        if (const quint16 index = m_startSlots[startSlotOf(start)]; index != 0)
            found |= findAt(start, 0, index);
    }
    for (const Cue &cue : m_slowCues) {
        if (holdsCue(line, cue.text))
            found |= cue.flags;
    }
    return found;
}

} // namespace prdesk
