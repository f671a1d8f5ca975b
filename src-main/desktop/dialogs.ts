import { extname } from 'node:path';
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
    printToPdf: () => window.webContents.printToPDF({ preferCSSPageSize: true, pageSize: 'A4' }),
    async pickSavePath(suggested) {
      const extension = extname(suggested).slice(1);
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: suggested,
        filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
        properties: ['showOverwriteConfirmation'],
      });
      return canceled ? null : filePath;
    },
  };
}
