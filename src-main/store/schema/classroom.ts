export const classroom = `
-- One pupil's stay at this PC, and so one file in the class folder. Runs and word games point to theirs.
CREATE TABLE sign_ins (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  file_name TEXT NOT NULL UNIQUE,
  changes INTEGER NOT NULL DEFAULT 0,
  changes_sent INTEGER NOT NULL DEFAULT 0,
  bytes_sent INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX runs_of_sign_in ON runs (sign_in_id) WHERE sign_in_id IS NOT NULL;
CREATE INDEX word_games_of_sign_in ON word_games (sign_in_id) WHERE sign_in_id IS NOT NULL;

-- In the answer's own transaction, so that no crash can leave a result that is never handed in.
CREATE TRIGGER answer_to_hand_in AFTER INSERT ON answers BEGIN
  UPDATE sign_ins SET changes = changes + 1 WHERE id = (SELECT sign_in_id FROM runs WHERE id = new.run_id);
END;
CREATE TRIGGER word_game_to_hand_in AFTER UPDATE OF score ON word_games BEGIN
  UPDATE sign_ins SET changes = changes + 1 WHERE id = new.sign_in_id;
END;

-- Result files from other seats that this PC has already taken in.
CREATE TABLE merged_files (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  name TEXT NOT NULL,
  bytes INTEGER NOT NULL,
  PRIMARY KEY (player_id, name)
) STRICT, WITHOUT ROWID;
`;
