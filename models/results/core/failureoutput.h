#pragma once

#include "domain/profile/logsettings.h"
#include "results/core/cueset.h"
#include "results/core/linepatterns.h"

#include <deque>

namespace prdesk {

/// The profile's patterns for what a failure says about its operator, device and numbers.
struct FailureFacts
{
    explicit FailureFacts(ReadContext &context);

    ReadContext &context;
    LinePatterns patterns;
    CueSet cues;
};

/// A case as unittest names it: `test_add (module.TestSum)`, where Python 3.11 repeats the method in the brackets.
struct UnittestCase
{
    Bytes method;
    Bytes owner; ///< the module and the class

    static std::optional<UnittestCase> parse(Bytes text);
    /// From the line that opens a failure's report.
    static std::optional<UnittestCase> fromHeading(Bytes line);
};

/// Distils the output of a failed test, of any length, into its message, cases, numbers and an excerpt.
class FailureOutput
{
public:
    explicit FailureOutput(const FailureFacts &facts) : m_facts(&facts) {}

    void addLine(Bytes line);
    void addText(const QString &text);
    /// Fills in what the output tells. The test's own message stays if it is more than the word "Failed".
    void describe(TestResult &test) const;

private:
    enum class Excerpt { Searching, Taking, Complete };

    void followCases(Bytes line);
    void beginCase();
    void addFailedCase(const QString &name);
    void followMessage(Bytes line);
    void readFacts(Bytes line);
    void readMessage(const QString &message);
    void keepForExcerpt(Bytes line);

    const FailureFacts *m_facts;
    TestResult m_found;
    bool m_numbersSettled = false; ///< so that the numbers of two cases are never mixed
    std::string m_runningCase;
    int m_messageLinesWanted = 0;
    Excerpt m_excerpt = Excerpt::Searching;
    std::vector<std::string> m_head;
    std::deque<std::string> m_tail;
    bool m_skippedLines = false;
};

/// How much a result tells about its failure, for choosing between two accounts of it.
int detailRank(const TestResult &test);

} // namespace prdesk
