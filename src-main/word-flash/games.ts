import type { Context } from '../call.ts';
import { Failure, stillThere } from '../failure.ts';
import type { Database } from '../store/database.ts';
import { stampFact } from '../store/facts.ts';
import { drawWords, scoreRecall, type Recall } from './rules.ts';
import { findOrAddSetup, getSetup, type Settings } from './setups.ts';
import { wordsOf } from './word-lists.ts';

const RECENT_GAMES = 20;

type World = Pick<Context, 'db' | 'now' | 'random'>;

export interface DrawnGame {
  gameId: number;
  words: string[];
}

export interface ScoredGame {
  playerId: number;
  setupId: number;
  score: number;
  words: { word: string; isRecalled: boolean }[];
  intrusions: string[];
}

function recentWords(db: Database, playerId: number): string[] {
  const select = db.prepare<[number], string>(`
    SELECT word FROM (SELECT id, sequence FROM word_games WHERE player_id = ? ORDER BY sequence DESC LIMIT ${RECENT_GAMES})
    JOIN shown_words ON game_id = id ORDER BY sequence DESC`);
  return select.pluck().all(playerId);
}

export function startGame(
  { db, now, random }: World,
  playerId: number,
  listId: number,
  settings: Settings,
): DrawnGame {
  const list = wordsOf(db, listId);
  if (list.length < settings.count) {
    throw new Failure({ code: 'tooFewWords', available: list.length, needed: settings.count });
  }
  const words = drawWords(list, recentWords(db, playerId), settings.count, random);
  const insertGame = db.prepare(`
    INSERT INTO word_games (uuid, time, sequence, player_id, setup_id, sign_in_id)
    VALUES (:uuid, :time, :sequence, :playerId, :setupId, (SELECT sign_in_id FROM players WHERE id = :playerId))`);
  const setupId = findOrAddSetup(db, listId, settings);
  const gameId = Number(insertGame.run({ ...stampFact(db, now()), playerId, setupId }).lastInsertRowid);
  const insertWord = db.prepare('INSERT INTO shown_words (game_id, position, word) VALUES (?, ?, ?)');
  words.forEach((word, index) => insertWord.run(gameId, index + 1, word));
  return { gameId, words };
}

export function storeRecall(
  db: Database,
  gameId: number,
  { entered, order }: Recall,
  shownMs: (number | null)[],
): void {
  const updateShown = db.prepare(
    'UPDATE shown_words SET shown_ms = ?, recalled_position = ? WHERE game_id = ? AND position = ?',
  );
  shownMs.forEach((ms, index) =>
    updateShown.run(ms, order.indexOf(index + 1) + 1 || null, gameId, index + 1),
  );
  const insertEntered = db.prepare('INSERT INTO entered_words VALUES (?, ?, ?, ?)');
  entered.forEach(({ typed, shownPosition }, index) =>
    insertEntered.run(gameId, index + 1, typed, shownPosition),
  );
  const updateGame = db.prepare('UPDATE word_games SET score = ?, recall_order = ? WHERE id = ?');
  updateGame.run(order.length, JSON.stringify(order), gameId);
}

export function finishGame(db: Database, gameId: number, entries: string[], shownMs: number[]): ScoredGame {
  const selectUnscored = db.prepare<[number], Pick<ScoredGame, 'playerId' | 'setupId'>>(
    'SELECT player_id AS playerId, setup_id AS setupId FROM word_games WHERE id = ? AND score IS NULL',
  );
  const game = stillThere(selectUnscored.get(gameId));
  const selectShown = db.prepare<[number], string>(
    'SELECT word FROM shown_words WHERE game_id = ? ORDER BY position',
  );
  const shown = selectShown.pluck().all(gameId);
  const { entered, order } = scoreRecall(shown, entries, wordsOf(db, getSetup(db, game.setupId).listId));

  storeRecall(
    db,
    gameId,
    { entered, order },
    shown.map((_, index) => shownMs[index] ?? null),
  );
  return {
    ...game,
    score: order.length,
    words: shown.map((word, index) => ({ word, isRecalled: order.includes(index + 1) })),
    intrusions: [...new Set(entered.filter(({ shownPosition }) => !shownPosition).map(({ typed }) => typed))],
  };
}
