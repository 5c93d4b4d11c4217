-- Every write, from before it is sent. Finished ones of a batch stay, as the record that undo works from.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    batch TEXT NOT NULL,
    state TEXT NOT NULL,
    queued_at INTEGER NOT NULL,
    write TEXT NOT NULL,
    problem TEXT NOT NULL DEFAULT '',
    -- What GitHub held just before the first attempt, by which a later look tells whether that arrived.
    before TEXT
);
CREATE INDEX outbox_by_state ON outbox (state);
CREATE INDEX outbox_by_batch ON outbox (batch);
-- When each write of the last hour was attempted, in milliseconds, so that pacing outlives a restart.
CREATE TABLE attempts (
    at INTEGER NOT NULL
);
