export const wordFlash = `
CREATE TABLE word_lists (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  uuid TEXT NOT NULL UNIQUE,
  title TEXT NOT NULL,
  language TEXT, -- set for the built-in lists only
  size INTEGER NOT NULL,
  words TEXT NOT NULL -- one a line
) STRICT;

-- Games are pooled only within one setup.
CREATE TABLE word_setups (
  id INTEGER PRIMARY KEY,
  list_id INTEGER NOT NULL REFERENCES word_lists,
  count INTEGER NOT NULL,
  word_ms INTEGER NOT NULL,
  gap_ms INTEGER NOT NULL,
  recall_seconds INTEGER NOT NULL,
  delay_seconds INTEGER NOT NULL,
  UNIQUE (list_id, count, word_ms, gap_ms, recall_seconds, delay_seconds)
) STRICT;

-- Stored when its words are drawn, so that they count as seen. A game that was left never gets a score.
CREATE TABLE word_games (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  uuid TEXT NOT NULL UNIQUE,
  time INTEGER NOT NULL,
  sequence INTEGER NOT NULL,
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  setup_id INTEGER NOT NULL REFERENCES word_setups,
  sign_in_id INTEGER,
  -- Both are kept for speed, and follow from shown_words.
  score INTEGER,
  recall_order TEXT -- a JSON list of the shown positions recalled, in the order recalled
) STRICT;
CREATE INDEX word_games_of_player ON word_games (player_id, sequence);
CREATE INDEX latest_word_games ON word_games (setup_id, sequence, player_id) WHERE score IS NOT NULL;
CREATE INDEX scored_word_games ON word_games (setup_id, player_id, sequence, time, score, recall_order)
  WHERE score IS NOT NULL;

CREATE TABLE shown_words (
  game_id INTEGER NOT NULL REFERENCES word_games ON DELETE CASCADE,
  position INTEGER NOT NULL,
  word TEXT NOT NULL,
  shown_ms REAL,
  recalled_position INTEGER,
  PRIMARY KEY (game_id, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE entered_words (
  game_id INTEGER NOT NULL REFERENCES word_games ON DELETE CASCADE,
  position INTEGER NOT NULL,
  typed TEXT NOT NULL,
  shown_position INTEGER, -- null for an intrusion
  PRIMARY KEY (game_id, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE imported_scores (
  uuid TEXT NOT NULL UNIQUE,
  time INTEGER NOT NULL,
  sequence INTEGER NOT NULL,
  player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
  score INTEGER NOT NULL,
  attempts INTEGER NOT NULL
) STRICT;

-- Every record of a score file that was imported or exported, so that it is known when it comes again.
CREATE TABLE known_score_records (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  record TEXT NOT NULL,
  PRIMARY KEY (player_id, record)
) STRICT, WITHOUT ROWID;
`;
