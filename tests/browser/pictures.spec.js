// The charts, the claims' gauges, and how long the result pages are.
import { expect } from '@playwright/test';
import { formatRatio } from '../../bench/units.js';
import { outlines, recordedRun } from '../web/recorded.js';
import { button, importRun, link, cards, test, unfoldAll } from './support/fixtures.js';
import { FAMILIES, paintedFamilies } from './support/painted.js';

test.use({ serviceWorkers: 'block', viewport: { width: 360, height: 640 }, hasTouch: true });

const run = recordedRun('chromium');
const { standings } = run.races.find(({ id }) => id === 'variable-base');

test('the summary’s two pictures follow the theme and the width, and answer to touch', async ({ page, site }) => {
  await page.goto(`${site.url}#/run/chromium`);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    await expect.poll(() => page.evaluate(paintedFamilies, FAMILIES)).toEqual([FAMILIES, FAMILIES]);
  }
  const [curves, sizes] = await page.locator('.pictures .chart').all();
  await expect(curves.getByRole('listitem')).toContainText(standings.map(({ name }) => name));
  await expect(sizes.getByRole('listitem')).toHaveCount(20);

  await curves.locator('canvas').tap({ position: { x: 200, y: 25 } });
  await expect(page.locator('.tip')).toContainText(new RegExp(`^${standings[0].name} .*bits of security`));
  // The strip where the figures are written lies outside the axes.
  const { width, height } = await curves.locator('canvas').boundingBox();
  await curves.locator('canvas').tap({ position: { x: width - 3, y: height - 40 } });
  await expect(page.locator('.tip')).toContainText(standings.at(-1).name);
  await sizes.locator('canvas').tap({ position: { x: 290, y: 10 } });
  await expect(page.locator('.tip')).toHaveText(/^Binary, at 521 bits: [\d.]+ [µm]s ±\d+%$/);

  const [tip, plot] = await Promise.all([page.locator('.tip').boundingBox(), sizes.locator('canvas').boundingBox()]);
  expect(plot.x + plot.width - tip.x - tip.width).toBeGreaterThanOrEqual(0);
  expect(plot.x + plot.width - tip.x - tip.width).toBeLessThan(25);

  await page.setViewportSize({ width: 700, height: 640 });
  await expect.poll(async () => (await curves.locator('canvas').boundingBox())?.width).toBeGreaterThan(550);
});

test('without Chart.js, a chart shows its figures as text', async ({ page, site, context }) => {
  await context.route('**/draw-*.js', (route) => route.abort());
  await page.goto(`${site.url}#/run/chromium`);
  await expect(page.locator('.pictures .readings:not(.unseen)')).toHaveCount(2);
});

test('the pages are a few screens long, and unfold to every claim’s ratio with no raw ^', async ({ page, site }) => {
  const height = () => page.evaluate(() => document.documentElement.scrollHeight);
  await page.goto(`${site.url}#/run/chromium`);
  await expect(page.locator('.pictures canvas')).toHaveCount(2);
  expect(await height()).toBeLessThan(4750);
  await expect(page.locator('.tally i')).toHaveCount(outlines.flatMap(({ claims }) => claims).length);
  await expect(page.locator('.tally')).toContainText('1 not judged');

  for (const { id, title, claims } of outlines) {
    await page.goto(`${site.url}#/run/chromium/${id}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    await expect(page.locator('.tabs [aria-current]')).toHaveText(title);
    await expect(page.locator('canvas').first()).toBeVisible();
    expect(await height()).toBeLessThan(6000);
    for (const { id: claim, now } of run.claims.filter((result) => claims.some((one) => one.id === result.id))) {
      await expect(page.locator(`[data-claim=${claim}]:has(.gauge) .ratios`)).toContainText(formatRatio(now));
    }
    await unfoldAll(page);
    await expect(page.locator('.figures').first()).toBeVisible();
    expect(await page.getByRole('main').textContent()).not.toMatch(/\^|undefined|NaN/);
  }
});

test('the headline names a curve that one can use, or says beside it that the device was too noisy', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/run/chromium`);
  await expect(page.locator('.heading')).toContainText(
    /FourQ wins.*cannot sign with it.*can use (is|are) .*, on (a )?special prime/,
  );

  const wild = standings.map((one, place) => (place === 5 ? { ...one, behind: { ...one.behind, low: 0.9 } } : one));
  const experiments = run.experiments.map((record) => ({
    ...record,
    doubts: [{ kind: 'noise', size: 0.6 }],
    disturbed: true,
  }));
  await importRun(
    page,
    site,
    JSON.stringify({
      ...run,
      experiments,
      races: [{ experiment: 'today', id: 'variable-base', standings: wild, noisy: true }],
    }),
  );
  await link(cards(page, 'file'), 'Open').click();
  await expect(page.locator('.heading')).toContainText(/^Too noisy to call.*The device was busy/);
});

test('evidence and tables open on request, and by a released address', async ({ page, site }) => {
  await page.goto(`${site.url}#/run/chromium/smart?printed-fields=Square`);
  await expect(page.locator('[data-table=printed-fields]').getByRole('radio', { name: 'Square' })).toBeChecked();
  await expect(page.locator('.evidence')).toHaveCount(0);
  await button(page.locator('[data-claim=smart-storage]'), 'Evidence').tap();
  await page.reload();
  await expect(page.locator('.evidence')).toContainText(/2688 bytes for OEF, against 2880 bytes/);
});
