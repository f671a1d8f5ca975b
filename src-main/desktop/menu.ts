import { Menu, type MenuItemConstructorOptions } from 'electron';
import type { Messages } from '../../src-renderer/locales/languages.ts';

/** There is no reload and no developer tools: either would let a pupil peek. */
export function installMenu({ menu }: Messages['frame'], onOpen: () => void): void {
  const items = (...roles: (keyof typeof menu.roles)[]): MenuItemConstructorOptions[] =>
    roles.map((role) => ({ role, label: menu.roles[role] }));
  const open = { label: menu.open, accelerator: 'CmdOrCtrl+O', click: onOpen };
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(process.platform === 'darwin' ? [{ role: 'appMenu' } as const] : []),
      { label: menu.file, submenu: [open, ...items('quit')] },
      // On macOS the clipboard keys work only through these items.
      { label: menu.edit, submenu: items('undo', 'redo', 'cut', 'copy', 'paste', 'selectAll') },
      { label: menu.view, submenu: items('zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen') },
    ]),
  );
}
