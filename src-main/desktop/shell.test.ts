// Runs the built main and preload bundles under a stand-in. It is not a run in Electron.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { registerHooks } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../e2e/support/backend.ts';
import { locations } from '../locations.ts';
import { CALL_CHANNEL } from './bridge.ts';
import { ElectronStandIn } from './test-double/electron-stand-in.ts';

let launches = 0;
registerHooks({
  resolve(specifier, context, next) {
    if (specifier !== 'electron') return next(specifier, context);
    const names = 'app, protocol, ipcMain, dialog, nativeTheme, Menu, BrowserWindow';
    const source = `export const { ${names} } = globalThis.electronStandIn; // ${launches}`;
    return { url: `data:text/javascript,${encodeURIComponent(source)}`, shortCircuit: true };
  },
});

async function launch({ folder = scratchFolder(), args = [], beforeReady = () => {}, hasLock = true } = {}) {
  const electron = (globalThis.electronStandIn = Object.assign(new ElectronStandIn(), { hasLock }));
  process.argv = ['electron', '--no-sandbox', locations.packageRoot, `--data-dir=${folder}`, ...args];
  // As in Electron, `ready` waits for the entry module to finish.
  await import(`${pathToFileURL(join(locations.packageRoot, 'out', 'desktop.js'))}?${++launches}`);
  beforeReady(electron);
  electron.becomeReady();
  await vi.waitUntil(() => electron.bridge || electron.exitCode !== null, { timeout: 10_000 });
  onTestFinished(() => electron.app.quit());
  const call = async (name, callArgs = {}) => (await electron.bridge.send({ name, args: callArgs })).value;
  return { electron, folder, call };
}

test('the page is served to a sandboxed window, under a strict policy', async () => {
  const { electron } = await launch();
  expect(electron.errorBoxes).toEqual([]);
  expect(electron.windowOptions.webPreferences).toMatchObject({ sandbox: true, contextIsolation: true });
  const page = await electron.fetch(electron.mainFrame.url);
  expect(page.headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';/);
  const script = /<script[^>]* src="([^"]+)"/.exec(await page.text())[1];
  const reply = await electron.fetch(new URL(script, electron.mainFrame.url).href);
  expect(reply.headers.get('content-type')).toContain('text/javascript');
});

test('a call reaches SQLite and comes back', async () => {
  const { call, folder } = await launch();
  expect(await call('players.pick', { name: 'Pupil A' })).toMatchObject({ name: 'Pupil A' });
  const db = new Sqlite(join(folder, 'recall-lab.sqlite'));
  expect(db.prepare('SELECT name FROM players').pluck().all()).toContain('Pupil A');
  db.close();
});

test("the file dialog's choice is loaded", async () => {
  const { electron, call, folder } = await launch();
  expect(await call('files.pick')).toBeNull();
  electron.chosenPath = join(folder, 'young.txt');
  writeFileSync(electron.chosenPath, 'young\nwhat is a young\ncat\nkitten\n');
  const { bank } = await call('banks.loadFile', { source: { path: await call('files.pick') } });
  expect(bank).toMatchObject({ title: 'young', size: 1 });
});

test('a file is saved where the dialog says, and nowhere when it is cancelled', async () => {
  const { electron, call, folder } = await launch();
  const file = { name: 'scores.txt', bytes: new TextEncoder().encode('-1') };
  expect(await call('files.save', file)).toBe(false);
  electron.chosenPath = join(folder, 'saved.txt');
  expect(await call('files.save', file)).toBe(true);
  expect(readFileSync(electron.chosenPath, 'utf8')).toBe('-1');
});

test('a foreign sender, a path outside the app, navigation and permissions are refused', async () => {
  const { electron } = await launch();
  const message = { name: 'players.list', args: {} };
  for (const frame of [null, { url: electron.mainFrame.url }]) {
    await expect(electron.invoke(frame, CALL_CHANNEL, message)).rejects.toThrow('Refused');
  }
  for (const url of [
    'app://recall-lab/..%2F..%2Fpackage.json',
    'app://other/index.html',
    'app://recall-lab/%',
  ]) {
    expect((await electron.fetch(url)).status).toBe(404);
  }
  const navigation = { url: 'https://school.example/', preventDefault: vi.fn() };
  electron.webContents.emit('will-navigate', navigation);
  expect(navigation.preventDefault).toHaveBeenCalled();
  expect(electron.settings.get('setWindowOpenHandler')[0]()).toEqual({ action: 'deny' });
  expect(electron.settings.get('setPermissionCheckHandler')[0](null, 'media')).toBe(false);
  expect(electron.settings.get('setSpellCheckerLanguages')).toEqual([[]]);
  electron.mainFrame.url = 'app://other/';
  await expect(electron.bridge.send(message)).rejects.toThrow('Refused');
});

test('a document reaches the page from the command line, macOS, a second instance and the menu', async () => {
  const path = join(scratchFolder(), 'my quiz.txt');
  expect(await (await launch({ args: [pathToFileURL(path).href] })).call('app.takeFileToOpen')).toBe(path);

  const beforeReady = ({ app }) => app.emit('open-file', { preventDefault() {} }, path);
  const { electron, call } = await launch({ beforeReady });
  expect([await call('app.takeFileToOpen'), await call('app.takeFileToOpen')]).toEqual([path, null]);

  const taken = [];
  electron.bridge.onFileOpened(async () => taken.push(await call('app.takeFileToOpen')));
  electron.app.emit('second-instance', {}, [], '', { file: path });
  await expect.poll(() => taken).toEqual([path]);
  electron.chosenPath = `${path}.chosen`;
  electron.menu.find(({ label }) => label === 'File').submenu[0].click();
  await expect.poll(() => taken).toEqual([path, electron.chosenPath]);
});

test('closing the window warns of results that are not handed in, and otherwise quits', async () => {
  const { electron, folder } = await launch();
  const db = new Sqlite(join(folder, 'recall-lab.sqlite'));
  db.exec("INSERT INTO sign_ins (player_id, file_name, changes) VALUES (1, 'a', 2)");
  electron.window.emit('close', { preventDefault() {} });
  await expect.poll(() => electron.settings.get('showMessageBox')?.[1].message).toMatch(/^2 results/);
  expect(electron.exitCode).toBeNull();
  db.exec('DELETE FROM sign_ins').close();
  electron.window.emit('close', { preventDefault() {} });
  await expect.poll(() => electron.exitCode).toBe(0);
});

test('a second instance quits without opening the database', async () => {
  const { electron, folder } = await launch({ hasLock: false });
  expect([electron.exitCode, existsSync(join(folder, 'recall-lab.sqlite'))]).toEqual([0, false]);
});

test('a failure at start-up is shown', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'recall-lab.sqlite'));
  expect((await launch({ folder })).electron.errorBoxes).toEqual([expect.stringContaining(folder)]);
});
