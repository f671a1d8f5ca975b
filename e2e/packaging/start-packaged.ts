// Starts the packaged program given as the argument, and uses its page, SQLite and the worker once.
import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium, expect } from '@playwright/test';

const patiently = { timeout: 60_000 };
const folder = mkdtempSync(join(tmpdir(), 'recall-lab-'));
const log = join(folder, 'recall-lab-errors.log');

// Playwright's own launcher needs --inspect, which a fuse turns off.
const app = spawn(resolve(process.argv[2]), [`--data-dir=${folder}`, '--remote-debugging-port=0'], {
  stdio: ['ignore', 'inherit', 'pipe'],
});
let printed = '';
app.stderr.on('data', (text) => (printed += text));
const address = () => /ws:\/\/\S+(?=\s)/.exec(printed)?.[0];

try {
  await expect.poll(address, patiently).toBeDefined();
  const [context] = (await chromium.connectOverCDP(address())).contexts();
  await expect.poll(() => context.pages().length, patiently).toBe(1);
  const [page] = context.pages();
  await expect(page.getByRole('link', { name: 'Question Master' }).first()).toBeVisible(patiently);
  const exported = await page.evaluate(() =>
    window.recallLab.send({ name: 'banks.export', args: { bankId: 2, format: 'xlsx' } }),
  );
  expect(exported).toMatchObject({ ok: true });
  expect(existsSync(log)).toBe(false);
} finally {
  console.log(printed, existsSync(log) ? readFileSync(log, 'utf8') : '');
  app.kill('SIGKILL');
}
