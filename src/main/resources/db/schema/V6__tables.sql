-- TEXT, BIGINT and keys made by the application mean the same in SQLite and PostgreSQL.

CREATE TABLE rooms (
    code       TEXT PRIMARY KEY,
    -- In uptime. 0 once the room has expired and is being deleted.
    visited_at BIGINT NOT NULL,
    listed     BIGINT NOT NULL,
    -- the last commit that the snapshot includes
    position   BIGINT NOT NULL,
    format     BIGINT NOT NULL,
    snapshot   TEXT   NOT NULL,
    -- 1 for a club or a room that has had a list, which is kept longer than others
    long_lived BIGINT NOT NULL,
    -- in lower case, for the operator's search; empty without one
    title      TEXT   NOT NULL
);
CREATE INDEX rooms_by_visit ON rooms (visited_at);
CREATE INDEX rooms_by_kind_and_visit ON rooms (long_lived, visited_at, code);

-- The primary key is what orders a room: of two nodes that append at one position, one is refused.
CREATE TABLE commits (
    room          TEXT   NOT NULL,
    position      BIGINT NOT NULL,
    -- the number of the round that this commit starts, or 0
    started_round BIGINT NOT NULL,
    format        BIGINT NOT NULL,
    body          TEXT   NOT NULL,
    PRIMARY KEY (room, position)
);
CREATE INDEX commits_by_round ON commits (room, started_round) WHERE started_round > 0;

-- Finds a guest's rooms.
CREATE TABLE memberships (
    guest     TEXT   NOT NULL,
    room      TEXT   NOT NULL,
    joined_at BIGINT NOT NULL,
    -- the saved list and class from which this guest made the room, or null
    list_id   TEXT,
    class_id  TEXT,
    PRIMARY KEY (guest, room)
);
CREATE INDEX memberships_by_room ON memberships (room);

-- Guests whose tokens count only from this generation on. Nodes read new rows in the order of their positions.
CREATE TABLE sign_outs (
    position      BIGINT PRIMARY KEY,
    guest         TEXT   NOT NULL,
    generation    BIGINT NOT NULL,
    -- in uptime, while a deleted guest's data is being erased; otherwise 0
    erasing_since BIGINT NOT NULL
);
CREATE INDEX sign_outs_by_guest ON sign_outs (guest);
CREATE INDEX sign_outs_unfinished ON sign_outs (erasing_since) WHERE erasing_since > 0;

CREATE TABLE transfer_links (
    hash       TEXT PRIMARY KEY,
    guest      TEXT   NOT NULL,
    generation BIGINT NOT NULL,
    made_at    BIGINT NOT NULL
);

CREATE TABLE recovery_codes (
    guest      TEXT PRIMARY KEY,
    hash       TEXT   NOT NULL UNIQUE,
    since      BIGINT NOT NULL,
    -- a replacement and when it takes over, or null and 0
    next_hash  TEXT UNIQUE,
    next_since BIGINT NOT NULL
);
CREATE INDEX recovery_codes_waiting ON recovery_codes (next_since) WHERE next_since > 0;
-- A guest's one play of each daily puzzle. The DailyPlay record explains most columns.
CREATE TABLE daily_plays (
    guest     TEXT   NOT NULL,
    series    TEXT   NOT NULL,
    date      TEXT   NOT NULL,
    room      TEXT   NOT NULL,
    round     BIGINT NOT NULL,
    board     TEXT,
    moves     BIGINT NOT NULL,
    -- the tries that solved it, -1 if it was failed, or 0
    result    BIGINT NOT NULL,
    closes_at BIGINT NOT NULL,
    -- in uptime
    noted_at  BIGINT NOT NULL,
    PRIMARY KEY (guest, series, date)
);
CREATE INDEX daily_plays_by_result ON daily_plays (series, date, result);
CREATE INDEX daily_plays_by_age ON daily_plays (noted_at);

-- Each guest's saved word lists and classes.
CREATE TABLE library (
    guest    TEXT   NOT NULL,
    -- 'list' or 'class'
    kind     TEXT   NOT NULL,
    id       TEXT   NOT NULL,
    saved_at BIGINT NOT NULL,
    -- in uptime
    used_at  BIGINT NOT NULL,
    bytes    BIGINT NOT NULL,
    -- JSON: what a listing shows, and the whole
    summary  TEXT   NOT NULL,
    body     TEXT   NOT NULL,
    PRIMARY KEY (guest, kind, id)
);
CREATE INDEX library_by_use ON library (used_at);

-- What each running node last said of itself, on a server with an admin key.
CREATE TABLE nodes (
    id           TEXT PRIMARY KEY,
    seen_at      BIGINT NOT NULL,
    people       BIGINT NOT NULL,
    memory_used  BIGINT NOT NULL,
    memory_limit BIGINT NOT NULL
);

-- The most people and rooms at once, in each quarter of an hour of the last day.
CREATE TABLE usage_peaks (
    at     BIGINT PRIMARY KEY,
    people BIGINT NOT NULL,
    rooms  BIGINT NOT NULL
);

CREATE TABLE facts (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO facts (name, value) VALUES ('format', '${format}');

-- The last heartbeat, in one row. The Heartbeat and Timeline records explain the columns.
CREATE TABLE pulse (
    alive_at BIGINT NOT NULL,
    breaks   BIGINT NOT NULL,
    stepped  BIGINT NOT NULL,
    downtime BIGINT NOT NULL,
    up_at    BIGINT NOT NULL,
    leader   TEXT   NOT NULL,
    led_at   BIGINT NOT NULL
);
INSERT INTO pulse VALUES (0, 0, 0, 0, 0, '', 0);
