-- Keeps commands from costing more with a team's size, or with the history.

CREATE INDEX events_by_team ON events (team);
CREATE INDEX plans_by_team ON plans (team);
CREATE INDEX queue_closed_by_time ON queue (moved) WHERE state NOT IN ('pending', 'in-progress', 'blocked');

-- A team's record holds all of its seats, which is too much to parse for each new row.
CREATE TABLE team_repositories (team TEXT PRIMARY KEY, repository TEXT NOT NULL) STRICT, WITHOUT ROWID;
INSERT INTO team_repositories SELECT name, coalesce(json_extract(record, '$.repository'), '') FROM teams;
CREATE TRIGGER note_repository AFTER INSERT ON teams BEGIN
  INSERT INTO team_repositories VALUES (new.name, coalesce(json_extract(new.record, '$.repository'), ''));
END;
CREATE TRIGGER follow_repository AFTER UPDATE ON teams BEGIN
  UPDATE team_repositories SET repository = coalesce(json_extract(new.record, '$.repository'), '')
  WHERE team = new.name;
END;
CREATE TRIGGER forget_repository AFTER DELETE ON teams BEGIN
  DELETE FROM team_repositories WHERE team = old.name;
END;

DROP TRIGGER log_row_repositories;
CREATE TRIGGER log_row_repositories AFTER INSERT ON queue BEGIN
  INSERT INTO row_repositories VALUES (new.sequence,
    coalesce((SELECT repository FROM team_repositories WHERE team = new.team), ''),
    coalesce((SELECT repository FROM team_repositories WHERE team = new.other_team), ''));
END;

DROP VIEW seat_conversations;
CREATE VIEW seat_conversations AS
SELECT address AS seat,
  coalesce(repository, '') AS repository,
  coalesce(CASE WHEN address GLOB 'task-*' THEN
    (SELECT json_extract(value, '$.task') FROM teams, json_each(teams.record, '$.team.seats')
      WHERE name = team
      AND printf('%s-%s@%s', json_extract(value, '$.pod'), json_extract(value, '$.member'), name) = address)
    END, '') AS task,
  json_extract(seats.record, '$.conversation.id') AS conversation,
  json_extract(seats.record, '$.conversation.runtime') AS runtime,
  json_extract(seats.record, '$.conversation.config') AS config
FROM seats LEFT JOIN team_repositories ON team = substr(address, instr(address, '@') + 1)
WHERE json_extract(seats.record, '$.conversation.hasHistory');

-- `usage`, summed over all time.
CREATE TABLE usage_totals (
  seat TEXT NOT NULL,
  task TEXT NOT NULL,
  model TEXT NOT NULL,
  team TEXT NOT NULL,
  input INTEGER NOT NULL,
  cached INTEGER NOT NULL,
  output INTEGER NOT NULL,
  PRIMARY KEY (seat, task, model)
) STRICT, WITHOUT ROWID;
INSERT INTO usage_totals
SELECT seat, task, model, team, sum(input), sum(cached), sum(output) FROM usage GROUP BY seat, task, model;
CREATE TRIGGER add_first_usage AFTER INSERT ON usage BEGIN
  INSERT INTO usage_totals VALUES (new.seat, new.task, new.model, new.team, new.input, new.cached, new.output)
  ON CONFLICT DO UPDATE SET input = input + new.input, cached = cached + new.cached, output = output + new.output;
END;
CREATE TRIGGER add_more_usage AFTER UPDATE ON usage BEGIN
  UPDATE usage_totals SET input = input + new.input - old.input, cached = cached + new.cached - old.cached,
    output = output + new.output - old.output
  WHERE seat = new.seat AND task = new.task AND model = new.model;
END;

-- Listing snapshots need not parse them.
CREATE TABLE snapshot_lines (snapshot TEXT PRIMARY KEY REFERENCES snapshots (id) ON DELETE CASCADE, line TEXT NOT NULL)
STRICT, WITHOUT ROWID;
INSERT INTO snapshot_lines SELECT id, json_extract(record, '$.line') FROM snapshots;
