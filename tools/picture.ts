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
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 1400 }, locale: 'en-GB', timezoneId: 'UTC' });
  await page.goto(`${site.url}#/run/chromium`);
  // A canvas is there before Chart.js has been fetched to draw on it.
  await page.waitForFunction(() => {
    const canvases = [...document.querySelectorAll<HTMLCanvasElement>('.pictures canvas')];
    const pixels = canvases.map((each) => each.getContext('2d')?.getImageData(0, 0, each.width, each.height).data);
    return pixels.length > 1 && pixels.every((data) => data?.some(Boolean));
  });
  await page.evaluate(() => document.fonts.ready);
  const pictures = await page.locator('.pictures').boundingBox();
  if (!pictures) throw new Error('The recorded run has no pictures to show.');
  const clip = { x: 0, y: 0, width: WIDTH, height: pictures.y + pictures.height + MARGIN };
  await page.screenshot({ path: join(ROOT, 'docs/page.png'), clip });
  console.log('docs/page.png');
} finally {
  await browser.close();
  site.close();
}
