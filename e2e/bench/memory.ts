import { execFileSync } from 'node:child_process';
import { callOver } from '../support/browser-host.ts';
import { madeUpWord } from './measure.ts';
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
    if (turn % 1000 === 0) readings.push(megabytes());
  }
  const rounded = readings.map(Math.round).join(', ');
  report(`Back end memory, highest (after each 1,000 answers: ${rounded})`, Math.max(...readings), 'MB', 150);
  report('Its growth over 5,000 answers, after the first 1,000', readings.at(-1) - readings[0], 'MB', 10);
}
