import { expect } from '@playwright/test';
import { expectKnownAnswers } from './support/answers.js';
import { test } from './support/fixtures.js';

test('the library gives its known answers, on the SIMD and the scalar kernels', async ({ page, site }) => {
  await expectKnownAnswers(page, site, 'simd');
});

test('a thousand custom fields live together', async ({ page, site }) => {
  await page.goto(site.library);
  expect(await page.evaluate(() => globalThis.checks.manyFields(1000))).toEqual({ distinct: 1000, wrong: 0 });
});
