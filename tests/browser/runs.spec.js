// Runs are never lost or changed.
import { expect } from '@playwright/test';
import { randomBytes } from 'node:crypto';
import { race } from '../../bench/lab.js';
import { p192, primeField } from '../../ts/index.js';
import { fixture, fixtureText } from '../stored/fixture.js';
import { onlyOf, recordedRun, recordedText } from '../web/recorded.js';
import {
  announcement,
  button,
  cards,
  importRun,
  jsonFile,
  link,
  openTab,
  quickRun,
  test,
  unfoldAll,
} from './support/fixtures.js';

test.use({ serviceWorkers: 'block' });

const recorded = recordedText('chromium');

test('finished work survives a stop, a failure and a reload, and each part names its run', async ({
  page,
  site,
  context,
}) => {
  await quickRun(page, site, 'glv');
  const story = () => page.locator('.answer, .source, .claims').allTextContents();
  const finished = await story();

  await test.step('stop, by keyboard', async () => {
    await button(page, 'Thorough run').press('Enter');
    await expect(button(page, 'Stop')).toBeFocused();
    await expect(page.getByText('A run is in progress')).toBeVisible();
    await expect(page.getByText('Measuring again')).toBeVisible();
    expect(await story()).toEqual(finished);
    await page.keyboard.press('Enter');
    await expect(announcement(page)).toHaveText('Run stopped');
    expect(await story()).toEqual(finished);
  });

  await test.step('fail', async () => {
    await context.route('**/peers/**', (route) => route.abort());
    await openTab(link(page, 'Other libraries'));
    await button(page, 'Quick run').click();
    await expect(page.getByRole('alert').last()).toContainText('could not be fetched');
    await expect(button(page, 'Quick run')).toBeVisible();
  });

  await test.step('reload in the middle of everything', async () => {
    await link(page, 'Summary').click();
    await button(page, 'Run again').click();
    await expect(page.locator('.tally i:not(.none)')).toHaveCount(5);
    const judged = page.locator('[data-race=smart-best]');
    await expect(judged).toBeVisible({ timeout: 40_000 });
    await link(page, 'Runs').click();
    await expect(cards(page, 'own')).toHaveCount(2);
    await page.reload();
    await link(page, 'Results').click();
    await expect(judged).toBeVisible();
    await expect(page.locator('.source')).toHaveText([/^Four fields.*not finished/, /^GLV/]);
    await expect(page.locator('.limits')).toContainText(/Not run:.*Combs/);
    await link(page, 'GLV').first().click();
    await expect.poll(story).toEqual(finished);
  });
});

test('a slow download of the other libraries takes none of their time', async ({ page, site, context }) => {
  await context.route('**/peers/**', (route) => void setTimeout(() => route.continue(), 5000));
  await page.goto(`${site.url}#/peers`);
  await button(page, 'Quick run').click();
  await expect(page.getByText('Loading: Other libraries')).toBeVisible();
  await expect(page.locator('.chart.unfinished').first()).toContainText('Still measuring', { timeout: 40_000 });
  await expect(announcement(page)).toHaveText('Run complete', { timeout: 40_000 });
  await expect(page.locator('.answer .now')).toContainText(/× as fast as noble/);
  await expect(page.locator('.chart.unfinished')).toHaveCount(0);
});

test('an error in one view leaves the rest of the page, and the next view', async ({ page, site }) => {
  await page.addInitScript(() => {
    Intl.ListFormat = function () {
      throw new Error('No lists today.');
    };
  });
  await page.goto(`${site.url}#/run/chromium/sizes`);
  await expect(page.getByRole('alert')).toContainText(/cannot be shown.*No lists today/);
  await link(page, 'Runs').click();
  await expect(cards(page, 'recorded')).toHaveCount(3);
});

