-- A job that passed tells that a cause is absent, even if its log was never read.
ALTER TABLE ci_jobs ADD COLUMN outcome TEXT NOT NULL DEFAULT '';
UPDATE ci_jobs SET outcome = coalesce(json_extract(json, '$.check.outcome'), '') WHERE json_valid(json);
DROP INDEX ci_jobs_by_commit;
CREATE INDEX ci_jobs_by_commit ON ci_jobs (commit_oid, workflow, name, tests, failures, benchmarks, outcome);

-- A failure stays shared while its job is being re-run.
ALTER TABLE ci_heads DROP COLUMN newest_jobs;

-- The pull request that brought a commit in, or 0.
ALTER TABLE ci_commits ADD COLUMN pull INTEGER NOT NULL DEFAULT 0;
