import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { rulingOf } from '../../bench/results/states.js';
import { expectVerdicts } from './support/answers.js';
import { button, expectNoSidewaysScroll, link, test } from './support/fixtures.js';
import { FAMILIES, paintedFamilies } from './support/painted.js';

/** Reads the file that a button offers. Playwright cannot follow a download in a stock Firefox. */
async function exported(page, card, name, browserName) {
  if (browserName === 'chromium') {
    const [download] = await Promise.all([page.waitForEvent('download'), button(card, name).click()]);
    expect(download.suggestedFilename()).toMatch(new RegExp(`^fieldcurve-[\\w-]+\\.${name.toLowerCase()}$`));
    return readFileSync(await download.path(), 'utf8');
  }
  await page.evaluate(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => createObjectURL((globalThis.offered = blob));
  });
  await button(card, name).click();
  return page.evaluate(() => globalThis.offered.text());
}

test('run, read, explore, export, import and compare', async ({ page, site, insecure, hasTouch, browserName }) => {
  const press = (target) => (hasTouch ? target.tap() : target.click());
  const own = page.locator('[data-origin=own]').filter({ hasText: 'every experiment' });
  let saved;

  await test.step('run', async () => {
    await page.goto(site.url);
    await expect(page.getByRole('button')).toHaveText(['Run']);
    await expectNoSidewaysScroll(page);
    expect(await page.evaluate(() => isSecureContext)).toBe(!insecure);
    if (insecure)
      await expect(page.getByLabel('Missing features')).toContainText(
        /plain HTTP.*WebCrypto.*Wake lock.*offline.*Clipboard/,
      );

    const began = Date.now();
    await press(button(page, 'Run'));
    await expect(page.getByText(/about \d+ s left/)).toBeVisible();
    await expect(page.locator('[data-race=smart-best]')).toBeVisible({ timeout: 40_000 });
    await expect(button(page, 'Stop')).toBeVisible();
    expect(site.requests.filter(({ path }) => path.includes('/peers/'))).toEqual([]);
    await expect(page.locator('#announcement')).toHaveText('Run complete', { timeout: 70_000 });
    expect(Date.now() - began).toBeLessThan(60_000);
  });

  await test.step('read', async () => {
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(/(wins|tie|to call) on this device/);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expect.poll(() => page.evaluate(paintedFamilies, FAMILIES)).toEqual([FAMILIES, FAMILIES]);
    await press(page.getByRole('button', { name: /^The other \d+ claims/ }));
    await expect(page.locator('[data-claim=smart-oef-mul] .ratios')).toContainText(
      /[\d.]+× \(.*\) here.*× in the paper/,
    );
    await expectNoSidewaysScroll(page);
    for (const tab of (await page.getByRole('navigation', { name: 'Experiments' }).getByRole('link').all()).slice(1)) {
      await press(tab);
      await expect(tab).toHaveAttribute('aria-current', 'page');
      await expect(page.locator('.answer .now')).toContainText(/\d/);
      await press(page.locator('.sheet h3 button').nth(1));
      await press(button(page, 'Every figure').first());
      await expect(page.locator('td .value').first()).toHaveText(/\d/);
      await expectNoSidewaysScroll(page);
    }
    await expect(page.locator('.answer')).toContainText(/× as fast as noble/);
    expect((await page.locator('.answer .now').textContent()).includes('WebCrypto')).toBe(!insecure);
    await press(link(page, 'Every size'));
    await expect(page.locator('.answer .now')).toContainText(
      /(leads|tie|call) in fields of .*fitted exponent: General prime \d\.\d\d/,
    );
    await press(link(page, 'Four fields'));
    await expect(page.getByText('then and now').first()).toBeVisible();
    await press(button(page, 'OEF').first());
    await expect(page.getByRole('dialog', { name: 'OEF' })).toContainText('Optimal extension field');
    await press(button(page, 'Close'));
  });

  await test.step('the library', async () => {
    await press(link(page, 'Library'));
    await expect(page.locator('#speed')).toContainText(/Measured on this device.*× as fast as noble/);
    await expect(page.locator('#kernels')).toContainText(/SIMD: yes.*P-256/);
    await expectNoSidewaysScroll(page);
  });

  await test.step('explore', async () => {
    await press(link(page, 'Explore'));
    await page.getByLabel('Curve, prime, polynomial or field').fill('p₁₉₂ = 2¹⁹² − 2⁶⁴ − 1');
    await press(button(page, 'Add'));
    await expect(page.locator('.entrants b').last()).toHaveText('GF(2¹⁹² − 2⁶⁴ − 1)');
    await press(button(page, 'Race'));
    await expect(page.locator('[data-table=fields]')).toContainText(
      /GF\(2¹⁹² − 2⁶⁴ − 1\) \(192 bits, tuned \w+ kernel\): [\d.]+ ns/,
      { timeout: 40_000 },
    );
    expect(await exported(page, page.locator('#own-race'), 'CSV', browserName)).toContain(
      'race,protocols,secp256r1,Sign,',
    );
    await expectNoSidewaysScroll(page);

    await press(link(page, 'Scalars'));
    await page.getByLabel('Scalar k').fill('15');
    await expect(page.locator('[data-recoding=NAF] .digits')).toHaveText('1000−1');
    await expect(page.locator('[data-recoding=NAF]')).toContainText('4 doublings, 1 addition');
    await expectNoSidewaysScroll(page);

    await press(link(page, 'Protocols'));
    await expect(page.locator('.outcome')).toContainText('never sent');
    await page.getByLabel('Curve', { exact: true }).selectOption('sect283k1');
    await press(page.getByRole('radio', { name: 'MQV' }));
    await expect(page.locator('.steps')).toContainText(/getCurve\('sect283k1'\)[^]*curve\.mqv/);
    await press(page.getByRole('radio', { name: 'ECDSA' }));
    await expect(page.locator('.outcome')).toContainText('refuses the altered one');
    await press(page.getByRole('radio', { name: 'Ed25519' }));
    await expect(page.locator('.steps')).toContainText(/ed25519\.verify[^]*acceptsOriginaltrue/);
    await expectNoSidewaysScroll(page);
  });

  await test.step('export, after a reload', async () => {
    await press(link(page, 'Runs'));
    await page.reload();
    saved = JSON.parse(await exported(page, own, 'JSON', browserName));
    expectVerdicts(saved);
    expect(saved.device.simd).toBe(true);
    const binary = saved.results.find(({ table, row }) => table === 'best-fields' && row === 'Binary');
    expect(binary.kernel).toBe('simd');
    const csv = await exported(page, own, 'CSV', browserName);
    expect(csv.trim().split('\r\n')).toHaveLength(saved.results.length + 1);
  });

  await test.step('import', async () => {
    const text = JSON.stringify({ ...saved, device: { ...saved.device, machine: 'another phone' } }, null, 1);
    const buffer = Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`);
    await page.getByLabel('Import a run').setInputFiles({ name: 'run.json', mimeType: 'application/json', buffer });
    await expect(page.locator('[data-origin=file] h3')).toContainText('another phone');
    await expectNoSidewaysScroll(page);
  });

  await test.step('compare', async () => {
    for (const origin of ['own', 'file', 'recorded'])
      await page.locator(`[data-origin=${origin}] [type=checkbox]`).last().check();
    await press(button(page, 'Compare 3 runs'));
    await expect(page.locator('.rivals li')).toHaveCount(3);
    await expect(page.locator('#overall')).toContainText(/another phone.*(fastest|× as long|too noisy)/);
    await press(page.getByRole('button', { name: /^Four fields/ }));
    await expect(page.locator('.verdicts li').first().locator('.badge').first()).toHaveText(rulingOf(saved.claims[0]));
    await expectNoSidewaysScroll(page);
  });

  await test.step('share', async () => {
    await press(link(page, 'Runs'));
    await press(button(own, 'Share link'));
    const address = page.getByLabel('Link to this run');
    const whole = await address.inputValue();
    await expect(own).toContainText(insecure ? 'The run is inside the link' : 'opens only on this computer');
    await page.getByLabel('Short link').check();
    await expect(address).not.toHaveValue(whole);
    const short = await address.inputValue();
    expect(short.length).toBeLessThanOrEqual(4096);

    // Into a new tab, and then over the address of an open one.
    await page.goto('about:blank');
    for (const pasted of [whole, `${short}).`]) {
      await page.goto(pasted);
      await expect(page.getByText('From a link:')).toBeVisible();
      await expect(page.locator('.tally i:not(.none)')).toHaveClass(
        saved.claims.map((claim) => rulingOf(claim).replace(' ', '-')),
      );
      await press(link(page, 'Runs'));
      await expect(own).toBeVisible();
      await expect(page.locator('[data-origin=link]')).toHaveCount(0);
    }
  });
});