test('an export takes the run’s name, and a delete that storage refuses is not announced', async ({ page, site }) => {
  await importRun(page, site, JSON.stringify({ ...onlyOf('glv'), name: 'Zoë’s tablet/2' }));
  const [download] = await Promise.all([page.waitForEvent('download'), button(cards(page, 'file'), 'JSON').click()]);
  expect(download.suggestedFilename()).toMatch(/^fieldcurve-Zoë-s-tablet-2-20[\dT-]+\.json$/);
  await page.evaluate(() => {
    IDBObjectStore.prototype.delete = () => {
      throw new Error('Not today.');
    };
  });
  await button(cards(page, 'file'), 'Delete').click();
  await button(page, 'Yes, delete').click();
  await expect(page.getByRole('alert')).toContainText('was not deleted');
  await expect(cards(page, 'file')).toHaveCount(1);
  await expect(announcement(page)).not.toHaveText('Run deleted');
});

test('a run that is deleted in another tab while it is measured stays deleted', async ({ page, site, context }) => {
  const other = await context.newPage();
  await other.goto(`${site.url}#/runs`);
  await page.goto(site.url);
  await button(page, 'Run').click();
  await button(cards(other, 'own'), 'Delete').click({ timeout: 40_000 });
  await button(other, 'Yes, delete').click();
  await expect(announcement(page)).toHaveText('Run stopped', { timeout: 40_000 });
  await other.reload();
  await expect(other.getByText('None yet')).toBeVisible();
});

test('a link tells its sender’s story, and a short one gives way to the whole', async ({ page, site, browser }) => {
  const story = async (tab, parts) => {
    await expect(tab.locator('.pictures')).toBeVisible();
    return tab.locator(parts).allTextContents();
  };
  const [answers, everything] = ['h1, .race, .tally, .peer-race', 'h1, .pictures, .tally, .claims, .peer-race'];
  await page.goto(`${site.url}#/run/chromium`);
  const sent = [await story(page, answers), await story(page, everything)];
  await link(page, 'Runs').click();
  await button(page, 'Share link').first().click();
  await expect(page.getByText('opens only on this computer')).toBeVisible();
  const address = page.getByLabel('Link to this run');
  const whole = await address.inputValue();
  await page.getByLabel('Short link').check();
  await expect(address).not.toHaveValue(whole);

  const other = await browser.newPage({ serviceWorkers: 'block' });
  await other.goto(await address.inputValue());
  await other.reload();
  expect(await story(other, answers)).toEqual(sent[0]);
  await expect(other.getByText(/This short link .* leaves out the evidence for \d+ of/)).toBeVisible();
  await link(other, 'Runs').click();
  await expect(cards(other, 'link')).toContainText(/From a short link.*\d+ figures only/);
  await other.goto(whole);
  expect(await story(other, everything)).toEqual(sent[1]);
  await link(other, 'Runs').click();
  await expect(cards(other, 'link').locator('.kicker')).toHaveText(['From a link']);
  await other.close();
});

test('the first release’s link opens once, and stays deleted through Back and a reload', async ({ page, site }) => {
  const address = `${site.url}#/shared/${fixtureText('link.txt').trim()}`;
  const verdicts = fixture('run.json').claims.map(({ verdict }) => verdict.replace(' ', '-'));
  await page.goto(address);
  await expect(page.locator('.tally i:not(.none)')).toHaveClass(verdicts);
  await link(page, 'Four fields').first().click();
  await expect(page.locator('[data-claim=smart-oef-fastest]')).toContainText(fixture('link-claims.json')[0].evidence);

  await link(page, 'Runs').click();
  await button(cards(page, 'link'), 'Delete').click();
  await button(page, 'Yes, delete').click();
  await page.goBack();
  await page.reload();
  await expect(button(page, 'Keep it again')).toBeVisible();
  await page.goForward();
  await expect(page.getByText('None yet')).toBeVisible();
  await page.goBack();
  await button(page, 'Keep it again').click();
  await expect(button(page, 'Keep it again')).toHaveCount(0);

  await importRun(page, site, fixtureText('run.json'));
  await expect(page.locator('.run:not([data-origin=recorded]) .kicker')).toHaveText(['Imported']);
});

