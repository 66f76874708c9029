import { chromium, expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { launchOptions } from '../../tools/browser/engines.js';
import { announcement, button, test } from './support/fixtures.js';

/** A browser that Playwright launches tells every tab that it is in front, so this one is only attached to. */
async function attachedBrowser(profile) {
  const { executablePath = chromium.executablePath(), args } = launchOptions.chromium;
  const own = [
    '--headless',
    '--no-sandbox',
    '--no-first-run',
    '--remote-debugging-port=0',
    `--user-data-dir=${profile}`,
  ];
  const program = spawn(executablePath, [...args, ...own, 'about:blank'], { stdio: 'ignore' });
  const close = () => Promise.all([once(program, 'exit'), program.kill()]);
  try {
    const port = () => readFileSync(`${profile}/DevToolsActivePort`, 'utf8').split('\n')[0];
    await expect(() => expect(port()).toMatch(/^\d+$/)).toPass({ timeout: 30_000 });
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port()}`, { noDefaults: true });
    return { context: browser.contexts()[0], close };
  } catch (error) {
    await close();
    throw error;
  }
}

function recordWakeLocks() {
  const request = navigator.wakeLock.request.bind(navigator.wakeLock);
  globalThis.locks = [];
  navigator.wakeLock.request = async () => globalThis.locks[globalThis.locks.push(await request()) - 1];
}

test('a run waits while another tab is in front, and holds the wake lock only while it measures', async ({
  site,
}, info) => {
  const { context, close } = await attachedBrowser(info.outputPath('profile'));
  try {
    const [page] = context.pages();
    const held = () => page.evaluate(() => globalThis.locks.map(({ released }) => !released));
    const done = () => page.evaluate(() => document.querySelector('progress').value);
    await page.goto(`${site.url}#/glv`);
    await page.evaluate(recordWakeLocks);
    await button(page, 'Quick run').click();
    await expect.poll(done).toBeGreaterThan(0.1);
    expect(await held()).toEqual([true]);

    const other = await context.newPage();
    await other.bringToFront();
    await expect.poll(() => page.evaluate(() => document.hidden)).toBe(true);
    await expect.poll(held).toEqual([false]);
    await other.waitForTimeout(1500);
    const paused = await done();
    await other.waitForTimeout(1500);
    expect(await done()).toBe(paused);

    await page.bringToFront();
    await expect.poll(held).toEqual([false, true]);
    await expect(announcement(page)).toHaveText('Run complete', { timeout: 30_000 });
    await expect(page.getByRole('main')).toContainText(/disturbed rounds? did not count/);
    await expect.poll(held).toEqual([false, false]);
  } finally {
    await close();
  }
});
