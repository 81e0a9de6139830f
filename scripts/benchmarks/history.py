"""A long past, written straight into the database: copies of what the product made, spread over a year."""
import sqlite3
import time
from contextlib import closing

from benchmarks.team import database, rig, running_stubs

YEAR = 365 * 86_400_000


def copy_rows(db: sqlite3.Connection, table: str, original: str, count: int, **changes: str) -> None:
    """In `changes`, n counts the copies from 1, and `address` is each seat in turn."""
    names = [column[1] for column in db.execute(f"PRAGMA table_info({table})")]
    values = ", ".join(changes.get(name, f'original."{name}"') for name in names)
    db.execute(f"""
        WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})
        INSERT INTO {table} SELECT {values} FROM (SELECT * FROM {table} WHERE {original} LIMIT 1) original
        CROSS JOIN numbers
        CROSS JOIN addresses ON addresses.rowid = 1 + n % (SELECT max(rowid) FROM addresses)""")


def stopped_database() -> sqlite3.Connection:
    seats = running_stubs()
    rig("config", "set", "history.kept", "400d")
    rig("daemon", "stop")
    db = sqlite3.connect(database())
    db.executescript("PRAGMA synchronous = OFF; PRAGMA cache_size = -1000000; "
                     "CREATE TEMP TABLE addresses (address TEXT, its_team TEXT)")
    db.executemany("INSERT INTO addresses VALUES (?, ?)", [(seat, seat.split("@")[1]) for seat in seats])
    return db


def restart(db: sqlite3.Connection) -> None:
    db.execute("UPDATE announced SET transition = (SELECT max(id) FROM transitions)")
    db.commit()
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    rig("daemon", "start")


def first_row(closed: bool) -> str:
    seat = next(iter(running_stubs()))
    body = "The parser takes a tab for one column. Make it eight, and add a test. " * 3
    row = str(rig("queue", "create", "--destination", seat, "--summary", "Fix tabs", "--body", body)["qitemId"])
    if closed:
        rig("queue", "claim", row, "--as", seat)
        rig("queue", "done", row, "--as", seat, "--note", "Done, with a test")
    return row


def copy_queue_rows(db: sqlite3.Connection, row: str, count: int, place: str, **changes: str) -> None:
    [(last,)] = db.execute("SELECT max(sequence) FROM queue")
    sequence = f"({last} + n)"
    copy_rows(db, "queue", f"id = '{row}'", count, **{
        "sequence": sequence, "chain": sequence, "id": f"printf('qitem-%09x', {sequence})",
        "place": place.format(sequence), "destination": "address", "team": "its_team", **changes})
    for (step,) in db.execute("SELECT transitions.id FROM transitions JOIN queue ON row = sequence "
                              "WHERE queue.id = ?", [row]).fetchall():
        copy_rows(db, "transitions", f"id = {step}", count, id="NULL", row=sequence)


def add_open_rows(count: int) -> None:
    """A tenth of them are the person's."""
    row = first_row(closed=False)
    with closing(stopped_database()) as db:
        copy_queue_rows(db, row, count, "place - sequence + {}", source="address",
                        destination="iif(n % 10 = 0, 'human', address)")
        restart(db)


def add_closed_rows(count: int, with_events: bool = False) -> None:
    """With events, each row also has three of those, a message, and a minute of a seat's tokens."""
    row = first_row(closed=True)
    when = f"({int(time.time() * 1000) - YEAR} + n * {YEAR // count})"
    with closing(stopped_database()) as db:
        copy_queue_rows(db, row, count, "place + sequence - {}", source="address", created=when, updated=when,
                        moved=when)
        if with_events:
            db.execute("UPDATE events SET id = id + ?", [10 * count])
            copy_rows(db, "events", "kind = 'queue.created'", 3 * count, id="n", team="its_team",
                      at=when.replace("n *", "n / 3 *"))
            copy_rows(db, "messages", "kind = 'wake'", count, sequence="NULL", id="printf('old-%x', n)",
                      seat="address", state="'settled'", about="printf('qitem-%09x', n)", created=when,
                      changed=when)
            db.execute("INSERT INTO usage VALUES (0, '', '', 'model', '', 2000, 90000, 500)")
            copy_rows(db, "usage", "minute = 0", count, minute=f"{when} / 60000 * 60000", seat="address",
                      team="its_team")
        restart(db)


def start_afresh() -> None:
    rig("destroy", "--yes")
