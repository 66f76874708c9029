// The service worker.
import { expect } from '@playwright/test';
import { button, link, quickRun, test } from './support/fixtures.js';

async function visit(page, site) {
  await page.goto(site.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.goto('about:blank');
}

test('after one visit it works offline, on a finer clock', async ({ page, site }) => {
  await visit(page, site);
  site.close();
  await quickRun(page, site, 'comb');
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
  await expect(page.locator('[data-claim=comb-basic] .badge')).toHaveText(/holds|fails|too close/);
  await page.goto(`${site.url}#/manual/api`);
  await expect(page.locator('.manual h1')).toBeVisible();
  await link(page, 'Changelog').click();
  await expect(page.locator('.manual h1')).toHaveText('Changelog');
  await link(page, 'Licences').click();
  await expect(page.getByText(/chart\.js.*@noble\/curves/s)).toBeVisible();
});

test('the first reload, which the worker isolates, keeps the place on the page', async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`${site.url}#/explore/fields`);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await expect(page.locator('.found li').first()).toBeVisible();
  await page.mouse.wheel(0, 900);
  await expect.poll(() => page.evaluate(() => history.state?.scrolled)).toBe(900);
  await page.reload();
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(900);
});

test('the kept page opens when the host answers 503 or hangs', async ({ page, site }) => {
  await visit(page, site);
  for (const answer of [503, new Promise(() => undefined)]) {
    for (const path of site.files.keys()) site.files.set(path, answer);
    await page.goto(site.url);
    await expect(button(page, 'Run')).toBeVisible();
    await page.goto('about:blank');
  }
});

test('a new version shows at once, and replaces the old one offline when its tabs have closed', async ({
  page,
  site,
}) => {
  await visit(page, site);
  const edit = (path, from, to) => site.files.set(path, String(site.files.get(path)).replace(from, to));
  edit('', '<html lang="en"', '$& data-version="next"');
  edit('service-worker.js', /"version":"\w+"/, '"version":"next"');
  const version = page.locator('html[data-version=next]');
  const caches = () => page.evaluate(() => globalThis.caches.keys());

  await page.goto(site.url);
  await expect(version).toBeAttached();
  const isWaiting = async () => Boolean((await (await navigator.serviceWorker.ready).update()).waiting);
  await expect.poll(() => page.evaluate(isWaiting)).toBe(true);
  expect(await caches()).toHaveLength(2);

  // The browser hands over in its own time, and a tab opened before that keeps the old version. So watch from outside.
  const outside = new URL('/outside', site.url).href;
  await page.route(outside, (route) => route.fulfill({ contentType: 'text/html', body: '' }), { times: 1 });
  await page.goto(outside);
  await expect.poll(caches, { timeout: 60_000 }).toEqual([expect.stringMatching(/ next$/)]);

  site.close();
  await page.goto(site.url);
  await expect(version).toBeAttached();
  await expect(button(page, 'Run')).toBeVisible();
});
