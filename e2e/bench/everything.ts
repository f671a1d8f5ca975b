import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { api } from '../../src-main/api.ts';
import { presets } from '../../src-main/word-flash/setups.ts';
import { callOver, command } from '../support/browser-host.ts';
import { madeUpWord, seed, timeToPaint } from './measure.ts';
import { seedSchool } from './school.ts';
import { seedGames } from './statistics.ts';

/** These wait on a password hash, a whole file or database, or a dialog, so they are not held to 100 ms. */
const notEveryday =
  /^(class\.(create|join|signIn|unlock)|teacher\.|data\.(backUp|restore)|files\.(pick|save|print)|app\.finish)/;

/** Makes every everyday call, in an order in which a day might. */
async function spendADay(call, folder) {
  const player = await call('players.pick', { name: madeUpWord() });
  const [largest] = (await call('banks.list')).toSorted((a, b) => b.size - a.size);
  const mine = { bankId: largest.id, playerId: 1 };
  const plain =
    'app.preferences app.takeFileToOpen players.list class.status class.assignments class.signOut class.stayAwake class.lock';
  const more =
    'data.backups data.damage data.startAfresh hotSeat.resume hotSeat.records wordFlash.choices banks.loadProgress';
  for (const name of `${plain} ${more}`.split(' ')) await call(name);
  await call('app.chooseLanguage', { language: 'en' });
  await call('app.chooseTextSize', { percent: 100 });
  await call('players.get', { playerId: player.id });
  await call('players.update', {
    id: player.id,
    name: player.name,
    gender: 'another',
    age: 12,
    groupLabel: 'A',
  });
  await call('files.complete', { typed: 'l' });
  await call('banks.entries', { bankId: largest.id, offset: largest.size - 1, limit: 250 });
  await call('quiz.scores', mine);
  await call('quiz.tags', { bankId: largest.id });
  await call('study.due', { playerId: 1 });
  await call('study.setTestDay', { ...mine, day: null });
  await call('study.progress', mine);
  const flips = await call('study.start', { ...mine, flipsAll: true });
  await call('study.rate', { runKey: flips.runKey, turn: 0, knewIt: true });
  await call('study.undo', { runKey: flips.runKey, turn: 1 });
  await call('quiz.stop', { runKey: flips.runKey });
  await call('study.paper', { ...mine, bankId: 1, count: 20, hasChoices: true });
  const { runKey } = await call('quiz.start', mine);
  await new Promise((resolve) => setTimeout(resolve, 1000));
  await call('quiz.hint', { runKey, turn: 0 });
  await call('quiz.answer', { runKey, turn: 0, typed: madeUpWord() });
  await call('quiz.stop', { runKey });

  const { gameId, words } = await call('wordFlash.start', {
    playerId: player.id,
    listId: 1,
    settings: presets.classic,
  });
  await call('wordFlash.finish', { gameId, entries: words.slice(10), shownMs: words.map(() => 3000) });
  const selection = {
    source: 'here',
    filter: { setupId: 1, youngest: null, oldest: null, from: null, until: null },
  };
  for (const name of ['report', 'serialPositions']) await call(`statistics.${name}`, selection);
  await call('statistics.compareGroups', { ...selection, by: 'gender', a: 'another', b: 'unsaid' });
  await call('statistics.compareSetups', { ...selection, a: 1, b: 2 });
  await call('statistics.progress', { ...selection, playerId: player.id });
  await call('statistics.exportCsv', { ...selection, table: 'players' });
  await call('statistics.exportScores', { setupId: 1, source: 'here' });

  const terms = {
    points: 10,
    longest: 40,
    lookSeconds: 3,
    rehearseSeconds: 5,
    extraLookSeconds: 30,
    extraRehearseSeconds: 10,
  };
  const seat = await call('hotSeat.start', { names: [player.name, madeUpWord()], terms });
  await call('hotSeat.move', { gameId: seat.gameId, moveCount: 0, move: { kind: 'next', text: '' } });
  await call('hotSeat.suggest', { language: 'en', difficulty: 'hard', longest: 40 });
  await call('hotSeat.discard', { gameId: seat.gameId });

  await call('banks.expectFile');
  await new Promise((resolve) => setTimeout(resolve, 1000));
  const file = (name, line) => {
    writeFileSync(join(folder, name), Array.from({ length: 200 }, line).join('\n'));
    return { path: join(folder, name) };
  };
  const source = file('list.csv', () => `${madeUpWord()},${madeUpWord()}`);
  await call('banks.preview', { source, options: {} });
  const { bank } = await call('banks.loadFile', { source });
  await call('banks.loadByName', { name: 'list.csv' });
  await call('wordFlash.loadList', { source: file('words.txt', madeUpWord) });
  await call('wordFlash.listFromBank', { bankId: bank.id, side: 'prompts', title: 'list' });
  await call('statistics.importScores', { source: file('scores.txt', () => `7 ${madeUpWord()} F 2`) });
  await call('banks.exportLosses', { bankId: bank.id });
  await call('banks.export', { bankId: bank.id, format: 'csv' });
  await call('banks.cancelLoad');
  await call('banks.setMarking', { bankId: bank.id, marking: 'exact' });
  const target = { bankId: bank.id, copyTitle: 'copy' };
  await call('editor.search', { bankId: largest.id, text: 'ka' });
  await call('editor.rows', { bankId: largest.id, positions: [0, 1, 2] });
  await call('editor.type', { ...target, positions: [0], column: 1, text: 'new' });
  const { undo } = await call('editor.paste', {
    ...target,
    positions: [],
    column: 0,
    text: 'a\tb\n'.repeat(100),
  });
  await call('editor.changeRows', { ...target, changes: undo });
  await call('editor.warnings', { bankId: bank.id });
  await call('editor.swapSides', target);
  await call('editor.describe', {
    ...target,
    title: 'list',
    questionLine: '',
    language: null,
    marking: 'spelling',
  });
  await call('banks.create', { title: 'new' });
  await call('banks.delete', { bankId: (await call('banks.copy', { bankId: bank.id, title: 'copy' })).id });
  await call('players.delete', { playerId: player.id });
}

