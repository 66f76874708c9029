import { expect } from '@playwright/test';
import { expectKnownAnswers, expectVerdicts } from './support/answers.js';
import { runInPage } from './support/drive.js';
import { test } from './support/fixtures.js';
import { openWebKit } from './support/webkit.js';

let browser;
test.afterEach(() => browser?.close());

test('WebKit gives the known answers, and a run reaches its verdicts', async ({ site }) => {
  browser = await openWebKit();
  await expectKnownAnswers(browser, site, 'simd');
  const run = await runInPage(browser, site.url);
  expect(run.device).toMatchObject({ engine: expect.stringMatching(/WebKit|Safari/), simd: true });
  expectVerdicts(run);
});

// JavaScriptCore is the one engine whose SIMD can still be switched off.
test('with SIMD off, the library and the page fall back to the scalar kernels', async ({ site }) => {
  browser = await openWebKit({ JSC_useWasmSIMD: 'false' });
  await expectKnownAnswers(browser, site, 'scalar');
  const run = await runInPage(browser, site.url, { id: 'smart' });
  expect(run.device.simd).toBe(false);
  expect(run.claims).toHaveLength(7);
  expect(run.omitted.filter(({ cause }) => cause === 'failed')).toEqual([]);
});
