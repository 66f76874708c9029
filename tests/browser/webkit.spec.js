import { expect } from '@playwright/test';
import { expectKnownAnswers, expectVerdicts } from './support/answers.js';
import { runInPage } from '../../tools/browser/drive.js';
import { test } from './support/fixtures.js';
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
    await expect.poll(text).toMatch(pattern);
  };
  const click = (selector) => browser.evaluate((wanted) => document.querySelector(wanted).click(), selector);

  await test.step('explore', async () => {
    await expectAt('explore/fields?field=2^127-1&field=GF(2^233)', '.timing', /GF\(2¹²⁷ − 1\).*GF\(2²³³\).*fastest/);
    await expectAt('explore/scalars?k=15', '[data-recoding=NAF] .digits', /^1000−1$/);
    await expectAt('explore/protocols?protocol=ECDSA', '.outcome', /refuses the altered one/);
  });

  await test.step('compare, share and delete', async () => {
    await expectAt('compare/chromium/webkit', '#overall', /Chromium.*WebKit/);
    await expectAt('runs', '[data-origin=own]', /quick run/);
    await click('[data-origin=own] [id$=Share-link]');
    await expectAt('', '.share', /inside the link/);
    const address = await browser.evaluate(() => document.querySelector('.share input').value);
    await click('[data-origin=own] [id$=Delete]');
    await click('[data-origin=own] [role=alert] + button');
    await expectAt('', 'main', /None yet/);
    await browser.goto(address);
    await expectAt('', 'main', /From a link:.*That device finds.*claims/);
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
