import { expect } from '@playwright/test';
import { expectKnownAnswers } from './support/answers.js';
import { test } from './support/fixtures.js';

test('the library gives its known answers, on every kernel that the browser runs', async ({ page, site }) => {
  expect(await expectKnownAnswers(page, site)).toEqual(expect.arrayContaining(['scalar', 'simd', 'fma']));
});

test('a thousand custom fields live together', async ({ page, site }) => {
  await page.goto(site.library);
  expect(await page.evaluate(() => globalThis.checks.manyFields(1000))).toEqual({ distinct: 1000, wrong: 0 });
});
