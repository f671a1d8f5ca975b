export const hotSeat = `
CREATE TABLE hot_seat_games (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  uuid TEXT NOT NULL UNIQUE,
  time INTEGER NOT NULL,
  sequence INTEGER NOT NULL,
  first_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  second_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  points INTEGER NOT NULL,
  longest INTEGER NOT NULL,
  look_seconds INTEGER NOT NULL,
  rehearse_seconds INTEGER NOT NULL,
  extra_look_seconds INTEGER NOT NULL,
  extra_rehearse_seconds INTEGER NOT NULL,
  -- The rest is set when the game ends. It is kept for speed, and follows from the moves.
  is_over INTEGER NOT NULL DEFAULT 0,
  winner_id INTEGER, -- null for a draw
  first_longest INTEGER,
  second_longest INTEGER
) STRICT;

-- A game's state is its moves, played again.
CREATE TABLE hot_seat_moves (
  game_id INTEGER NOT NULL REFERENCES hot_seat_games ON DELETE CASCADE,
  number INTEGER NOT NULL,
  time INTEGER NOT NULL,
  kind TEXT NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (game_id, number)
) STRICT;
`;
