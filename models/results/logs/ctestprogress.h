#pragma once

#include "results/logs/ctestlines.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace prdesk {

/// The tests that CTest has started and not yet reported. Their places are used again, since a log has millions.
class CtestProgress
{
public:
    struct Started
    {
        qint64 id = -1;
        qint64 line = 0;
        std::string name;
    };

    void start(const CtestOutcome &test, qint64 line)
    {
        constexpr size_t mostRunningTests = 1024;
        end(test);
        auto place = std::find_if(m_tests.begin(), m_tests.end(), [](const Started &known) { return known.id < 0; });
        if (place == m_tests.end())
            place = m_tests.size() < mostRunningTests ? m_tests.emplace(place) : place - 1;
        place->id = test.id;
        place->line = line;
        place->name = test.name;
    }

    void end(const CtestOutcome &test)
    {
        for (Started &known : m_tests) {
            if (known.id == test.id)
                known.id = -1;
        }
    }

    std::vector<Started> takeRunning()
    {
        std::erase_if(m_tests, [](const Started &known) { return known.id < 0; });
        return std::exchange(m_tests, {});
    }

private:
    std::vector<Started> m_tests;
};

} // namespace prdesk
