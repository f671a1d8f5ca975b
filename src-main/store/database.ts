import { randomUUID } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Failure } from '../failure.ts';
import { migrations } from './migrations.ts';

export type Database = Sqlite.Database;

export function openDatabase(folder: string): Database {
  mkdirSync(folder, { recursive: true });
  const db = new Sqlite(join(folder, 'recall-lab.sqlite'));
  try {
    // The default rollback journal stays: WAL fails on the network drives that hold school profiles.
    db.pragma('synchronous = FULL');
    db.pragma('secure_delete = ON');
    db.function('random_uuid', () => randomUUID());
    migrate(db, migrations);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

export function migrate(db: Database, steps: string[]): void {
  const version = (): number => db.pragma('user_version', { simple: true }) as number;
  if (version() > steps.length) throw new Failure({ code: 'databaseNewer' });
  if (version() === steps.length) return;
  transact(db, () => {
    for (const step of steps.slice(version())) db.exec(step);
    db.pragma(`user_version = ${steps.length}`);
  });
}

/** Takes the write lock first, so that a second host on the same folder waits rather than fails. */
export function transact<Result>(db: Database, action: () => Result): Result {
  return db.transaction(action).immediate();
}
