DROP TABLE summaries;
-- The verdicts: one set of rows for each stamp of build, profile, template and user. 'serial' rises with each change in a set, and 'data' is null for a pull request that is gone, so that a window can follow another process.
CREATE TABLE summaries (number INTEGER NOT NULL, open INTEGER NOT NULL, stamp INTEGER NOT NULL, expires_at INTEGER, original INTEGER, serial INTEGER NOT NULL, data BLOB, UNIQUE (number, stamp));
CREATE INDEX summaries_by_state ON summaries (stamp, open, number);
CREATE INDEX summaries_by_serial ON summaries (stamp, serial);
CREATE INDEX summaries_by_expiry ON summaries (stamp, expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX summaries_by_original ON summaries (stamp, original) WHERE original IS NOT NULL;