const slowest = (times, count = 3) => [...times].sort((a, b) => b[1] - a[1]).slice(0, count);
const named = (times) =>
  slowest(times)
    .map(([name, ms]) => `${name} ${Math.round(ms)}`)
    .join(', ');

async function timeCalls(address, folder) {
  const times = new Map();
  await spendADay(async (name, args = {}) => {
    const startedAt = performance.now();
    const outcome = await callOver(address, name, args);
    if (!outcome.ok) throw new Error(`${name}: ${JSON.stringify(outcome.failure)}`);
    times.set(name, Math.max(times.get(name) ?? 0, performance.now() - startedAt));
    return outcome.value;
  }, folder);
  const missing = Object.keys(api).filter((name) => !times.has(name) && !notEveryday.test(name));
  if (missing.length > 0) throw new Error(`Not timed: ${missing.join(', ')}`);
  return times;
}

/** Each screen, and what shows that its data is there. */
const screens = {
  'Question Master': 'main [aria-pressed]',
  Study: 'main [aria-pressed]',
  'Word Flash': 'main form',
  Statistics: 'main figure',
  'Hot Seat': 'main form',
  Class: 'main form',
  Banks: 'main tbody tr',
  Players: 'main tbody tr',
  Settings: 'main select',
  Home: 'main a',
};

async function timeScreens(page, address, slowdown) {
  await page.goto('about:blank');
  await page.goto(address);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const times = new Map();
  for (const [name, selector] of Object.entries(screens)) {
    await page.waitForTimeout(700);
    const link = page.getByRole('link', { name, exact: true });
    times.set(
      name,
      await timeToPaint(
        page,
        () => link.click(),
        `[data-activity="${(await link.getAttribute('href')).slice(2)}"] > ${selector}`,
      ),
    );
  }
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return times;
}

async function measureMemory({ address, child }, report) {
  const megabytes = () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1000;
  const { runKey } = (await callOver(address, 'quiz.start', { bankId: 1, playerId: 1 })).value;
  const readings = [];
  for (let turn = 0; turn < 6000; turn += 1) {
    await callOver(address, 'quiz.answer', { runKey, turn, typed: madeUpWord() });
    if (turn % 1000 === 999) readings.push(megabytes());
  }
  report('Back end memory while answering, highest', Math.max(...readings), 'MB', 150);
  report('Its growth over 5,000 answers, after the first 1,000', readings.at(-1) - readings[0], 'MB', 10);
}

export async function benchEverything({ folder, page, report, start }) {
  const small = join(folder, 'small');
  mkdirSync(small);
  await seedSchool(folder);
  await seed(folder, (context) =>
    seedGames(
      context,
      Array.from({ length: 1000 }, (_, n) => n + 2),
      10_000,
    ),
  );

  for (const [size, where] of Object.entries({ small, school: folder })) {
    const startedAt = performance.now();
    const { address, child } = await start(where);
    report(`${size} data: the command starts the app`, performance.now() - startedAt, 'ms', 1000);
    const calls = await timeCalls(address, where);
    report(`${size} data: slowest of ${calls.size} calls (${named(calls)})`, slowest(calls)[0][1], 'ms', 100);
    for (const slowdown of size === 'small' ? [1] : [1, 4]) {
      const times = await timeScreens(page, address, slowdown);
      report(
        `${size} data: slowest screen, browser slowed ${slowdown}x (${named(times)})`,
        slowest(times)[0][1],
        'ms',
        100 * slowdown,
      );
    }
    await page.goto('about:blank');
    child.kill();
  }
  const startedAt = performance.now();
  execFileSync(process.execPath, [command, 'inspect', join(folder, 'list.csv')]);
  report('inspect on 200 rows, start-up included', performance.now() - startedAt, 'ms', 1000);
  if (process.platform !== 'win32') await measureMemory(await start(), report);
}
