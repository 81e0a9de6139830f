-- Times are milliseconds since 1970. A `record` is the JSON of the struct that owns the table.

CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

CREATE TABLE events (
  id INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  kind TEXT NOT NULL,
  team TEXT NOT NULL,
  subject TEXT NOT NULL,
  actor TEXT NOT NULL,
  detail TEXT NOT NULL
) STRICT;
CREATE INDEX events_by_time ON events (at);

-- What recent requests came to, so that one that is sent again takes effect once.
CREATE TABLE outcomes (request TEXT PRIMARY KEY, at INTEGER NOT NULL, outcome TEXT NOT NULL) STRICT;

CREATE TABLE teams (name TEXT PRIMARY KEY, record TEXT NOT NULL) STRICT;
CREATE TABLE seats (address TEXT PRIMARY KEY, record TEXT NOT NULL) STRICT;

CREATE TABLE snapshots (id TEXT PRIMARY KEY, team TEXT NOT NULL, at INTEGER NOT NULL, record TEXT NOT NULL) STRICT;
CREATE INDEX snapshots_by_team ON snapshots (team, at);

CREATE TABLE ledger (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  owner TEXT NOT NULL,
  record TEXT NOT NULL
) STRICT;
CREATE INDEX ledger_by_owner ON ledger (owner);

CREATE TABLE messages (
  sequence INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,
  seat TEXT NOT NULL,
  sender TEXT NOT NULL,
  audience TEXT NOT NULL,
  kind TEXT NOT NULL,
  about TEXT NOT NULL,
  state TEXT NOT NULL,
  created INTEGER NOT NULL,
  not_before INTEGER,
  changed INTEGER NOT NULL,
  route TEXT NOT NULL DEFAULT 'paste',
  attempts INTEGER NOT NULL DEFAULT 0,
  body TEXT NOT NULL
) STRICT;
CREATE INDEX messages_unsettled ON messages (seat, sequence) WHERE state IN ('waiting', 'sent', 'taken');
CREATE INDEX messages_about ON messages (about, sequence) WHERE about != '';
