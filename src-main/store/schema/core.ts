export const core = `
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

CREATE TABLE fact_counter (last INTEGER NOT NULL) STRICT;
INSERT INTO fact_counter VALUES (0);

CREATE TABLE players (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  uuid TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  gender TEXT NOT NULL DEFAULT 'unsaid',
  age INTEGER,
  group_label TEXT NOT NULL DEFAULT '',
  is_pupil INTEGER NOT NULL DEFAULT 0, -- on the roster of this PC's class
  sign_in_id INTEGER -- a pupil's latest
) STRICT;
INSERT INTO players (id, uuid, name) VALUES (1, '00000000-0000-4000-8000-000000000001', '');

-- One version of a bank's contents. An edition that no bank points to is invisible, and is swept away.
CREATE TABLE editions (id INTEGER PRIMARY KEY AUTOINCREMENT) STRICT;

CREATE TABLE banks (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  uuid TEXT NOT NULL UNIQUE,
  edition_id INTEGER NOT NULL REFERENCES editions,
  title TEXT NOT NULL,
  question_line TEXT NOT NULL,
  language TEXT,
  marking TEXT NOT NULL,
  built_in INTEGER NOT NULL,
  file_name TEXT NOT NULL,
  path TEXT,
  size INTEGER NOT NULL,
  used_at INTEGER,
  class_version TEXT, -- set for a bank that the teacher handed out
  is_edited INTEGER NOT NULL DEFAULT 0 -- so that loading its file again asks before replacing the edits
) STRICT;

-- A row's wording never changes: an edit adds a row with the same uuid, and old answers keep the old row.
CREATE TABLE questions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  uuid TEXT NOT NULL,
  edition_id INTEGER REFERENCES editions,
  position INTEGER NOT NULL,
  kind TEXT NOT NULL,
  prompt TEXT NOT NULL,
  answers TEXT NOT NULL, -- a JSON list of accepted answers; the first is the one shown
  details TEXT -- JSON with whichever of choices, tolerance, explanation and tags it has
) STRICT;
CREATE INDEX questions_in_order ON questions (edition_id, position, kind);
CREATE INDEX questions_by_identity ON questions (uuid, edition_id);

CREATE TABLE runs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  uuid TEXT NOT NULL UNIQUE,
  time INTEGER NOT NULL,
  sequence INTEGER NOT NULL,
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  bank_id INTEGER NOT NULL REFERENCES banks ON DELETE CASCADE,
  sign_in_id INTEGER,
  activity TEXT NOT NULL,
  is_ranked INTEGER NOT NULL, -- the whole bank, forwards
  question_line TEXT NOT NULL,
  marking TEXT NOT NULL
) STRICT;
CREATE INDEX runs_of_player ON runs (player_id, bank_id, sequence);

CREATE TABLE answers (
  id INTEGER PRIMARY KEY,
  uuid TEXT NOT NULL UNIQUE,
  time INTEGER NOT NULL,
  sequence INTEGER NOT NULL,
  run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  player_id INTEGER NOT NULL,
  pass INTEGER NOT NULL,
  question_id INTEGER NOT NULL REFERENCES questions,
  direction TEXT NOT NULL,
  form TEXT NOT NULL,
  helped INTEGER NOT NULL,
  typed TEXT NOT NULL,
  verdict TEXT NOT NULL,
  mistaken_for TEXT
) STRICT;
CREATE INDEX answers_of_run ON answers (run_id);
CREATE INDEX answers_to_question ON answers (question_id, player_id);

-- Kept for speed: it equals the answers counted by run and pass.
CREATE TABLE pass_scores (
  run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  pass INTEGER NOT NULL,
  bank_id INTEGER NOT NULL,
  player_id INTEGER NOT NULL,
  correct INTEGER NOT NULL,
  wrong INTEGER NOT NULL,
  is_ranked INTEGER NOT NULL,
  UNIQUE (run_id, pass)
) STRICT;
CREATE INDEX best_passes ON pass_scores (bank_id, player_id, correct DESC, wrong) WHERE is_ranked;

CREATE TRIGGER score_answer AFTER INSERT ON answers BEGIN
  INSERT INTO pass_scores
  SELECT id, new.pass, bank_id, player_id, new.verdict = 'right', new.verdict <> 'right', is_ranked AND NOT new.helped
  FROM runs WHERE id = new.run_id AND activity = 'quiz'
  ON CONFLICT DO UPDATE SET correct = correct + excluded.correct, wrong = wrong + excluded.wrong,
    is_ranked = is_ranked AND excluded.is_ranked;
END;
`;
