#include "rules/ci/jobresults.h"

#include "domain/tr.h"
#include "rules/ci/checks.h"

#include <QSet>

#include <algorithm>

namespace prdesk {

namespace {

void mergeSameTest(TestResult &known, const TestResult &added)
{
    // Only a log shows retries, so a report's bare pass or failure does not overrule "flaky".
    const bool worse = isFailedOrFlaky(added) && !isFailedOrFlaky(known);
    if (worse || (known.status == TestStatus::Skipped && added.status == TestStatus::Passed))
        known.status = added.status;
    const auto fill = [](auto &field, const auto &other) {
        if (field.isEmpty())
            field = other;
    };
    fill(known.message, added.message);
    fill(known.excerpt, added.excerpt);
    fill(known.failedCases, added.failedCases);
    fill(known.operatorName, added.operatorName);
    fill(known.place, added.place);
    if (!known.mismatch)
        known.mismatch = added.mismatch;
}

void addTests(QList<TestResult> &tests, const QList<TestResult> &added)
{
    QHash<QString, qsizetype> byKey;
    QHash<QString, qsizetype> byBareName;
    QSet<QString> cases;
    for (qsizetype index = 0; index < tests.size(); ++index) {
        const TestResult &test = tests.at(index);
        byKey.insert(testKey(test), index);
        if (test.suite.isEmpty())
            byBareName.insert(test.name, index);
        cases.unite({test.failedCases.begin(), test.failedCases.end()});
    }
    QHash<QString, int> namesakes;
    for (const TestResult &test : added)
        ++namesakes[test.name];

    for (const TestResult &test : added) {
        const QString key = testKey(test);
        const qsizetype same = byKey.value(key, namesakes.value(test.name) == 1 ? byBareName.value(test.name, -1) : -1);
        if (same >= 0)
            mergeSameTest(tests[same], test);
        else if (!cases.contains(key))
            tests.append(test);
    }
}

void addBenchmarks(QList<BenchmarkResult> &benchmarks, const QList<BenchmarkResult> &added)
{
    // The log is read first, and a file's figures are more exact than the console's.
    QSet<std::pair<QString, QString>> metrics;
    for (const BenchmarkResult &benchmark : added)
        metrics.insert({benchmark.name, benchmark.metric});
    benchmarks.removeIf([&](const BenchmarkResult &known) { return metrics.contains({known.name, known.metric}); });
    benchmarks += added;
}

QSet<QString> nameWords(const QString &name)
{
    static const QRegularExpression separator(u"[^\\p{L}\\p{N}]+"_s);
    const QStringList words = name.toLower().split(separator, Qt::SkipEmptyParts);
    return {words.begin(), words.end()};
}

template<typename Score>
QList<JobResults> bestScoring(const QList<JobResults> &jobs, Score score)
{
    QList<JobResults> best;
    qsizetype top = 0;
    for (const JobResults &job : jobs) {
        const qsizetype points = score(job);
        if (points > top)
            best.clear();
        top = std::max(top, points);
        if (points == top)
            best.append(job);
    }
    return best;
}

} // namespace

Availability JobResults::availability() const
{
    const bool hasResults = testCount > 0 || !benchmarks.isEmpty() || !gates.isEmpty();
    const Availability worst = log != Availability::Read ? log : artifactsDone ? artifacts : Availability::NotCollected;
    return worst != Availability::Read && hasResults ? Availability::Partial : worst;
}

const JobResults *findJob(const QList<JobResults> &jobs, qint64 id)
{
    const auto found = std::ranges::find_if(jobs, [id](const JobResults &job) { return job.check.id == id; });
    return found == jobs.end() ? nullptr : &*found;
}

bool hasFailedTests(const JobResults &job)
{
    return std::ranges::any_of(job.tests, [](const TestResult &test) { return test.status == TestStatus::Failed; });
}

bool isFailedOrFlaky(const TestResult &test)
{
    return test.status == TestStatus::Failed || test.status == TestStatus::Flaky;
}

QString testKey(const TestResult &test)
{
    const auto dotted = [](QString text) {
        return text.replace(".py::"_L1, "."_L1).replace("::"_L1, "."_L1).replace(u'/', u'.').replace(u'\\', u'.');
    };
    const QString name = dotted(test.name);
    const QString suite = dotted(test.suite.endsWith(u".py") ? test.suite.chopped(3) : test.suite);
    return suite.isEmpty() || name == suite || name.startsWith(suite + u'.') ? name : suite + u'.' + name;
}

QString testTitle(const TestResult &test)
{
    return testKey(test) == testKey({.name = test.name}) ? test.name : test.suite + u'.' + test.name;
}

void addReport(JobResults &job, const Report &report)
{
    addTests(job.tests, report.tests);
    job.testCount = static_cast<int>(job.tests.size());
    addBenchmarks(job.benchmarks, report.benchmarks);
    for (const Gate &gate : report.gates) {
        if (std::ranges::none_of(job.gates, [&](const Gate &known) { return known.kind == gate.kind; }))
            job.gates.append(gate);
    }
}

QList<JobResults> likelyUploaders(const QList<JobResults> &jobs, qint64 artifactId, const QString &name,
                                  const QDateTime &createdAt)
{
    constexpr int clockSlackSeconds = 5;
    const auto ranThen = [&](const JobResults &job) {
        const Check &check = job.check;
        return check.startedAt.isValid() && check.startedAt <= createdAt.addSecs(clockSlackSeconds)
               && (!check.finished || createdAt <= check.completedAt.addSecs(clockSlackSeconds));
    };
    const QSet<QString> words = nameWords(name);
    QList<JobResults> best = bestScoring(jobs, [&](const JobResults &job) { return job.uploads.contains(artifactId); });
    best = bestScoring(best, [](const JobResults &job) { return stateOf(job.check) != CheckState::Skipped; });
    best = bestScoring(best, ranThen);
    // Nearly every job is called a test, so that word says nothing.
    return bestScoring(best, [&](const JobResults &job) {
        return ((nameWords(job.check.name) & words) - QSet{u"test"_s, u"tests"_s}).size();
    });
}

QList<JobResults> likelyUploaders(const QList<JobResults> &jobs, const Report &report, const CiSettings &settings)
{
    QSet<QString> failed;
    for (const TestResult &test : report.tests) {
        if (test.status == TestStatus::Failed)
            failed.insert(testKey(test));
    }
    QList<JobResults> best = bestScoring(jobs, [&](const JobResults &job) {
        return std::ranges::count_if(job.tests, [&](const TestResult &test) { return failed.contains(testKey(test)); });
    });
    best = bestScoring(best, [&](const JobResults &job) {
        return !report.benchmarks.isEmpty() && matchesAny(settings.benchmarkChecks, checkTitle(job.check));
    });
    best = bestScoring(best, [&](const JobResults &job) {
        return stateOf(job.check) == (failed.isEmpty() ? CheckState::Passing : CheckState::Failing);
    });
    return bestScoring(best, [&](const JobResults &job) { return !report.tests.isEmpty() && job.testCount > 0; });
}

} // namespace prdesk
