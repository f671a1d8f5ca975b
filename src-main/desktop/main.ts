import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { app, dialog, ipcMain } from 'electron';
import { chooseLanguage, languages, type Messages } from '../../src-renderer/locales/languages.ts';
import { word } from '../../src-renderer/locales/word.ts';
import { countUnsent } from '../app-calls.ts';
import { openBackend } from '../backend.ts';
import { flags, launchOptions } from '../cli/options.ts';
import { describeError } from '../failure.ts';
import { pickFile } from '../files/calls.ts';
import { readSetting } from '../store/settings.ts';
import { CALL_CHANNEL, FILE_OPENED_CHANNEL } from './bridge.ts';
import { nativeDialogs, warnBeforeClosing } from './dialogs.ts';
import { installGuards, isFromOurPage } from './guards.ts';
import { installMenu } from './menu.ts';
import { APP_URL, registerScheme, serveScheme } from './scheme.ts';
import { bringToFront, createWindow } from './window.ts';

// Not strict, because Chromium's own switches arrive here too. Unpackaged, the app's folder comes first.
const { values, positionals } = parseArgs({ args: process.argv.slice(1), options: flags, strict: false });
const options = launchOptions(values, positionals[app.isPackaged ? 0 : 1]);

let waitingFile = options.fileToOpen;
let openFile = (path: string | null): void => void (waitingFile = path ?? waitingFile);

const messages = (chosen: string | null): Messages =>
  languages[chooseLanguage(chosen, app.getPreferredSystemLanguages())];

async function showApp(): Promise<void> {
  serveScheme();
  const window = createWindow();
  const host = { dialogs: nativeDialogs(window), quit: () => window.destroy() };
  const backend = await openBackend({ ...options, host });
  const { context } = backend;
  app.on('will-quit', () => backend.close());

  warnBeforeClosing(
    window,
    () => countUnsent(context),
    () => messages(readSetting(context.db, 'language')),
  );

  context.fileToOpen = waitingFile;
  openFile = (path) => {
    bringToFront(window);
    if (path === null) return;
    context.fileToOpen = path;
    window.webContents.send(FILE_OPENED_CHANNEL);
  };
  ipcMain.handle(CALL_CHANNEL, (event, message: unknown) => {
    if (!isFromOurPage(event, window)) throw new Error('Refused: the sender is not the Recall Lab page');
    return backend.answer(message);
  });
  installMenu(
    messages(readSetting(context.db, 'language')).frame,
    () => void pickFile(context).then(openFile),
  );
  await window.loadURL(APP_URL);
}

function reportAndExit(error: unknown): void {
  const text = word(messages(null).failures, describeError(error));
  dialog.showErrorBox('Recall Lab', `${text}\n\n${options.dataFolder}`);
  // The user has been told, so the launcher must not try the browser next.
  app.exit(0);
}

function prepare(): boolean {
  // The instance lock lives in userData, so each data folder gets a window of its own.
  const profile = join(options.dataFolder, 'electron');
  mkdirSync(profile, { recursive: true });
  app.setPath('userData', profile);
  app.setPath('sessionData', profile);
  if (!app.requestSingleInstanceLock({ file: options.fileToOpen })) return false;

  registerScheme();
  installGuards();
  app.on('second-instance', (_event, _argv, _folder, data) =>
    openFile((data as { file: string | null }).file),
  );
  app.on('open-file', (event, path) => {
    event.preventDefault();
    openFile(path);
  });
  return true;
}

// A top-level await on `ready` would hang: Electron waits for this module to finish first.
try {
  if (prepare()) app.whenReady().then(showApp).catch(reportAndExit);
  else app.quit();
} catch (error) {
  void app.whenReady().then(() => reportAndExit(error));
}
