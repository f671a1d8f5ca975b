import { app, type BrowserWindow, type IpcMainInvokeEvent } from 'electron';
import { isAppUrl } from './scheme.ts';

/** Runs before `ready`, so that no session or page exists unguarded. */
export function installGuards(): void {
  app.on('session-created', (session) => {
    // The spellchecker would download dictionaries, and give answers away.
    session.setSpellCheckerLanguages([]);
    session.setSpellCheckerEnabled(false);
    session.setPermissionRequestHandler((_contents, _permission, decide) => decide(false));
    session.setPermissionCheckHandler(() => false);
    session.webRequest.onBeforeRequest(
      { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'] },
      (_request, decide) => decide({ cancel: true }),
    );
  });
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
  });
}

export function isFromOurPage({ senderFrame }: IpcMainInvokeEvent, window: BrowserWindow): boolean {
  return senderFrame !== null && senderFrame === window.webContents.mainFrame && isAppUrl(senderFrame.url);
}
