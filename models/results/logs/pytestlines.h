#pragma once

#include "domain/report.h"
#include "results/core/bytes.h"

#include <string>

namespace prdesk {

/// Takes an outcome such as `PASSED`, and the time after it, off the front. A rerun is flaky.
std::optional<TestStatus> consumePytestWord(Bytes &text);
/// Takes `file.py::Class::test[a b]` off the front; its parameters may hold spaces. Empty if there is none.
Bytes consumeNodeId(Bytes &text);
/// The test of `SUBFAILED(n=3) id - why`, in any of its spellings; leaves what follows it.
Bytes consumeFailedSubtest(Bytes &text);

/// The text between two runs of `rule`, as in `==== FAILURES ====`.
Bytes ruledTitle(Bytes text, char rule);
/// How a test's section of the failures is headed: `Class.test[a b]`.
std::string sectionTitleOf(Bytes id);
/// The same from a heading, without its stage or sub-test. Empty if a test or a plugin has printed the heading.
Bytes testOfSectionTitle(Bytes title);

/// `2 failed, 10 passed in 0.2s`
bool isPytestTotals(Bytes text);
/// The number before `word` in the totals.
qint64 pytestCount(Bytes totals, Bytes word);

/// The stacks that Python prints as it dies, or that pytest-timeout prints before it kills it.
class PythonDeath
{
public:
    /// True while the line belongs to them.
    bool read(Bytes text, qint64 line);

    qint64 line() const { return m_line; }
    const std::string &reason() const { return m_reason; }
    bool wasInPytest() const { return m_inPytest; }
    /// `file.py::test`, with the file's path below `root`; empty if no frame is a test's.
    std::string test(Bytes root) const;

private:
    qint64 m_line = 0;
    std::string m_reason;
    std::string m_file;
    std::string m_function;
    int m_patience = 0;
    bool m_innermostFirst = false;
    bool m_inPytest = false;
};

} // namespace prdesk