test('every page of each released run and link opens, with all its figures', async ({ page, site }) => {
  const sources = ['run.json', 'stopped-run.json', 'c5bc0e3/run.json', 'c5bc0e3/short-link.txt', 'd67f2aa/run.json'];
  for (const name of sources) {
    await page.goto('about:blank');
    if (name.endsWith('.txt')) await page.goto(`${site.url}#/shared/${fixtureText(name).trim()}`);
    else {
      await importRun(page, site, fixtureText(name));
      await link(cards(page, 'file').first(), 'Open').click();
    }
    await expect(page.locator('.source')).toBeVisible();
    const tabs = (await page.getByRole('navigation', { name: 'Experiments' }).getByRole('link').all()).slice(1);
    let figures = 0;
    for (const tab of tabs.length > 0 ? tabs : [undefined]) {
      if (tab) await openTab(tab);
      await expect(page.locator('.answer')).toBeVisible();
      await unfoldAll(page);
      figures += await page.locator('.figures .value').count();
      expect(await page.getByRole('main').textContent()).not.toMatch(/undefined|NaN/);
    }
    if (name.endsWith('.json')) expect(figures).toBe(fixture(name).results.length);
  }
});

test('a saved race opens on its tables, with each kernel named', async ({ page, site }) => {
  const run = await race([p192, primeField(2n ** 127n - 1n)], { quick: true });
  await importRun(page, site, JSON.stringify(run));
  await link(cards(page, 'file'), 'Open').click();
  await expect(page.locator('.answer .now')).toContainText('This race is not even');
  await expect(page.locator('[data-table=curves]')).toContainText(/127 bits, general 199-bit \w+ kernel/);
  await expect(button(page, 'Quick run')).toHaveCount(0);
});

test('a run of one experiment opens on it, and is compared on it', async ({ page, site }) => {
  await importRun(page, site, JSON.stringify(onlyOf('comb')));
  for (const origin of ['file', 'recorded']) await cards(page, origin).first().getByLabel('Compare').check();
  await button(page, 'Compare 2 runs').click();
  await expect(page.getByLabel('Experiment')).toHaveValue('comb');
  await page.goBack();
  await button(cards(page, 'file'), 'Share link').click();
  await page.goto(await page.getByLabel('Link to this run').inputValue());
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Combs');
});

test('tabs stay in step, a name is its own member, and the keyboard keeps its place', async ({
  page,
  site,
  context,
}) => {
  const other = await context.newPage();
  await other.goto(`${site.url}#/runs`);
  await importRun(page, site, recorded);
  const [here, there] = [page, other].map((tab) => cards(tab, 'file'));
  await button(here, 'Rename').click();
  await page.getByLabel('Name of the run').fill('my laptop');
  await page.keyboard.press('Enter');
  await expect(button(here, 'Rename')).toBeFocused();
  await expect(there.getByRole('heading')).toHaveText('my laptop');
  await expect(there).toContainText(recordedRun('chromium').device.machine);
  await page.getByLabel('Import a run').setInputFiles(jsonFile('again.json', recorded));
  await expect(page.getByText('again.json is already here')).toBeVisible();

  await button(there, 'Rename').click();
  await button(here, 'Delete').click();
  await button(here, 'Yes, delete').click();
  await expect(page.getByRole('heading', { name: 'On this device' })).toBeFocused();
  await expect(there).toHaveCount(0);
  await other.reload();
  await expect(other.getByText('None yet')).toBeVisible();
});

