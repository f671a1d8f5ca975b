import { execFileSync } from 'node:child_process';
import { callOver } from '../support/browser-host.ts';
import { madeUpWord, percentile } from './measure.ts';
import { seedSchool } from './school.ts';

// A pupil is slower still. At this pace the run takes in the first automatic backup.
const PAUSE_MS = 5;

/** The back end's resident size, while the school's largest bank is played. */
export async function benchMemory({ folder, report, start }) {
  if (process.platform === 'win32') return;
  await seedSchool(folder);
  const { address, child } = await start();
  const call = async (name, args = {}) => (await callOver(address, name, args)).value;
  const megabytes = () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1000;
  const bankId = (await call('banks.list')).find(({ title }) => title === 'large').id;
  const { runKey } = await call('quiz.start', { bankId, playerId: 1 });
  const readings = [];
  for (let turn = 1; turn <= 6000; turn += 1) {
    if (!(await call('quiz.answer', { runKey, turn: turn - 1, typed: madeUpWord() })))
      throw new Error('Not marked');
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    if (turn % 20 === 0) readings.push(megabytes());
  }
  // Medians, because a backup raises it for a second.
  const thousands = [0, 1, 2, 3, 4, 5].map((n) => percentile(readings.slice(50 * n, 50 * n + 50), 0.5));
  report(
    `Back end memory, by thousands of answers (${thousands.map(Math.round).join(', ')})`,
    Math.max(...thousands),
    'MB',
    150,
  );
  report('Its growth over the last 5,000 answers', thousands[5] - thousands[1], 'MB', 10);
  report('Its peak, during an automatic backup', Math.max(...readings), 'MB', 150);
}
