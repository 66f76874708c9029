import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { INSECURE_HOST } from './engines.js';
import { serveSite } from './server.js';

export const test = base.extend({
  insecure: [false, { option: true }],

  async site({ insecure }, use) {
    const site = await serveSite();
    await use({ ...site, url: insecure ? site.url.replace('127.0.0.1', INSECURE_HOST) : site.url });
    site.close();
  },

  /** Every test also checks that the page throws nothing and asks nothing of another origin. */
  async page({ page, site }, use) {
    const faults = [];
    const { port } = new URL(site.url);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
    page.on(
      'request',
      (request) => /^http/.test(request.url()) && new URL(request.url()).port !== port && faults.push(request.url()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const link = (scope, name) => scope.getByRole('link', { name, exact: true });

export async function expectNoSidewaysScroll(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

/** Whether Chart.js has put anything on the canvas. */
export async function expectDrawn(canvas) {
  const inked = (element) =>
    element.getContext('2d').getImageData(0, 0, element.width, element.height).data.some(Boolean);
  await expect.poll(() => canvas.evaluate(inked)).toBe(true);
}
