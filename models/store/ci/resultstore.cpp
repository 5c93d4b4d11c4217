#include "store/ci/resultstore.h"

#include "domain/tr.h"
#include "rules/ci/account.h"
#include "store/ci/resultsformat.h"
#include "store/codec.h"
#include "store/database.h"

namespace prdesk {

namespace {

// A line for each passed or skipped test, which can be searched without decoding: key, status, seconds, suite, name.
// The name is left out where it equals the key.

QByteArray passField(const QString &text)
{
    return text.toUtf8().replace('%', "%25").replace('\t', "%09").replace('\n', "%0A");
}

QByteArray passLineStart(const QString &key, TestStatus status)
{
    return '\n' + passField(key) + (status == TestStatus::Passed ? "\tP\t" : "\tS\t");
}

QByteArray passLine(const TestResult &test)
{
    const QString key = testKey(test);
    return passLineStart(key, test.status) + QByteArray::number(test.seconds) + '\t' + passField(test.suite) + '\t'
           + (test.name == key ? QByteArray() : passField(test.name));
}

QList<TestResult> testsInPassLines(const QByteArray &lines)
{
    const auto text = [](const QByteArray &field) { return QString::fromUtf8(QByteArray::fromPercentEncoding(field)); };
    QList<TestResult> tests;
    for (const QByteArray &line : lines.split('\n')) {
        if (const QByteArrayList fields = line.split('\t'); fields.size() == 5) {
            tests.append({.name = text(fields[4].isEmpty() ? fields[0] : fields[4]),
                          .suite = text(fields[3]),
                          .status = fields[1] == "P" ? TestStatus::Passed : TestStatus::Skipped,
                          .seconds = fields[2].toDouble()});
        }
    }
    return tests;
}

QString sqlFailuresElsewhere()
{
    return u" FROM ci_failures CROSS JOIN ci_jobs ON id = job CROSS JOIN ci_heads USING (commit_oid)"
           " WHERE test = ? AND author <> ? AND completed_at BETWEEN ? AND ?"_s;
}

QVariantList valuesOfSearch(const FailureSearch &search)
{
    return {search.key, search.notBy, search.from.toSecsSinceEpoch(), search.to.toSecsSinceEpoch()};
}

QString sqlPullsWithFindings()
{
    return u"SELECT DISTINCT pull FROM ci_heads JOIN ci_jobs USING (commit_oid)"
           " WHERE failures + benchmarks > 0 OR outcome <> 'SUCCESS'"_s;
}

} // namespace

Result<QList<JobResults>> ResultStore::jobsOn(const QString &commit) const
{
    QList<JobResults> jobs;
    PRDESK_TRY(m_cache.forEachRow(
        u"SELECT json FROM ci_jobs WHERE commit_oid = ? ORDER BY id"_s, {commit},
        [&](const QSqlQuery &row) { jobs.append(decode<JobResults>(fromJsonText(row.value(0).toByteArray()))); }));
    return jobs;
}

Result<JobResults> ResultStore::job(qint64 id) const
{
    const Result<QVariant> json = m_cache.value(u"SELECT json FROM ci_jobs WHERE id = ?"_s, {id});
    PRDESK_TRY(json);
    return decode<JobResults>(fromJsonText(json->toByteArray()));
}

Result<QByteArray> ResultStore::passLines(qint64 jobId) const
{
    const Result<QVariant> packed = m_cache.value(u"SELECT lines FROM ci_passes WHERE job = ?"_s, {jobId});
    PRDESK_TRY(packed);
    return packed->isValid() ? qUncompress(packed->toByteArray()) : QByteArray();
}

Result<QList<TestResult>> ResultStore::passedAndSkipped(qint64 jobId) const
{
    const Result<QByteArray> lines = passLines(jobId);
    PRDESK_TRY(lines);
    return testsInPassLines(*lines);
}

Result<QSet<QString>> ResultStore::passedAmong(qint64 jobId, const QSet<QString> &keys) const
{
    QSet<QString> passed;
    if (keys.isEmpty())
        return passed;
    const Result<QByteArray> lines = passLines(jobId);
    PRDESK_TRY(lines);
    for (const QString &key : keys) {
        if (lines->contains(passLineStart(key, TestStatus::Passed)))
            passed.insert(key);
    }
    return passed;
}

Result<QList<SharedFailure>> ResultStore::failuresElsewhere(const FailureSearch &search) const
{
    QList<SharedFailure> failures;
    PRDESK_TRY(m_cache.forEachRow(u"SELECT pull, workflow, name"_s + sqlFailuresElsewhere() + u" ORDER BY pull"_s,
                                  valuesOfSearch(search), [&](const QSqlQuery &row) {
                                      failures.append(
                                          {row.value(0).toInt(),
                                           {.workflow = row.value(1).toString(), .name = row.value(2).toString()}});
                                  }));
    return failures;
}

Result<QList<int>> ResultStore::somePullsFailing(const FailureSearch &search, const Check &job, int most) const
{
    return m_cache.integers(u"SELECT DISTINCT pull"_s + sqlFailuresElsewhere()
                                + u" AND workflow = ? AND name = ? LIMIT ?"_s,
                            valuesOfSearch(search) + QVariantList{job.workflow, job.name, most});
}

Result<QList<int>> ResultStore::pullsWithFindings() const
{
    return m_cache.integers(sqlPullsWithFindings());
}

Result<void> ResultStore::putJob(const QString &commit, const JobResults &job)
{
    JobResults stored = job;
    stored.tests.clear();
    QByteArray passes;
    for (const TestResult &test : job.tests) {
        if (isFailedOrFlaky(test))
            stored.tests.append(test);
        else if (!job.bypassed)
            passes += passLine(test);
    }
    const QByteArray packed = qCompress(passes);
    const QString json = QString::fromUtf8(toJsonText(encode(stored)));
    const Check &check = job.check;
    const qint64 completedAt = check.completedAt.isValid() ? check.completedAt.toSecsSinceEpoch() : 0;

    return m_cache.transaction([&]() -> Result<void> {
        PRDESK_TRY(m_cache.execute(u"INSERT OR REPLACE INTO ci_jobs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"_s,
                                   {check.id, commit, check.workflow, check.name, completedAt,
                                    job.bypassed ? 0 : job.testCount, stored.tests.size(), job.benchmarks.size(), json,
                                    check.outcome}));
        if (!job.tests.isEmpty())
            PRDESK_TRY(m_cache.execute(u"INSERT OR REPLACE INTO ci_passes VALUES (?, ?)"_s, {check.id, packed}));
        PRDESK_TRY(putFailures(commit, stored));
        return markOwners(commit);
    });
}

Result<void> ResultStore::putFailures(const QString &commit, const JobResults &job)
{
    const QSet<QString> keys = failureKeys(job);
    QSet<QString> known;
    PRDESK_TRY(m_cache.forEachRow(u"SELECT test FROM ci_failures WHERE job = ?"_s, {job.check.id},
                                  [&](const QSqlQuery &row) { known.insert(row.value(0).toString()); }));
    if (keys == known)
        return {};
    if (!known.isEmpty()) {
        PRDESK_TRY(markSharers(commit));
        PRDESK_TRY(m_cache.execute(u"DELETE FROM ci_failures WHERE job = ?"_s, {job.check.id}));
    }
    for (const QString &key : keys)
        PRDESK_TRY(m_cache.execute(u"INSERT OR IGNORE INTO ci_failures VALUES (?, ?)"_s, {key, job.check.id}));
    return markSharers(commit);
}

Result<void> ResultStore::addUnreadJob(const QString &commit, const Check &job)
{
    return m_cache.transaction([&]() -> Result<void> {
        const Result<QVariant> known = m_cache.value(u"SELECT 1 FROM ci_jobs WHERE id = ?"_s, {job.id});
        PRDESK_TRY(known);
        return known->isValid() ? Result<void>() : putJob(commit, {.check = job});
    });
}

Result<void> ResultStore::setHead(const PullRequest &pull)
{
    const Result<QVariant> known = m_cache.value(u"SELECT commit_oid FROM ci_heads WHERE pull = ?"_s, {pull.number});
    PRDESK_TRY(known);
    if (known->toString() == pull.headOid)
        return {};
    return m_cache.transaction([&]() -> Result<void> {
        PRDESK_TRY(markSharers(known->toString()));
        PRDESK_TRY(m_cache.execute(u"INSERT OR REPLACE INTO ci_heads VALUES (?, ?, ?, unixepoch())"_s,
                                   {pull.number, pull.headOid, pull.author}));
        return markSharers(pull.headOid);
    });
}

Result<void> ResultStore::prune(const QSet<int> &openPulls, const QDateTime &before)
{
    Result<QList<int>> oldPulls =
        m_cache.integers(u"SELECT pull FROM ci_heads WHERE stored_at < ?"_s, {before.toSecsSinceEpoch()});
    PRDESK_TRY(oldPulls);
    oldPulls->removeIf([&](int number) { return openPulls.contains(number); });
    return m_cache.transaction([&]() -> Result<void> {
        for (const int number : std::as_const(*oldPulls)) {
            PRDESK_TRY(m_cache.execute(u"DELETE FROM ci_heads WHERE pull = ?"_s, {number}));
            PRDESK_TRY(m_cache.execute(u"INSERT OR REPLACE INTO ci_stale (pull) VALUES (?)"_s, {number}));
        }
        const Result<int> removed =
            m_cache.execute(u"DELETE FROM ci_jobs WHERE commit_oid NOT IN (SELECT commit_oid FROM ci_heads)"
                            " AND commit_oid NOT IN (SELECT oid FROM ci_commits)"_s);
        PRDESK_TRY(removed);
        PRDESK_TRY(m_cache.execute(u"DELETE FROM ci_runs WHERE commit_oid NOT IN (SELECT commit_oid FROM ci_heads)"
                                   " AND commit_oid NOT IN (SELECT oid FROM ci_commits)"_s));
        if (*removed > 0) {
            PRDESK_TRY(m_cache.execute(u"DELETE FROM ci_passes WHERE job NOT IN (SELECT id FROM ci_jobs)"_s));
            PRDESK_TRY(m_cache.execute(u"DELETE FROM ci_failures WHERE job NOT IN (SELECT id FROM ci_jobs)"_s));
        }
        return {};
    });
}

/// Goes by pull request and stops at the first shared failure of each, since joining them all is quadratic.
Result<void> ResultStore::markSharers(const QString &commit)
{
    const QString keys = u"SELECT test FROM ci_jobs CROSS JOIN ci_failures ON job = id WHERE commit_oid = ?"_s;
    const Result<QVariant> any = m_cache.value(keys + u" LIMIT 1"_s, {commit});
    PRDESK_TRY(any);
    if (!any->isValid())
        return {};
    PRDESK_TRY(
        m_cache.execute(u"INSERT OR REPLACE INTO ci_stale (pull) SELECT pull FROM ci_heads AS heads WHERE EXISTS ("
                        " SELECT 1 FROM ci_jobs AS other CROSS JOIN ci_failures AS there ON there.job = other.id"
                        " WHERE other.commit_oid = heads.commit_oid AND +there.test IN (%1))"_s.arg(keys),
                        {commit}));
    return {};
}

/// Those whose head it is; or all, if it is on a branch.
Result<void> ResultStore::markOwners(const QString &commit)
{
    PRDESK_TRY(m_cache.execute(
        u"INSERT OR REPLACE INTO ci_stale (pull) SELECT pull FROM ci_heads WHERE commit_oid = ?"_s, {commit}));
    const Result<QVariant> onTrunk = m_cache.value(u"SELECT 1 FROM ci_commits WHERE oid = ?"_s, {commit});
    PRDESK_TRY(onTrunk);
    return onTrunk->isValid() ? markAllStale() : Result<void>();
}

Result<void> ResultStore::markAllStale()
{
    PRDESK_TRY(m_cache.execute(u"INSERT OR REPLACE INTO ci_stale (pull) "_s + sqlPullsWithFindings()));
    return {};
}

Result<void> ResultStore::takeStale(const std::function<Result<void>(const QList<int> &)> &rejudge, int only)
{
    QList<int> pulls;
    qint64 lastMark = 0;
    PRDESK_TRY(m_cache.forEachRow(u"SELECT mark, pull FROM ci_stale WHERE ? IN (0, pull) ORDER BY mark"_s, {only},
                                  [&](const QSqlQuery &row) {
                                      lastMark = row.value(0).toLongLong();
                                      pulls.append(row.value(1).toInt());
                                  }));
    if (pulls.isEmpty())
        return {};
    PRDESK_TRY(rejudge(pulls));
    // One marked again meanwhile has a later mark, and stays.
    PRDESK_TRY(m_cache.execute(u"DELETE FROM ci_stale WHERE mark <= ? AND ? IN (0, pull)"_s, {lastMark, only}));
    return {};
}

} // namespace prdesk
