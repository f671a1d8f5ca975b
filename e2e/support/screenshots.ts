import type { Page } from '@playwright/test';

const switchLanguage = (page: Page) =>
  page.evaluate(() => document.querySelector<HTMLElement>('header button[lang]')?.click());
const scaleText = (page: Page, scale: number) =>
  page.evaluate((value) => document.documentElement.style.setProperty('--text-scale', String(value)), scale);

/** The screen as it is, with text at 200%, and in the other language on a projector. */
export async function takeScreenshots(page: Page, path: string) {
  const size = page.viewportSize();
  await page.screenshot({ path: `${path}.png` });
  if (path.endsWith('light')) {
    await scaleText(page, 2);
    await page.evaluate(() =>
      (document.querySelector('main :focus') ?? document.querySelector('main')).scrollIntoView({
        block: 'nearest',
      }),
    );
    await page.screenshot({ path: `${path}-large-text.png` });
    await scaleText(page, 1);
  } else {
    await switchLanguage(page);
    await page.setViewportSize({ width: 1920, height: 1080 });
    await page.screenshot({ path: `${path}-projector.png` });
    await page.setViewportSize(size);
    await switchLanguage(page);
  }
}

/** The parts of the screen that would have to be scrolled sideways. */
export async function cutOffAtLargestText(page: Page) {
  await scaleText(page, 2);
  const wide = await page.evaluate(() =>
    [...document.querySelectorAll('html, main, dialog')]
      .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
      .map(({ localName, scrollWidth }) => `${localName}: ${scrollWidth} px`),
  );
  await scaleText(page, 1);
  return wide;
}
