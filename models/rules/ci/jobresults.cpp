#include "rules/ci/jobresults.h"

#include "domain/tr.h"
#include "rules/ci/checks.h"

#include <QSet>

#include <algorithm>

namespace prdesk {

namespace {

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

QSet<QString> keysOfFailed(const QList<TestResult> &tests)
{
    QSet<QString> keys;
    for (const TestResult &test : tests) {
        if (test.status == TestStatus::Failed)
            keys.insert(testKey(test));
    }
    return keys;
}

QString testTitle(const TestResult &test)
{
    return testKey(test) == testKey({.name = test.name}) ? test.name : test.suite + u'.' + test.name;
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
    const QSet<QString> failed = keysOfFailed(report.tests);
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
