import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { gzipSync } from 'node:zlib';
import { ROOT } from './support/build.js';
import { button, expectAccessible, expectDrawn, link, test } from './support/fixtures.js';

const recorded = readFileSync(join(ROOT, 'web/recorded/chromium.json'), 'utf8');
const file = (name, text) => ({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
const announcement = (page) => page.locator('#announcement');

test.describe('without the service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('the first screen loads under 150 kB gzipped', async ({ page, site }) => {
    await page.goto(site.url, { waitUntil: 'networkidle' });
    await expect(button(page, 'Run')).toBeInViewport();
    expect(site.requests.filter(({ body }) => !body)).toEqual([]);
    expect(site.requests.reduce((total, { body }) => total + gzipSync(body).length, 0)).toBeLessThan(150_000);
  });

  test('an experiment that cannot load says so, and leaves the earlier results', async ({ page, site, context }) => {
    await page.goto(`${site.url}#/comb`);
    await button(page, 'Quick run').click();
    await expect(announcement(page)).toHaveText('Run complete', { timeout: 30_000 });
    await context.route('**/peers/**', (route) => route.abort());
    await link(page, 'Other libraries').click();
    await button(page, 'Quick run').click();
    await expect(page.getByRole('alert')).toContainText('could not be fetched');
    await link(page, 'Summary').click();
    await expect(page.locator('[data-claim=comb-basic] .badge')).toHaveText(/holds|fails|too close/);
  });
});

test('after one visit it works offline, on a finer clock', async ({ page, site }) => {
  await page.goto(site.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  site.close();
  await page.goto('about:blank');
  await page.goto(`${site.url}#/glv`);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
  await button(page, 'Quick run').click();
  await expect(announcement(page)).toHaveText('Run complete', { timeout: 30_000 });
  await expect(page.locator('.badge:not(.none)')).toHaveCount(4);
  await expectDrawn(page.locator('canvas').first());
});

test('a run starts and stops by keyboard, and waits while the tab is hidden', async ({ page, site }) => {
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  const done = () => page.getByRole('progressbar').evaluate(({ value }) => value);

  await page.goto(`${site.url}#/glv`);
  await button(page, 'Thorough run').press('Enter');
  await expect(button(page, 'Stop')).toBeFocused();
  await expect(page.locator('td .value').first()).toBeVisible();
  await setHidden(true);
  await page.waitForTimeout(1500);
  const paused = await done();
  await page.waitForTimeout(700);
  expect(await done()).toBe(paused);
  await setHidden(false);
  await expect.poll(done).not.toBe(paused);

  await page.keyboard.press('Enter');
  await expect(announcement(page)).toHaveText('Run stopped');
  await expect(page.getByRole('main')).toContainText(/stopped early.*disturbed rounds? did not count/);
});

test('a bad file or link gets a clear message and loses no run', async ({ page, site }) => {
  await page.goto(`${site.url}#/runs`);
  const chooser = page.getByLabel('Import a run');
  await chooser.setInputFiles([
    file('good.json', recorded),
    file('again.json', recorded),
    file('cut.json', recorded.slice(0, 5000)),
    file('foreign.json', '{"name": "something"}'),
    file('newer.json', recorded.replace('"format": 1', '"format": 2')),
    file('huge.json', recorded.padEnd(5 * 2 ** 20 + 1)),
  ]);
  await expect(page.getByRole('alert')).toHaveText([
    /cut.json.*damaged/,
    /not a fieldcurve run/,
    /newer/,
    /limit is 5 MB/,
  ]);
  await expect(page.getByText('again.json is already here')).toBeVisible();

  const imported = page.locator('[data-origin=file]');
  await button(imported, 'Share link').click();
  await page.goto((await page.getByLabel('Link to this run').inputValue()).slice(0, -40));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await link(page, 'Runs').click();
  await page.reload();
  await expect(page.locator('.run:not([data-origin=recorded])')).toHaveCount(1);

  await button(imported, 'Rename').click();
  await page.getByLabel('Name of the device').fill('my laptop');
  await page.keyboard.press('Enter');
  await expect(imported.getByRole('heading')).toContainText('on my laptop');
  await button(imported, 'Delete').click();
  await button(imported, 'Yes, delete').click();
  await expect(page.getByText('None yet')).toBeVisible();
});

test('names from a file stay text', async ({ page, site }) => {
  const name = '<b id="bold">Zoë</b> & "co"';
  const result = {
    experiment: 'smart',
    table: name,
    row: name,
    column: 'constructor',
    value: 2,
    low: 1,
    high: 3,
    unit: 'ns',
    remark: name,
  };
  const run = {
    format: 1,
    device: { engine: name, simd: true },
    results: [result],
    claims: [{ id: 'smart-fios', verdict: 'holds', evidence: name }],
  };
  await page.goto(`${site.url}#/runs`);
  await page.getByLabel('Import a run').setInputFiles(file('run.json', JSON.stringify(run)));
  await button(page.locator('[data-origin=file]'), 'Open').click();
  await link(page, 'Four fields').click();
  await expect(page.getByRole('rowheader', { name })).toBeVisible();
  await expect(page.locator('[data-claim=smart-fios]')).toContainText(name);
  await expect(page.locator('#bold')).toHaveCount(0);
});

test('the explorers say what is wrong with bad input', async ({ page, site }) => {
  await page.goto(`${site.url}#/explore`);
  for (const [typed, message] of [
    ['2^255 - 18', /prime/],
    ['x^8 + x^4 + 1', /reducible/],
    ['2^1279 - 1', /640/],
    ['9^9^9', /too large/],
  ]) {
    await page.getByLabel('Prime or binary polynomial').fill(typed);
    await button(page, 'Time it').click();
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await page.getByLabel('To, in bits').fill('100');
  await button(page, 'Find').click();
  await expect(page.locator('#oef-search').getByRole('alert')).toBeVisible();
  await link(page, 'Scalars').click();
  await page.getByLabel('Scalar k').fill('0');
  await expect(page.getByRole('alert')).toContainText('at least 1');
});

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing serious in the ${colorScheme} theme`, async ({ page, site }) => {
    await page.emulateMedia({ colorScheme });
    const check = async (path, ready) => {
      await page.goto(`${site.url}#/${path}`);
      await expect(page.locator(ready).first()).toBeVisible();
      await expectAccessible(page);
    };
    await check('', '.hero');
    await check('runs', '.run');
    await button(page, 'Open').first().click();
    await check('', '.scorecard');
    await check('glv', '.sheet');
    await check('compare/chromium/firefox', '.verdicts');
    await check('explore/fields', '.found li');
    await check('explore/scalars', '.digits');
    await check('explore/protocols', '.steps li');
    await page.goto(`${site.url}#/comb`);
    await button(page, 'Thorough run').click();
    await check('comb', '.run-bar');
  });
}

test('npm start serves the page, on loopback only', async ({ browser }) => {
  const server = spawn('npm', ['start'], { cwd: ROOT, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    let printed = '';
    server.stdout.on('data', (chunk) => (printed += stripVTControlCharacters(String(chunk))));
    await expect.poll(() => printed, { timeout: 90_000 }).toContain('npm start -- --host');
    expect(printed.match(/http:\S+/g)).toEqual([expect.stringMatching(/^http:\/\/localhost:\d+\/$/)]);
    const page = await browser.newPage();
    await page.goto(printed.match(/http:\S+/)[0]);
    await expect(button(page, 'Run')).toBeVisible();
    await page.close();
  } finally {
    if (server.exitCode === null) await Promise.all([once(server, 'exit'), process.kill(-server.pid)]);
  }
});
