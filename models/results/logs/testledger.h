#pragma once

#include "results/core/failureoutput.h"

#include <deque>
#include <string>
#include <unordered_map>

namespace prdesk {

/// The tests of a log by name, each with all its runs. It grows with the number of names, not of runs.
class TestLedger
{
public:
    struct Entry
    {
        TestResult result;
        qint64 passes = 0;
        qint64 failures = 0;
        bool lastRunFailed = false;

        /// Whether the output of the latest failure may tell more than is known.
        bool wantsOutput() const;
        /// Keeps the account of a failure if it is fuller than those before.
        void explain(const FailureOutput &output, const QString &message, qint64 line);
        TestStatus status() const;
    };

    explicit TestLedger(ReadContext &context) : m_context(context) {}

    Entry *find(Bytes name, Bytes suite = {});
    /// Notes one run. Null once the ledger is full.
    Entry *record(Bytes name, TestStatus status, qint64 line, double seconds = 0, Bytes suite = {});
    /// Notes tests that the log only counts.
    void recordUnnamed(TestStatus status, qint64 count);
    bool isEmpty() const { return m_entries.empty() && m_unnamed.isEmpty(); }
    /// Only the first call adds anything, since several readers may share a ledger.
    void addTo(Report &report);

private:
    ReadContext &m_context;
    std::deque<Entry> m_entries;
    std::deque<std::string> m_keys; ///< of the entries
    std::unordered_map<Bytes, size_t> m_indexes;
    size_t m_next = 0; ///< tests that run again mostly come in the same order
    QList<TestStatus> m_unnamed;
    bool m_added = false;
};

} // namespace prdesk
