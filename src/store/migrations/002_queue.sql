-- The columns are those of queue::Record. Every index that lists rows leads with the state or has it second,
-- so that no number of closed rows slows a question about open ones.
CREATE TABLE queue (
  sequence INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  place INTEGER NOT NULL,  -- Where it sorts in a list.
  state TEXT NOT NULL,
  source TEXT NOT NULL,
  destination TEXT NOT NULL,
  team TEXT NOT NULL,
  other_team TEXT,  -- The source's, if that differs.
  subject TEXT,
  priority TEXT NOT NULL,
  tier TEXT,
  tags TEXT NOT NULL,
  created INTEGER NOT NULL,
  updated INTEGER NOT NULL,
  moved INTEGER NOT NULL,
  revision INTEGER NOT NULL,
  spell INTEGER NOT NULL,
  claimed INTEGER,
  deadline INTEGER,
  expires INTEGER,
  blocked_on TEXT,
  remind_at INTEGER,
  reminded INTEGER,
  closure_reason TEXT,
  closure_target TEXT,
  dangling INTEGER NOT NULL,
  chain INTEGER NOT NULL,
  handed_off_from TEXT,
  handed_off_to TEXT,
  evidence TEXT,
  target_repo TEXT,
  summary TEXT NOT NULL,
  body_bytes INTEGER NOT NULL,
  body_start TEXT NOT NULL,
  handoff_note TEXT,
  blocked_note TEXT,
  continuation TEXT,
  resolution TEXT
) STRICT;
CREATE INDEX queue_by_state ON queue (state, place);
CREATE INDEX queue_by_team ON queue (team, state, place);
CREATE INDEX queue_by_other_team ON queue (other_team, state, place) WHERE other_team IS NOT NULL;
CREATE INDEX queue_by_destination ON queue (destination, state, place);
CREATE INDEX queue_by_source ON queue (source, state, place);
CREATE INDEX queue_by_blocked_on ON queue (blocked_on, state, place) WHERE blocked_on IS NOT NULL;
CREATE INDEX queue_by_chain ON queue (chain);
CREATE INDEX queue_reminders ON queue (remind_at) WHERE remind_at IS NOT NULL;
CREATE INDEX queue_dangling ON queue (closure_target) WHERE dangling;
CREATE UNIQUE INDEX queue_open_subjects ON queue (subject)
  WHERE subject IS NOT NULL AND state IN ('pending', 'in-progress', 'blocked');

-- Only the bodies that are longer than `body_start`.
CREATE TABLE long_bodies (row INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT;

CREATE TABLE transitions (
  id INTEGER PRIMARY KEY,
  row INTEGER NOT NULL,
  at INTEGER NOT NULL,
  verb TEXT NOT NULL,
  state TEXT NOT NULL,
  actor TEXT NOT NULL,
  target TEXT,
  closure_reason TEXT,
  closure_target TEXT,
  note TEXT NOT NULL
) STRICT;
CREATE INDEX transitions_by_row ON transitions (row);
CREATE INDEX transitions_by_actor ON transitions (actor);

-- What the sweep last reported about a stuck row: queue::Report.
CREATE TABLE sweep_reports (
  row INTEGER PRIMARY KEY,
  kind TEXT NOT NULL,
  revision INTEGER NOT NULL,
  spell INTEGER NOT NULL,
  rung INTEGER NOT NULL,
  lapsed INTEGER NOT NULL
) STRICT;
