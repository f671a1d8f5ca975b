export const study = `
-- Kept for speed: each row follows from one player's answers to one question. Days are counted from 1970.
CREATE TABLE cards (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  bank_id INTEGER NOT NULL REFERENCES banks ON DELETE CASCADE,
  question_uuid TEXT NOT NULL,
  direction TEXT NOT NULL,
  first_day INTEGER NOT NULL,
  last_day INTEGER NOT NULL,
  due_day INTEGER NOT NULL,
  stability REAL NOT NULL,
  misses INTEGER NOT NULL,
  is_missed INTEGER NOT NULL, -- on the last day on which it was answered
  PRIMARY KEY (player_id, bank_id, question_uuid, direction)
) STRICT, WITHOUT ROWID;

CREATE TABLE test_days (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  bank_id INTEGER NOT NULL REFERENCES banks ON DELETE CASCADE,
  day INTEGER NOT NULL,
  PRIMARY KEY (player_id, bank_id)
) STRICT;
`;
