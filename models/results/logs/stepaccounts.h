#pragma once

#include "results/logs/causefinder.h"
#include "results/logs/recentlines.h"
#include "results/logs/testledger.h"

namespace prdesk {

/// Follows the steps of a job, and says of each that failed what explains it and what does not.
///
/// Readers say which lines are theirs. What else a step prints after its failure must be known as an afterword, or
/// it may be a runner that no reader knows, and is a gap.
class StepAccounts
{
public:
    explicit StepAccounts(ReadContext &context);

    // For readers.
    void claim(const LogLine &line);
    void beginRun();
    void endRun(bool finished, bool hadFailures);
    void noteFailedTest(const TestLedger::Entry &entry);
    void noteUnnamedFailures() { m_step.testsFailed = true; }
    void noteFailedGate(const LogLine &line);
    void noteRegression(const LogLine &line);
    bool hasRegression() const { return m_step.regression.has_value(); }
    void addGap(const Gap &gap);
    bool diedSince(qint64 line) const { return m_causes.diedSince(line); }
    /// The last line that was no reader's.
    Bytes lineAbove() const { return m_recent.size() > 0 ? m_recent.back(0).text : Bytes(); }

    // For whoever shows the lines to the readers.
    Cues cues() const;
    bool saysStepFailed(const LogLine &line) const { return m_stepFailures.first(line.text).has_value(); }
    /// Before the readers see a line. Only further errors belong to a step that has failed.
    void prepare(const LogLine &line)
    {
        if (m_step.closing && !line.error)
            closeStep();
    }
    /// After they have. `cued` says that it holds one of `cues()`.
    void read(const LogLine &line, bool cued);
    void noteCutLine(const LogLine &line);
    void beginStep(const QString &name);
    /// A script's errors may be mere annotations; an action that reports one has failed.
    void noteScript() { m_step.isScript = true; }
    /// Before the readers are told, so that a second exit code is a second step.
    void prepareFailure(const LogLine &line);
    void failStep(const LogLine &line);
    /// Also adds a failed build's gate.
    void finish(Report &report);

private:
    struct Step
    {
        QString name;
        qint64 lastLine = 0;
        bool isScript = false;
        bool hasError = false;
        bool hasExitCode = false;
        bool ranTests = false;
        bool testsFailed = false;
        bool inEpilogue = false;
        std::optional<Cause> closing; ///< the line that says that it failed
        std::vector<const TestLedger::Entry *> failures;
        std::optional<Cause> gate;
        std::optional<Cause> regression;
        std::optional<Cause> guess;
        CauseFinder::Findings found;
        QList<Gap> gaps;
        std::optional<Gap> sign;             ///< reads like the verdict of an unknown runner
        std::optional<Gap> unreadAfterClaim; ///< the first unknown line after the last that a reader knew
        std::optional<Gap> unreadAfterCause;

        bool isMarkedFailed() const { return closing || (hasError && !isScript); }
    };

    void readOwnerless(const LogLine &line, bool cued, bool watched);
    std::optional<Cause> guessCause() const;
    void closeStep();
    static bool endsOnCause(const Step &step);
    static FailedStep explain(const Step &step, bool gateFailed, QList<Gap> &gaps);

    ReadContext &m_context;
    CauseFinder m_causes;
    LinePatterns m_afterwords;
    LinePatterns m_epilogues;
    LinePatterns m_signs;
    LinePatterns m_stepFailures;
    RecentLines m_recent;
    Step m_step;
    std::vector<Step> m_steps;
    int m_openRuns = 0;
    qint64 m_claimedLine = 0;
    qint64 m_continuedLine = 0; ///< an indented line after this one goes on with it
};

} // namespace prdesk
