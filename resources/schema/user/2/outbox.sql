-- Whose write it is. Empty until that is known.
ALTER TABLE outbox ADD COLUMN login TEXT NOT NULL DEFAULT '';
-- For a verdict, what the pull request held when it was passed.
ALTER TABLE outbox ADD COLUMN seen TEXT;
-- Attempts that GitHub neither took nor refused.
ALTER TABLE outbox ADD COLUMN failures INTEGER NOT NULL DEFAULT 0;
