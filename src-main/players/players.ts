import { randomUUID } from 'node:crypto';
import { Failure } from '../failure.ts';
import type { Database } from '../store/database.ts';
import { caselessKey, tidy } from '../text/normalise.ts';

export const GUEST_ID = 1;

export interface Player {
  id: number;
  name: string;
}

const byName = new Intl.Collator(undefined, { numeric: true });

/** Everyone but the guest. */
export function listPlayers(db: Database): Player[] {
  return db
    .prepare<[number], Player>('SELECT id, name FROM players WHERE id <> ?')
    .all(GUEST_ID)
    .sort((a, b) => byName.compare(a.name, b.name));
}

function checkName(typed: string): string {
  const name = tidy(typed);
  if (name === '') throw new Failure({ code: 'nameEmpty' });
  return name;
}

function findByName(db: Database, name: string): Player | undefined {
  const key = caselessKey(name);
  return listPlayers(db).find((player) => caselessKey(player.name) === key);
}

export function findOrAddPlayer(db: Database, typed: string): Player {
  const name = checkName(typed);
  const known = findByName(db, name);
  if (known) return known;
  const added = db.prepare('INSERT INTO players (uuid, name) VALUES (?, ?)').run(randomUUID(), name);
  return { id: Number(added.lastInsertRowid), name };
}

export function renamePlayer(db: Database, id: number, typed: string): void {
  const name = checkName(typed);
  const namesake = findByName(db, name);
  if (namesake && namesake.id !== id) throw new Failure({ code: 'nameTaken', name: namesake.name });
  const { changes } = db.prepare('UPDATE players SET name = ? WHERE id = ?').run(name, id);
  if (changes === 0) throw new Failure({ code: 'gone' });
}

export function deletePlayer(db: Database, id: number): void {
  db.prepare('DELETE FROM players WHERE id = ?').run(id);
}
