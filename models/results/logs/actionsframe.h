#pragma once

#include "results/core/bytes.h"

#include <string>

namespace prdesk {

/// Tells a job's own output from what GitHub Actions and the shell print around it.
class ActionsFrame
{
public:
    enum class Kind {
        Output,
        Echo,  ///< a command, as `set -x` shows it
        Error, ///< output that is marked as an error
        Framing,
        StepBegan,
        StepFailed,
        StepInterrupted,
    };

    /// Takes the timestamp and any marker off `text`. `raw` is the same line with its colours.
    Kind classify(Bytes &text, Bytes raw);
    /// Of the step that began last.
    Bytes command() const { return m_command; }
    bool sawTimestamps() const { return m_stamped; }

private:
    enum class State { Output, AfterRun, Script };

    void dropPrefix(Bytes &text);
    Kind classifyMarker(Bytes &text);
    bool isEcho(Bytes text);

    State m_state = State::Output;
    std::string m_command; ///< of the last `Run` group
    int m_quotedLinesLeft = 0;
    bool m_first = true;
    bool m_stamped = false;
    bool m_namesJobs = false;
};

} // namespace prdesk
