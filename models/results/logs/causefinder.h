#pragma once

#include "results/core/linepatterns.h"
#include "results/logs/logline.h"

namespace prdesk {

/// Chooses, by the profile's ranked patterns, the line that best explains why one step failed.
class CauseFinder
{
public:
    struct Found
    {
        Cause cause;
        const CauseFormat *format = nullptr;
        bool proven = false; ///< it shows a failure by itself, or a later line has
        bool stale = false;  ///< the step went on in spite of it

        bool explains() const { return !format->guess && !stale; }
    };

    /// What one step has shown.
    struct Findings
    {
        std::optional<Found> best;
        std::optional<Cause> further;   ///< a failure that failed tests would not explain
        std::optional<Cause> overruled; ///< a failure of the code, before the machine failed too
        bool proven = false;
        QList<Found> lines; ///< distinct
        bool linesCut = false;

        /// The texts that must all be known elsewhere for the cause to be.
        QStringList causeLines() const;
    };

    explicit CauseFinder(ReadContext &context);

    void addCuesTo(Cues &cues) const;
    /// Gives the format that matched, or null. An afterword only says that something else has failed.
    const CauseFormat *read(const LogLine &line, bool isAfterword);
    /// What tests print counts only if their runner never comes to its summary.
    void readInRun(const LogLine &line);
    void beginRun();
    void endRun(bool finished, bool hadFailures);

    const Findings &findings() const { return m_findings; }
    /// Whether something crashed, hung or ran out of memory at this line or later.
    bool diedSince(qint64 line) const { return m_deathLine >= line; }
    /// Ends the step.
    Findings take();

private:
    std::optional<Found> match(const LogLine &line, bool isAfterword);
    void offer(const Found &found);

    std::vector<std::pair<const CauseFormat *, LinePatterns>> m_formats; ///< the highest rank first
    CueSet m_cues; ///< a bit for each format, and one for all past the 31st
    Findings m_findings;
    std::optional<Found> m_inRun;
    qint64 m_deathLine = 0;
};

} // namespace prdesk
