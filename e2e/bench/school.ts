import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadFile } from '../../src-main/banks/load.ts';
import { findOrAddPlayer } from '../../src-main/players/players.ts';
import { rebuildCards } from '../../src-main/study/cards.ts';
import { madeUpWord, seed } from './measure.ts';

/** A 100,000-question bank, and 1,000,000 answers to it by 200 players over a year. Returns its answers by name. */
export async function seedSchool(folder) {
  const pairs = new Map(Array.from({ length: 100_000 }, (_, n) => [`${madeUpWord()} ${n}`, madeUpWord()]));
  const path = join(folder, 'large.txt');
  writeFileSync(path, ['large', 'say', ...[...pairs].flat()].join('\n'));
  await seed(folder, async (context) => {
    const { db } = context;
    const { bank } = await loadFile(context, { path });
    const firstQuestion = db
      .prepare('SELECT min(id) FROM questions WHERE edition_id = ?')
      .pluck()
      .get(bank.editionId);
    db.pragma('cache_size = -400000');
    db.transaction(() => {
      for (let n = 0; n < 200; n += 1) findOrAddPlayer(db, `Player ${n}`);
      db.exec(`
        WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 19999)
        INSERT INTO runs (uuid, time, sequence, player_id, bank_id, activity, is_ranked, question_line, marking)
        SELECT hex(randomblob(18)), (unixepoch() - (20000 - i) * 1500) * 1000, i * 51, 1 + i % 200, ${bank.id},
          'quiz', 1, 'say', 'spelling' FROM n;
        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 50)
        INSERT INTO answers (uuid, time, sequence, run_id, player_id, pass, question_id, direction, form, helped, typed, verdict)
        SELECT hex(randomblob(18)), time + i * 5000, sequence + i, id, player_id, 0,
          ${firstQuestion} + abs(random()) % 1500 + player_id * 400, 'forward', 'asked', 0, 'typed',
          iif(random() % 4, 'right', 'wrong') FROM runs CROSS JOIN n;
        UPDATE fact_counter SET last = 2000000;`);
      // The guest, who plays in the benchmarks.
      rebuildCards(db, 1);
    })();
  });
  return pairs;
}
