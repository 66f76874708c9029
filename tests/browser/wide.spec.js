import { expect } from '@playwright/test';
import { launchOptions } from '../../tools/browser/engines.js';
import { expectKnownAnswers } from './support/answers.js';
import { test } from './support/fixtures.js';

const { chromium } = launchOptions;
test.use({ launchOptions: { ...chromium, args: [...chromium.args, '--js-flags=--wasm-wide-arithmetic'] } });

test("the library gives its known answers on V8's wide arithmetic", async ({ page, site }) => {
  expect(await expectKnownAnswers(page, site)).toContain('wide');
});
