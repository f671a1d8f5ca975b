import { dialog, type BrowserWindow } from 'electron';
import type { Host } from '../call.ts';

export function nativeDialogs(window: BrowserWindow): Host['dialogs'] {
  return {
    async pickFile(folder) {
      const { filePaths } = await dialog.showOpenDialog(window, {
        defaultPath: folder,
        properties: ['openFile'],
      });
      return filePaths[0] ?? null;
    },
  };
}