test('full storage keeps the earlier runs, and the new one until the tab closes', async ({ page, site, context }) => {
  const browser = await context.newCDPSession(page);
  // The browser trusts its last reading of the quota for a while, so the limit comes before any write.
  await browser.send('Storage.overrideQuotaForOrigin', { origin: new URL(site.url).origin, quotaSize: 500_000 });
  const small = onlyOf('glv');
  await importRun(page, site, JSON.stringify(small));
  const results = Array.from({ length: 9000 }, (_, at) => ({
    ...small.results[0],
    table: `${at % 100}`,
    row: `${Math.floor(at / 100)}`,
    remark: randomBytes(60).toString('base64'),
  }));
  await page.getByLabel('Import a run').setInputFiles(jsonFile('large.json', JSON.stringify({ ...small, results })));
  await expect(page.getByRole('alert')).toContainText(/not saved.*storage is full/);
  await expect(cards(page, 'file').locator('.kicker')).toHaveText(['Imported · not saved', 'Imported']);
  await page.reload();
  await expect(cards(page, 'file')).toHaveCount(1);
});

test('storage that cannot be read is an error, not an empty list', async ({ page, site }) => {
  await page.goto(site.library);
  await page.evaluate(() => new Promise((resolve) => (indexedDB.open('fieldcurve', 99).onsuccess = () => resolve())));
  await page.goto(`${site.url}#/runs`);
  await expect(page.getByRole('alert')).toContainText('cannot be read');
  await expect(page.getByText('None yet')).toHaveCount(0);
});

test('a bad file or link gets a clear message and loses no run', async ({ page, site }) => {
  await importRun(page, site, recorded);
  await page
    .getByLabel('Import a run')
    .setInputFiles([
      jsonFile('cut.json', recorded.slice(0, 5000)),
      jsonFile('foreign.json', '{"name": "something"}'),
      jsonFile('newer.json', recorded.replace('"format": 1', '"format": 2')),
      jsonFile('empty.json', JSON.stringify({ ...recordedRun('chromium'), results: [] })),
      jsonFile('huge.json', recorded.padEnd(5 * 2 ** 20 + 1)),
    ]);
  await expect(page.getByRole('alert')).toHaveText([
    /cut.json.*damaged/,
    /not a fieldcurve run/,
    /newer/,
    /has no results/,
    /limit is 5 MB/,
  ]);

  await button(cards(page, 'file'), 'Share link').click();
  await page.goto((await page.getByLabel('Link to this run').inputValue()).slice(0, -40));
  await expect(page.getByRole('alert')).toContainText([/cut short/]);
  await link(page, 'Runs').click();
  await page.reload();
  await expect(page.locator('.run:not([data-origin=recorded])')).toHaveCount(1);
});

test('names from a file stay text', async ({ page, site }) => {
  const name = '<b id="bold">Zoë</b> & "co"';
  const place = { experiment: 'smart', table: name, row: name, column: 'constructor' };
  const run = {
    format: 1,
    device: { engine: name, simd: true },
    results: [{ ...place, value: 2, low: 1, high: 3, unit: 'ns', remark: name }],
    claims: [{ id: 'smart-fios', verdict: 'holds', evidence: name }],
  };
  await importRun(page, site, JSON.stringify(run));
  await link(cards(page, 'file'), 'Open').click();
  await expect(page.locator('.answer')).toBeVisible();
  await unfoldAll(page);
  await expect(page.getByRole('rowheader', { name })).toBeVisible();
  await expect(page.locator('[data-claim=smart-fios]')).toContainText(name);
  await expect(page.locator('#bold')).toHaveCount(0);
});

test('what an engine lacked is given as the cause, in the claim and in the chart', async ({ page, site }) => {
  const run = onlyOf('simd');
  const isLacking = ({ column }) => column !== 'Scalar';
  const omitted = run.results
    .filter(isLacking)
    .map(({ experiment, table, row, column }) => ({ experiment, table, row, column, cause: 'needs SIMD' }));
  const results = run.results.filter((result) => !isLacking(result));
  await importRun(page, site, JSON.stringify({ ...run, results, omitted, claims: [] }));
  await link(cards(page, 'file'), 'Open').click();
  await expect(page.locator('[data-claim=simd-bulk]')).toContainText('Not judged: this engine has no WebAssembly SIMD');
  await button(page, 'Prime fields, in bulk').click();
  await expect(page.locator('[data-table=prime-bulk] .chart')).toContainText('SIMD: needs SIMD');
});
