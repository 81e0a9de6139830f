-- Causes that `announced` has passed, and that have yet to reach the person. `cause` is JSON.
CREATE TABLE untold (id INTEGER PRIMARY KEY, pile TEXT NOT NULL, cause TEXT NOT NULL) STRICT;
