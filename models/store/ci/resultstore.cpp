#include "store/ci/resultstore.h"

#include "domain/tr.h"
#include "rules/ci/checks.h"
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

/// As ",1,2,", so that SQL can look for one.
QString newestJobList(const PullRequest &pull)
{
    QString list = u","_s;
    for (const Check &check : newestChecks(pull.checks))
        list += QString::number(check.id) + u',';
    return list;
}

QString sqlPullsWithFindings()
{
    return u"SELECT DISTINCT pull FROM ci_heads JOIN ci_jobs USING (commit_oid) WHERE failures + benchmarks > 0"_s;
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

Result<QList<SharedFailure>> ResultStore::failuresElsewhere(const QString &testKey, const QString &author,
                                                            const QDateTime &from, const QDateTime &to) const
{
    QList<SharedFailure> failures;
    PRDESK_TRY(m_cache.forEachRow(
        u"SELECT pull, workflow, name FROM ci_failures JOIN ci_jobs ON id = job JOIN ci_heads USING (commit_oid)"
        " WHERE test = ? AND author <> ? AND completed_at BETWEEN ? AND ? AND instr(newest_jobs, ',' || id || ',')"
        " ORDER BY pull"_s,
        {testKey, author, from.toSecsSinceEpoch(), to.toSecsSinceEpoch()}, [&](const QSqlQuery &row) {
            failures.append(
                {row.value(0).toInt(), {.workflow = row.value(1).toString(), .name = row.value(2).toString()}});
        }));
    return failures;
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
        PRDESK_TRY(
            m_cache.execute(u"INSERT OR REPLACE INTO ci_jobs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"_s,
                            {check.id, commit, check.workflow, check.name, completedAt,
                             job.bypassed ? 0 : job.testCount, stored.tests.size(), job.benchmarks.size(), json}));
        if (!job.tests.isEmpty())
            PRDESK_TRY(m_cache.execute(u"INSERT OR REPLACE INTO ci_passes VALUES (?, ?)"_s, {check.id, packed}));
        for (const TestResult &test : std::as_const(stored.tests)) {
            if (test.status == TestStatus::Failed) {
                PRDESK_TRY(
                    m_cache.execute(u"INSERT OR IGNORE INTO ci_failures VALUES (?, ?)"_s, {testKey(test), check.id}));
            }
        }
        return markDependents(commit);
    });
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
    const QString newest = newestJobList(pull);
    QString knownCommit;
    QString knownJobs;
    PRDESK_TRY(m_cache.forEachRow(u"SELECT commit_oid, newest_jobs FROM ci_heads WHERE pull = ?"_s, {pull.number},
                                  [&](const QSqlQuery &row) {
                                      knownCommit = row.value(0).toString();
                                      knownJobs = row.value(1).toString();
                                  }));
    if (knownCommit == pull.headOid && knownJobs == newest)
        return {};
    return m_cache.transaction([&]() -> Result<void> {
        PRDESK_TRY(markDependents(knownCommit));
        PRDESK_TRY(m_cache.execute(u"INSERT OR REPLACE INTO ci_heads VALUES (?, ?, ?, ?, unixepoch())"_s,
                                   {pull.number, pull.headOid, pull.author, newest}));
        return markDependents(pull.headOid);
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
        if (*removed > 0) {
            PRDESK_TRY(m_cache.execute(u"DELETE FROM ci_passes WHERE job NOT IN (SELECT id FROM ci_jobs)"_s));
            PRDESK_TRY(m_cache.execute(u"DELETE FROM ci_failures WHERE job NOT IN (SELECT id FROM ci_jobs)"_s));
        }
        return {};
    });
}

Result<void> ResultStore::markDependents(const QString &commit)
{
    PRDESK_TRY(m_cache.execute(
        u"INSERT OR REPLACE INTO ci_stale (pull)"
        " SELECT pull FROM ci_heads JOIN ci_jobs USING (commit_oid) WHERE commit_oid = ?"
        " UNION SELECT heads.pull FROM ci_jobs AS own JOIN ci_failures AS here ON here.job = own.id"
        " JOIN ci_failures AS there ON there.test = here.test JOIN ci_jobs AS other ON other.id = there.job"
        " JOIN ci_heads AS heads ON heads.commit_oid = other.commit_oid WHERE own.commit_oid = ?"_s,
        {commit, commit}));
    const Result<QVariant> onTrunk = m_cache.value(u"SELECT 1 FROM ci_commits WHERE oid = ?"_s, {commit});
    PRDESK_TRY(onTrunk);
    return onTrunk->isValid() ? markAllStale() : Result<void>();
}

Result<void> ResultStore::markAllStale()
{
    PRDESK_TRY(m_cache.execute(u"INSERT OR REPLACE INTO ci_stale (pull) "_s + sqlPullsWithFindings()));
    return {};
}

Result<void> ResultStore::takeStale(const std::function<Result<void>(const QList<int> &)> &rejudge)
{
    QList<int> pulls;
    qint64 lastMark = 0;
    PRDESK_TRY(m_cache.forEachRow(u"SELECT mark, pull FROM ci_stale ORDER BY mark"_s, {}, [&](const QSqlQuery &row) {
        lastMark = row.value(0).toLongLong();
        pulls.append(row.value(1).toInt());
    }));
    if (pulls.isEmpty())
        return {};
    PRDESK_TRY(rejudge(pulls));
    // One marked again meanwhile has a later mark, and stays.
    PRDESK_TRY(m_cache.execute(u"DELETE FROM ci_stale WHERE mark <= ?"_s, {lastMark}));
    return {};
}

} // namespace prdesk
