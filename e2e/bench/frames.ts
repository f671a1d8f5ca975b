/** An outside observer: counts the frames for which each text stands in `selector`. */
export function observeFrames(page, selector) {
  return page.evaluate((selector) => {
    const spells = (window.spells = []);
    const times = (window.frameTimes = []);
    requestAnimationFrame(function onFrame(time) {
      times.push(time);
      const text = document.querySelector(selector)?.textContent ?? '';
      if (spells.at(-1)?.text === text) spells.at(-1).frames += 1;
      else spells.push({ text, frames: 1 });
      if (window.spells === spells) requestAnimationFrame(onFrame);
    });
  }, selector);
}

/** By how many frames each text missed its time. */
export async function framesOff(page, ms) {
  const { spells, times } = await page.evaluate(() => ({ spells: window.spells, times: window.frameTimes }));
  const gaps = times
    .slice(1)
    .map((time, index) => time - times[index])
    .sort((a, b) => a - b);
  const expected = Math.round(ms / gaps[gaps.length >> 1]);
  return spells.filter(({ text }) => text !== '').map(({ frames }) => Math.abs(frames - expected));
}
