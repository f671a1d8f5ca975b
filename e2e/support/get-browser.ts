import { spawnSync } from 'node:child_process';
import { findBrowser } from './find-browser.ts';

const run = (command: string) => spawnSync(command, { shell: true, stdio: 'inherit', timeout: 10 * 60_000 });

// For root, apt comes first: it also brings the system libraries that Playwright's download lacks.
if (!findBrowser() && process.getuid?.() === 0) {
  run('apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium');
}
if (!findBrowser()) run('npx playwright install chromium --no-shell');
if (!findBrowser()) {
  console.error(
    'The journeys need Chrome, Edge or Chromium. Install one, or run: npx playwright install chromium',
  );
  process.exit(1);
}
