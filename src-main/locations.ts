import { extname, join } from 'node:path';

const packageRoot = join(import.meta.dirname, '..');

export const locations = {
  packageRoot,
  resources: join(packageRoot, 'resources'),
  icon: join(packageRoot, 'resources', 'icons', 'icon.png'),
  renderer: join(packageRoot, 'out', 'renderer'),
  preload: join(packageRoot, 'out', 'preload', 'preload.cjs'),
  importWorker: join(import.meta.dirname, 'banks', `import-worker${extname(import.meta.filename)}`),
};
