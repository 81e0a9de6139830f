CREATE TABLE decisions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  team TEXT NOT NULL,
  repository TEXT NOT NULL,
  actor TEXT NOT NULL,
  at INTEGER NOT NULL,
  text TEXT NOT NULL,
  row TEXT NOT NULL
) STRICT;
CREATE INDEX decisions_by_team ON decisions (team, repository);

-- Tokens, by the minute in which they were used. They outlive their seat.
CREATE TABLE usage (
  minute INTEGER NOT NULL,
  seat TEXT NOT NULL,
  task TEXT NOT NULL,
  model TEXT NOT NULL,
  team TEXT NOT NULL,
  input INTEGER NOT NULL,
  cached INTEGER NOT NULL,
  output INTEGER NOT NULL,
  PRIMARY KEY (minute, seat, task, model)
) STRICT, WITHOUT ROWID;

-- How far each of a conversation's files has been counted.
CREATE TABLE tallies (conversation TEXT PRIMARY KEY, record TEXT NOT NULL) STRICT;

CREATE TABLE team_holds (team TEXT PRIMARY KEY, record TEXT NOT NULL) STRICT;

-- The newest that each seat has written.
CREATE TABLE handover_notes (seat TEXT PRIMARY KEY, note TEXT NOT NULL) STRICT;

CREATE INDEX messages_urgent ON messages (seat, sequence) WHERE kind = 'urgent' AND state IN ('waiting', 'sent');
