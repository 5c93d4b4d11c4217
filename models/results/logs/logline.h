#pragma once

#include "results/core/bytes.h"

namespace prdesk {

struct LogLine
{
    Bytes text; ///< with no timestamp, colours or line ending
    qint64 number = 0;
    bool echo = false;    ///< looks like a command shown by `set -x`: part of an excerpt at most, never a result
    bool unended = false; ///< the last, with no line ending: it may have been cut anywhere
    bool error = false;   ///< the CI service marked it as an error
};

/// As much of a line as a cause or a gap quotes.
inline QString quoted(const LogLine &line)
{
    return decoded(trimmed(line.text).substr(0, 1000));
}

enum class StepEnd {
    Passed, ///< the next began, and nothing said that this one had failed
    Failed,
    Interrupted, ///< from outside: cancelled, or its machine was lost
    LogEnded,
};

} // namespace prdesk
