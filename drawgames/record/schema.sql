CREATE TABLE classes (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE
);

-- The only table that holds pupils' names. `place` is NULL for a pupil who is off the class list.
-- `deleted` numbers the nameless seats that deleted pupils leave.
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes,
    name TEXT NOT NULL,
    place INTEGER,
    deleted INTEGER
);

-- `id` is that of an entry which was merged into `pupil_id`. Old events still hold it.
CREATE TABLE merges (
    id INTEGER PRIMARY KEY,
    pupil_id INTEGER NOT NULL REFERENCES pupils
);

CREATE TABLE lessons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    utc REAL NOT NULL
);

-- `clock` is the playing time at the last tick, so that a game comes back with its time left.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    lesson_id INTEGER NOT NULL REFERENCES lessons,
    class_id INTEGER NOT NULL REFERENCES classes,
    table_number INTEGER NOT NULL,
    kind TEXT NOT NULL,
    utc REAL NOT NULL,
    clock REAL NOT NULL DEFAULT 0,
    finished INTEGER NOT NULL DEFAULT 0
);

-- A game that is resumed on another day is played in more than one lesson. `games.lesson_id` is the first.
CREATE TABLE lesson_games (
    lesson_id INTEGER NOT NULL REFERENCES lessons,
    game_id INTEGER NOT NULL REFERENCES games,
    first_utc REAL NOT NULL,
    last_utc REAL NOT NULL,
    PRIMARY KEY (game_id, lesson_id)
);

CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games,
    utc REAL NOT NULL,
    at REAL NOT NULL,
    command_id TEXT,
    body TEXT NOT NULL
);
CREATE INDEX events_by_game ON events (game_id);

-- `marks` is as packed_ink.py writes it. A drawing has many rows while it is drawn, and then one.
CREATE TABLE ink (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games,
    turn INTEGER NOT NULL,
    marks TEXT NOT NULL
);
CREATE INDEX ink_by_turn ON ink (game_id, turn);

-- What the set-up screens remember.
CREATE TABLE preferences (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
