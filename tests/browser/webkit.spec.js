import { expect } from '@playwright/test';
import { expectKnownAnswers, expectVerdicts } from './support/answers.js';
import { runInPage } from '../../tools/browser/drive.js';
import { test } from './support/fixtures.js';
import { FAMILIES, paintedFamilies } from './support/painted.js';
import { openWebKit } from '../../tools/browser/webkit.js';

let browser;
test.afterEach(() => browser?.close());

test('WebKit gives the known answers, a run reaches its verdicts, and Explore and Runs work', async ({ site }) => {
  browser = await openWebKit();
  expect(await expectKnownAnswers(browser, site)).toContain('simd');
  // The experiment with the most kinds of kernel. tools/record.ts runs them all.
  const run = await runInPage(browser, site.url, { id: 'simd' });
  expect(run.device).toMatchObject({ engine: expect.stringMatching(/WebKit|Safari/), simd: true });
  expectVerdicts(run, 'simd');

  const expectAt = async (path, selector, pattern) => {
    if (path) await browser.goto(`${site.url}#/${path}`);
    const text = () => browser.evaluate((wanted) => document.querySelector(wanted)?.textContent ?? '', selector);
    await expect.poll(text, { timeout: 30_000 }).toMatch(pattern);
  };
  const click = (selector) => browser.evaluate((wanted) => document.querySelector(wanted).click(), selector);

  await test.step('the summary is drawn', async () => {
    await browser.goto(`${site.url}#/run/webkit`);
    await expect.poll(() => browser.evaluate(paintedFamilies, FAMILIES)).toEqual([FAMILIES, FAMILIES]);
  });

  await test.step('explore', async () => {
    await expectAt('explore/fields?field=2^127-1&field=B-233', '#typed-field .actions', /^Race/);
    await click('#typed-field .actions button');
    await expectAt('', '[data-table=curves]', /GF\(2¹²⁷ − 1\).*B-233.*: [\d.]+ [nµ]s/);
    await expectAt('explore/scalars?k=15', '[data-recoding=NAF] .digits', /^1000−1$/);
    await expectAt('explore/protocols?protocol=ECDSA', '.outcome', /refuses the altered one/);
  });

  await test.step('compare, share and delete', async () => {
    await expectAt('compare/chromium/webkit', '#overall', /Chromium.*WebKit/);
    await expectAt('runs', '[data-origin=own]', /Your own race/);
    const shared = async (card) => {
      await click(`${card} [id$=Share-link]`);
      await expectAt('', `${card} .share`, /inside the link/);
      return browser.evaluate((wanted) => document.querySelector(`${wanted} .share input`).value, card);
    };
    const [race, recorded] = [await shared('[data-origin=own]'), await shared('[data-origin=recorded]')];
    await click('[data-origin=own] [id$=Delete]');
    await click('[data-origin=own] [role=alert] + button');
    await expectAt('', '[data-origin=own]', /SIMD · quick run.*SIMD/);
    await browser.goto(race);
    await expectAt('', 'main', /From a link:.*Keep it again.*That device finds.*B-233/);
    await browser.goto('about:blank');
    await browser.goto(recorded);
    await expectAt('', 'main', /From a link:.*FourQ wins/);
  });
});

// JavaScriptCore is the one engine whose SIMD can still be switched off.
test('with SIMD off, the library and the page fall back to the scalar kernels', async ({ site }) => {
  browser = await openWebKit({ JSC_useWasmSIMD: 'false' });
  expect(await expectKnownAnswers(browser, site)).toEqual(['scalar']);
  const run = await runInPage(browser, site.url, { id: 'smart' });
  expect(run.device.simd).toBe(false);
  expectVerdicts(run, 'smart');
});
