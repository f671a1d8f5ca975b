import type { Database } from './database.ts';

type SettingName = 'language' | 'lastFolder';

export function readSetting(db: Database, name: SettingName): string | null {
  return db.prepare<[string], string>('SELECT value FROM settings WHERE name = ?').pluck().get(name) ?? null;
}

export function writeSetting(db: Database, name: SettingName, value: string): void {
  db.prepare('INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)').run(name, value);
}
