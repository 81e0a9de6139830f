-- The command behind an approval's row. `approver` is the process that is running it.
CREATE TABLE approvals (row TEXT PRIMARY KEY, record TEXT NOT NULL, approver TEXT) STRICT;

CREATE TABLE grants (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  folder TEXT NOT NULL,
  command TEXT NOT NULL,
  UNIQUE (folder, command)
) STRICT;

-- What a person has said yes to in a team file, as digests.
CREATE TABLE accepted (source TEXT NOT NULL, power TEXT NOT NULL, PRIMARY KEY (source, power)) STRICT, WITHOUT ROWID;
