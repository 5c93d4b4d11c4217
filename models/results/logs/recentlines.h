#pragma once

#include "results/logs/logline.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace prdesk {

/// The starts of the last few lines.
class RecentLines
{
public:
    void add(const LogLine &line)
    {
        Kept &kept = m_lines[m_count++ % m_lines.size()];
        kept.number = line.number;
        kept.size = std::min(line.text.size(), kept.text.size());
        // A bounded memcpy is inlined as something slower.
        if (kept.size > 0)
            std::memmove(kept.text.data(), line.text.data(), kept.size);
    }

    void clear() { m_count = 0; }
    size_t size() const { return std::min(m_count, m_lines.size()); }

    /// 0 is the newest.
    LogLine back(size_t age) const
    {
        const Kept &kept = m_lines[(m_count - 1 - age) % m_lines.size()];
        return {Bytes(kept.text.data(), kept.size), kept.number};
    }

private:
    struct Kept
    {
        qint64 number = 0;
        size_t size = 0;
        std::array<char, 496> text{};
    };

    std::array<Kept, 32> m_lines;
    size_t m_count = 0;
};

} // namespace prdesk
