CREATE TABLE ci_jobs (
    id INTEGER PRIMARY KEY,
    commit_oid TEXT NOT NULL,
    workflow TEXT NOT NULL,
    name TEXT NOT NULL,
    completed_at INTEGER NOT NULL,
    tests INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    benchmarks INTEGER NOT NULL,
    json TEXT NOT NULL
);
CREATE INDEX ci_jobs_by_commit ON ci_jobs (commit_oid, workflow, name, tests, failures, benchmarks);

CREATE TABLE ci_passes (
    job INTEGER PRIMARY KEY,
    lines BLOB NOT NULL
);

CREATE TABLE ci_failures (
    test TEXT NOT NULL,
    job INTEGER NOT NULL,
    PRIMARY KEY (test, job)
) WITHOUT ROWID;
CREATE INDEX ci_failures_by_job ON ci_failures (job);

CREATE TABLE ci_heads (
    pull INTEGER PRIMARY KEY,
    commit_oid TEXT NOT NULL,
    author TEXT NOT NULL,
    newest_jobs TEXT NOT NULL,
    stored_at INTEGER NOT NULL
);
CREATE INDEX ci_heads_by_commit ON ci_heads (commit_oid);

CREATE TABLE ci_commits (
    oid TEXT PRIMARY KEY,
    parent TEXT NOT NULL,
    committed_at INTEGER NOT NULL,
    stored_at INTEGER NOT NULL,
    runs TEXT NOT NULL
);

CREATE TABLE ci_runs (
    id INTEGER PRIMARY KEY,
    commit_oid TEXT NOT NULL,
    jobs TEXT NOT NULL
);

CREATE TABLE ci_stale (
    mark INTEGER PRIMARY KEY AUTOINCREMENT,
    pull INTEGER NOT NULL UNIQUE
);
