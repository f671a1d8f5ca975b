import { join } from 'node:path';
import { openBackend } from '../../src-main/backend.ts';

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** New on every run, so that nothing is tuned to them. */
export const madeUpWord = () =>
  Array.from({ length: 3 + Math.floor(Math.random() * 3) }, () =>
    ['bcdfgklmnprstvz', 'aaeeiioouué']
      .map((letters) => letters[Math.floor(Math.random() * letters.length)])
      .join(''),
  ).join('');

/** Fills the data folder before the app is started on it. */
export async function seed(folder, fill) {
  const options = { dataFolder: join(folder, 'data'), startFolder: folder, fileToOpen: null };
  const backend = await openBackend({ ...options, host: { quit() {} } });
  await fill(backend.context);
  backend.close();
}

/** Milliseconds from the input event of `act` to the end of the frame that first shows `text` in `selector`. */
export async function timeToPaint(page, act, selector, text = '') {
  await page.evaluate(
    ([selector, text]) => {
      let start;
      for (const type of ['keydown', 'click', 'input']) {
        addEventListener(type, (event) => (start ??= event.timeStamp), { capture: true, once: true });
      }
      const isShown = () =>
        [...document.querySelectorAll(selector)].some((node) => new RegExp(text).test(node.textContent));
      window.painted = new Promise((resolve) => {
        const onFrame = () => {
          if (start === undefined || !isShown()) return requestAnimationFrame(onFrame);
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - start);
          port2.postMessage(null);
        };
        requestAnimationFrame(onFrame);
      });
    },
    [selector, text],
  );
  await act();
  return page.evaluate(() => window.painted);
}

export async function timeEnter(page, typed, selector, text = '') {
  await page.keyboard.insertText(typed);
  return timeToPaint(page, () => page.keyboard.press('Enter'), selector, text);
}
