-- What a record was fetched with, so that it is fetched again when the queries ask for more.
ALTER TABLE pulls ADD COLUMN version TEXT NOT NULL DEFAULT '1';
