import type { Sqlite } from './sqlite.ts'

/** Step n brings a database from format n to format n + 1. A released step never changes. */
export const migrations: readonly string[] = [
  `CREATE TABLE campaigns (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    played_at INTEGER NOT NULL,
    deleted_at INTEGER
  ) STRICT;

  CREATE TABLE entities (
    position INTEGER PRIMARY KEY,
    campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    key TEXT NOT NULL,
    json TEXT NOT NULL,
    UNIQUE (campaign, key)
  ) STRICT;

  CREATE TABLE amendments (
    campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    position INTEGER NOT NULL,
    keys TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (campaign, position)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE entries (
    campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    id TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (campaign, seq)
  ) STRICT;
  CREATE INDEX entries_by_id ON entries (campaign, id);

  CREATE TABLE receipts (
    campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    receipt TEXT NOT NULL,
    PRIMARY KEY (campaign, receipt)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE tokens (
    position INTEGER PRIMARY KEY,
    hash TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL,
    campaign TEXT REFERENCES campaigns ON DELETE CASCADE,
    seat TEXT
  ) STRICT;
  CREATE INDEX tokens_by_holder ON tokens (campaign, seat);

  CREATE TABLE preferences (
    key TEXT PRIMARY KEY,
    json TEXT NOT NULL
  ) STRICT;`,

  // No table changes, but campaigns now have versions, which the first release would not heed: it must refuse the file.
  'SELECT 1',

  `CREATE TABLE pictures (
    campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    hash TEXT NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (campaign, hash)
  ) STRICT;`,
]

/** 0 for a new database. */
export function formatOf(sqlite: Sqlite): number {
  return sqlite.all<{ user_version: number }>('PRAGMA user_version')[0]?.user_version ?? 0
}

export function migrate(sqlite: Sqlite, steps: readonly string[]): void {
  sqlite.transaction(() => {
    for (const step of steps.slice(formatOf(sqlite))) sqlite.script(step)
    sqlite.script(`PRAGMA user_version = ${steps.length}`)
  })
}
