// Reading the page: its first screen, its terms, its manual, and every view by keyboard and on a small screen.
import { expect } from '@playwright/test';
import { gzipSync } from 'node:zlib';
import { button, expectAccessible, expectNoSidewaysScroll, test } from './support/fixtures.js';

test.use({ serviceWorkers: 'block' });

const VIEWS = [
  ['', '.hero'],
  ['runs', '.run'],
  ['run/chromium', 'canvas'],
  ['run/chromium/smart?printed-curves=&open=smart-barrett', 'canvas'],
  ['run/chromium/glv?figures=field', '.figures'],
  ['compare/chromium/firefox/webkit?open=today', '.verdicts li'],
  ['explore/fields', '.entrants b'],
  ['explore/scalars', '#widths canvas'],
  ['explore/protocols', '.steps li'],
  ['library', '.kernels'],
  ['manual/api', '.manual table'],
];

async function inEveryView(page, site, check) {
  for (const [path, ready] of VIEWS) {
    await test.step(`#/${path}`, async () => {
      // Otherwise the last view's chart or table could pass for this one's.
      await page.goto('about:blank');
      await page.goto(`${site.url}#/${path}`);
      await expect(page.locator(ready).first()).toBeVisible();
      await check();
    });
  }
}

test('the first screen loads under 150 kB gzipped', async ({ page, site }) => {
  await page.goto(site.url, { waitUntil: 'networkidle' });
  await expect(button(page, 'Run')).toBeInViewport();
  expect(site.requests.filter(({ body }) => !body)).toEqual([]);
  expect(site.requests.reduce((total, { body }) => total + gzipSync(body).length, 0)).toBeLessThan(150_000);
});

test('a term opens and closes by keyboard', async ({ page, site }) => {
  await page.goto(`${site.url}#/run/chromium/smart`);
  await button(page, 'I/M').first().press('Enter');
  await expect(page.getByRole('dialog')).toContainText('one inversion');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(button(page, 'I/M').first()).toBeFocused();
});

test('a browser that is too old is told what the page needs', async ({ page, site }) => {
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.goto(site.url);
  await expect(page.getByText(/needs.*Firefox 115/)).toBeVisible();
  await expect(button(page, 'Run')).toHaveCount(0);
});

test('Back returns to the same place on the page', async ({ page, site }) => {
  await page.goto(`${site.url}#/run/chromium`);
  const far = page.locator('.from').last().getByRole('link');
  await far.click();
  await expect(page.getByRole('heading', { level: 1 })).toBeInViewport();
  await page.goBack();
  await expect(far).toBeInViewport();
});

test('the library’s sample can be copied, and its manual opens at a section', async ({ page, site, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`${site.url}#/library`);
  await expect(page.locator('#speed')).toContainText(/recorded run.*× as fast as noble/);
  await expect(page.getByRole('main')).toContainText('npm install');
  await button(page, 'Copy the sample').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^import .* from 'fieldcurve';\n/);
  await page.goto(`${site.url}#/manual/page?section=typing-a-field`);
  await expect(page.getByRole('heading', { name: 'Typing a field' })).toBeInViewport();
});

test('axe finds nothing serious in any view, light or dark', async ({ page, site }) => {
  const inBothThemes = async () => {
    await page.emulateMedia({ colorScheme: 'light' });
    await expectAccessible(page);
    await page.emulateMedia({ colorScheme: 'dark' });
    await expectAccessible(page, 'color-contrast');
  };
  await inEveryView(page, site, inBothThemes);
  await page.goto(`${site.url}#/comb`);
  await button(page, 'Thorough run').click();
  await inBothThemes();
});

test('every view fits 360 px, even with text half as large again', async ({ page, site, context }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const browser = await context.newCDPSession(page);
  await browser.send('Page.setFontSizes', { fontSizes: { standard: 24 } });
  await inEveryView(page, site, () => expectNoSidewaysScroll(page));
  expect(await page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe('24px');
});
