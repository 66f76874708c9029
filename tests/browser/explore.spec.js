import { expect } from '@playwright/test';
import { button, link, test } from './support/fixtures.js';

test.use({ serviceWorkers: 'block' });

async function add(page, text) {
  await page.getByLabel('Prime, polynomial or field').fill(text);
  await button(page, 'Add').click();
}

test('the latest fields win over those being timed, and Back and reload restore them', async ({ page, site }) => {
  const timed = page.locator('.timing .chart').first().locator('.label');
  await page.goto(`${site.url}#/explore/fields?field=2^521-1`);
  await expect(page.getByText('Timing on this device')).toBeVisible();
  await add(page, 'GF(3)');
  await expect(page.locator('.lettered li').last()).toContainText(/GF\(3\).*general kernel for up to 19\d bits/);
  await button(page, 'Remove A').click();
  await expect(timed).toHaveText(['A · GF(3)']);
  await page.goBack();
  await page.reload();
  await expect(timed).toHaveText(['A · GF(2⁵²¹ − 1)', 'B · GF(3)']);
});

test('a scalar, its curve and its method are all in the address', async ({ page, site }) => {
  await page.goto(`${site.url}#/explore/scalars`);
  await button(page, 'Full size').click();
  await expect(page.locator('.values')).toContainText(/k modulo n.*λ/);
  await page.getByLabel('Curve', { exact: true }).selectOption('sect163k1');
  await page.getByRole('radio', { name: 'τ-NAF' }).check();
  await page.reload();
  await expect(page.getByRole('radio', { name: 'τ-NAF' })).toBeChecked();
  await expect(page.locator('#widths .label').first()).toContainText('Width 2');
  await expect(page.getByLabel('Scalar k')).toHaveValue('3^400');
  await page.goBack();
  await page.goBack();
  await expect(page.getByLabel('Curve', { exact: true })).toHaveValue('glv174');
});

test('a + that a person wrote in the address is a sign, and one that the page wrote is a space', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/explore/scalars?k=2^32+1`);
  await expect(page.getByLabel('Scalar k')).toHaveValue('2^32+1');
  await page.goto(`${site.url}#/explore/scalars?k=2%5E32+-+1`);
  await expect(page.getByLabel('Scalar k')).toHaveValue('2^32 - 1');
});

test('typing a message keeps the keys, and only the button makes new ones', async ({ page, site }) => {
  await page.goto(`${site.url}#/explore/protocols?protocol=ECDSA`);
  const keys = page.locator('.steps .values').nth(1);
  const first = await keys.textContent();
  await page.getByLabel('Message').pressSequentially('Not so. ');
  await expect(page.locator('.steps')).toContainText('Not so. ');
  await expect(keys).toHaveText(first);
  await button(page, 'New keys').click();
  await expect(keys).not.toHaveText(first);
});

test('the explorers say what is wrong with bad input', async ({ page, site }) => {
  await page.goto(`${site.url}#/explore?field=`);
  for (const [typed, message] of [
    ['2^255 - 18', /reads as \d+, which is neither a prime/],
    ['x^8 + x^4 + 1', /reducible/],
    ['9^9^9', /too large/],
  ]) {
    await add(page, typed);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await page.getByLabel('To, in bits').fill('100');
  await button(page, 'Find').click();
  await expect(page.locator('#oef-search').getByRole('alert')).toContainText('must not be above');
  await link(page, 'Scalars').click();
  await page.getByLabel('Scalar k').fill('0');
  await expect(page.getByRole('alert')).toContainText('at least 1');
});

test('code that cannot be fetched gets plain words, and is asked for again', async ({ page, site, context }) => {
  await context.route('**/explorers-*.js', (route) => route.abort());
  await page.goto(`${site.url}#/explore/scalars`);
  await expect(page.getByRole('alert')).toContainText('Check the connection');
  await context.unrouteAll();
  await page.getByLabel('Scalar k').fill('15');
  await expect(page.locator('[data-recoding=NAF] .digits')).toHaveText('1000−1');
});
