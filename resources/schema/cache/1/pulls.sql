-- What GitHub said. The few columns that a sync reads are indexed apart from the JSON.
CREATE TABLE pulls (
    number INTEGER PRIMARY KEY,
    node_id TEXT NOT NULL,
    open INTEGER NOT NULL,
    depth TEXT NOT NULL,
    updated_at INTEGER NOT NULL,
    requested_at INTEGER NOT NULL,
    mergeable TEXT NOT NULL,
    pulse TEXT NOT NULL,
    json BLOB NOT NULL
);
CREATE INDEX pulls_by_state ON pulls (open);
-- Bodies without their comments, case-folded, for searching.
CREATE TABLE bodies (
    number INTEGER PRIMARY KEY,
    folded TEXT NOT NULL
);
-- What a sync has yet to fetch, so that an interrupted one carries on.
CREATE TABLE wanted (
    number INTEGER PRIMARY KEY
);
-- The verdicts. A row is stale when its stamp is not the current one, or it has expired. `serial` rises with each
-- change, and `data` is null for a pull request that is gone, so that a window can follow another process.
CREATE TABLE summaries (
    number INTEGER PRIMARY KEY,
    open INTEGER NOT NULL,
    stamp INTEGER NOT NULL,
    expires_at INTEGER,
    original INTEGER,
    serial INTEGER NOT NULL,
    data BLOB
);
CREATE INDEX summaries_by_state ON summaries (open, stamp);
CREATE INDEX summaries_by_serial ON summaries (serial);
CREATE INDEX summaries_by_expiry ON summaries (expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX summaries_by_original ON summaries (original) WHERE original IS NOT NULL;
