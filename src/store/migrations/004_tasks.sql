-- Each task and each plan is also the queue's row of that id. `record` is task::Job, or api::PlanView.
CREATE TABLE tasks (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  team TEXT NOT NULL,
  plan TEXT,
  live INTEGER NOT NULL,  -- It is open, or has yet to be cleared away.
  updated INTEGER NOT NULL,
  record TEXT NOT NULL
) STRICT;
CREATE INDEX tasks_live ON tasks (number) WHERE live;
CREATE INDEX tasks_by_plan ON tasks (plan) WHERE plan IS NOT NULL;
CREATE INDEX tasks_by_team ON tasks (team);
CREATE INDEX tasks_by_time ON tasks (updated);

CREATE TABLE reviews (row TEXT PRIMARY KEY, task TEXT NOT NULL) STRICT, WITHOUT ROWID;

CREATE TABLE plans (id TEXT NOT NULL UNIQUE, team TEXT NOT NULL, open INTEGER NOT NULL, record TEXT NOT NULL) STRICT;
CREATE INDEX plans_open ON plans (id) WHERE open;
