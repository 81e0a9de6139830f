-- A forgotten entry stays as an empty row, so that its key keeps it from being added again.
CREATE TABLE brain (
  id INTEGER PRIMARY KEY,
  repository TEXT NOT NULL,
  revision INTEGER NOT NULL,  -- Rises with each change to the repository's entries. The index follows it.
  key TEXT,
  kind TEXT NOT NULL,
  title TEXT NOT NULL,
  gist TEXT,  -- Of an answer's question.
  text TEXT NOT NULL,
  source TEXT NOT NULL,
  files TEXT NOT NULL,  -- From each path to its hash.
  superseded_by INTEGER,
  forgotten INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX brain_by_repository ON brain (repository);
CREATE INDEX brain_by_revision ON brain (repository, revision);
CREATE UNIQUE INDEX brain_by_key ON brain (repository, key) WHERE key IS NOT NULL;
CREATE INDEX brain_by_gist ON brain (repository, gist) WHERE gist IS NOT NULL;
CREATE INDEX brain_by_successor ON brain (superseded_by) WHERE superseded_by IS NOT NULL;

-- Every revision that there has been. An index that has read one which is not here was made from another
-- history, as when a copy of the database has been put back.
CREATE TABLE brain_revisions (
  revision INTEGER NOT NULL,
  entry INTEGER NOT NULL,
  PRIMARY KEY (revision, entry)
) STRICT, WITHOUT ROWID;
CREATE TRIGGER log_first_revision AFTER INSERT ON brain BEGIN
  INSERT INTO brain_revisions VALUES (new.revision, new.id);
END;
CREATE TRIGGER log_next_revision AFTER UPDATE ON brain WHEN new.revision != old.revision BEGIN
  INSERT INTO brain_revisions VALUES (new.revision, new.id);
END;

-- Those that a row's teams had when it was made, since a team's name may later go to another.
CREATE TABLE row_repositories (
  row INTEGER PRIMARY KEY,
  repository TEXT NOT NULL,
  other_repository TEXT NOT NULL
) STRICT;
CREATE TRIGGER log_row_repositories AFTER INSERT ON queue BEGIN
  INSERT INTO row_repositories VALUES (new.sequence,
    coalesce((SELECT json_extract(record, '$.repository') FROM teams WHERE name = new.team), ''),
    coalesce((SELECT json_extract(record, '$.repository') FROM teams WHERE name = new.other_team), ''));
END;

-- One row: the last decision that the brain has looked at.
CREATE TABLE brain_progress (decision INTEGER NOT NULL) STRICT;
INSERT INTO brain_progress VALUES (0);

-- Each time that a seat took up a conversation. Unlike the seat's record, this outlives the seat.
CREATE TABLE conversation_log (
  id INTEGER PRIMARY KEY,
  seat TEXT NOT NULL,
  repository TEXT NOT NULL,  -- Of its team, whose name may later go to another.
  task TEXT NOT NULL,
  conversation TEXT NOT NULL,
  runtime TEXT NOT NULL,
  config TEXT NOT NULL
) STRICT;

CREATE VIEW seat_conversations AS
SELECT address AS seat,
  coalesce(json_extract(teams.record, '$.repository'), '') AS repository,
  coalesce((SELECT json_extract(value, '$.task') FROM json_each(teams.record, '$.team.seats')
    WHERE printf('%s-%s@%s', json_extract(value, '$.pod'), json_extract(value, '$.member'), name) = address),
    '') AS task,
  json_extract(seats.record, '$.conversation.id') AS conversation,
  json_extract(seats.record, '$.conversation.runtime') AS runtime,
  json_extract(seats.record, '$.conversation.config') AS config
FROM seats LEFT JOIN teams ON name = substr(address, instr(address, '@') + 1)
WHERE json_extract(seats.record, '$.conversation.hasHistory');

-- By triggers, so that no way of saving a seat can miss the log.
CREATE TRIGGER log_first_conversation AFTER INSERT ON seats BEGIN
  INSERT INTO conversation_log SELECT NULL, * FROM seat_conversations WHERE seat = new.address;
END;
CREATE TRIGGER log_next_conversation AFTER UPDATE ON seats
WHEN json_extract(new.record, '$.conversation.id', '$.conversation.hasHistory')
  IS NOT json_extract(old.record, '$.conversation.id', '$.conversation.hasHistory')
BEGIN
  INSERT INTO conversation_log SELECT NULL, * FROM seat_conversations WHERE seat = new.address;
END;
INSERT INTO conversation_log SELECT NULL, * FROM seat_conversations;
