-- A key by room would make every commit rewrite its room's page of the index. So new commits are appended with no
-- such key, and indexed a few seconds later, many to a page. No stored row is read or moved here.
ALTER TABLE commits RENAME TO keyed_commits;

CREATE TABLE appended_commits (
    id            INTEGER PRIMARY KEY,
    room          TEXT   NOT NULL,
    position      BIGINT NOT NULL,
    started_round BIGINT NOT NULL,
    format        BIGINT NOT NULL,
    body          TEXT   NOT NULL
);
CREATE INDEX appended_commits_by_round ON appended_commits (room, started_round) WHERE started_round > 0;

CREATE TABLE commit_index (
    room     TEXT   NOT NULL,
    position BIGINT NOT NULL,
    id       BIGINT NOT NULL,
    PRIMARY KEY (room, position)
) WITHOUT ROWID;

CREATE TRIGGER delete_indexed_commit AFTER DELETE ON commit_index
BEGIN
    DELETE FROM appended_commits WHERE id = old.id;
END;

-- Every appended commit up to this one is in the index. Later ones may be.
CREATE TABLE index_progress (id BIGINT NOT NULL);
INSERT INTO index_progress (id) VALUES (0);

-- The whole journal, as PostgreSQL has it. Each query of it searches all the commits past the index's progress.
CREATE VIEW commits AS
    SELECT room, position, started_round, format, body FROM keyed_commits
    UNION ALL
    SELECT entry.room, entry.position, started_round, format, body
    FROM commit_index entry CROSS JOIN appended_commits USING (id) WHERE entry.id <= (SELECT id FROM index_progress)
    UNION ALL
    SELECT room, position, started_round, format, body FROM appended_commits WHERE id > (SELECT id FROM index_progress);
