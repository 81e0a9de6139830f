-- One row: the transition up to which the person has been told of what needs them.
CREATE TABLE announced (transition INTEGER NOT NULL) STRICT;
INSERT INTO announced SELECT coalesce(max(id), 0) FROM transitions;
