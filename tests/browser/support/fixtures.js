import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { INSECURE_HOST } from '../../../tools/browser/engines.js';
import { serveForTests } from './site.js';

/** On a busy machine the old view outlasts its address. Made certain, that fails a test that reads too soon every time. */
function delayViews() {
  addEventListener('hashchange', (event) => {
    if (!event.isTrusted) return;
    event.stopImmediatePropagation();
    setTimeout(() => dispatchEvent(new Event('hashchange')), 250);
  });
}

export const test = base.extend({
  insecure: [false, { option: true }],
  lateViews: [false, { option: true }],

  async site({ insecure }, use) {
    const site = await serveForTests();
    await use({ ...site, url: insecure ? site.url.replace('127.0.0.1', INSECURE_HOST) : site.url });
    site.close();
  },

  /** Every test also checks that the page throws nothing and asks nothing of another origin. */
  async page({ page, site, lateViews }, use) {
    if (lateViews) await page.context().addInitScript(delayViews);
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

/** Follows a tab, and waits until its view has replaced the last one. */
export async function openTab(tab) {
  await tab.click();
  await expect(tab).toHaveAttribute('aria-current', 'page');
}

export async function expectNoSidewaysScroll(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}

export async function expectAccessible(page, onlyRule) {
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await (onlyRule ? axe.withRules(onlyRule) : axe).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

export const announcement = (page) => page.locator('#announcement');
export const cards = (page, origin) => page.locator(`[data-origin=${origin}]`);
export const jsonFile = (name, text) => ({ name, mimeType: 'application/json', buffer: Buffer.from(text) });

export async function importRun(page, site, text) {
  await page.goto(`${site.url}#/runs`);
  await page.getByLabel('Import a run').setInputFiles(jsonFile('run.json', text));
  await expect(page.getByText(/^Imported .*\.$/)).toBeVisible();
}

export async function quickRun(page, site, id) {
  await page.goto(`${site.url}#/${id}`);
  await button(page, 'Quick run').click();
  await expect(announcement(page)).toHaveText('Run complete', { timeout: 40_000 });
}

/** Opens everything that is folded, and then whatever that shows. */
export async function unfoldAll(page) {
  await page.evaluate(async () => {
    for (let fold; (fold = document.querySelector('.disclose[aria-expanded=false]'));) {
      fold.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
}
