// Retakes the README's picture: the summary of the run recorded in Chromium.

import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { ROOT } from './root.js';
import buildSite from './browser/build.js';
import { launchOptions } from './browser/engines.js';
import { serveSite } from './browser/server.js';

const WIDTH = 1200;
const MARGIN = 16;

buildSite();
const [site, browser] = await Promise.all([serveSite(), chromium.launch(launchOptions.chromium)]);
try {
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 800 }, locale: 'en-GB', timezoneId: 'UTC' });
  await page.goto(`${site.url}#/run/chromium`);
  await page.locator('.pictures canvas').nth(1).waitFor();
  await page.evaluate(() => document.fonts.ready);
  const pictures = await page.locator('.pictures').boundingBox();
  if (!pictures) throw new Error('The recorded run has no pictures to show.');
  const clip = { x: 0, y: 0, width: WIDTH, height: pictures.y + pictures.height + MARGIN };
  await page.screenshot({ path: join(ROOT, 'docs/page.png'), fullPage: true, clip });
  console.log('docs/page.png');
} finally {
  await browser.close();
  site.close();
}
