import { extname, join } from 'node:path';

const packageRoot = join(import.meta.dirname, '..');

const script = (name: string): string => join(import.meta.dirname, name + extname(import.meta.filename));

export const locations = {
  packageRoot,
  resources: join(packageRoot, 'resources'),
  icon: join(packageRoot, 'resources', 'icons', 'icon.png'),
  renderer: join(packageRoot, 'out', 'renderer'),
  preload: join(packageRoot, 'out', 'preload', 'preload.cjs'),
  importWorker: script('banks/import-worker'),
  checkWorker: script('store/check-worker'),
};
