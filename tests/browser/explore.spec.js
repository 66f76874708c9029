import { expect } from '@playwright/test';
import { fixtureText } from '../stored/fixture.js';
import { announcement, button, cards, importRun, link, test } from './support/fixtures.js';

test.use({ serviceWorkers: 'block' });

async function add(page, text) {
  await page.getByLabel('Curve, prime, polynomial or field').fill(text);
  await button(page, 'Add').click();
}

const entrants = (page) => page.locator('.entrants b');

test('fields typed while the first is being read all join the list', async ({ page, site, context }) => {
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await context.route('**/explorers-*.js', (route) => arrived.then(() => route.continue()));
  await page.goto(`${site.url}#/explore/fields?field=2^521-1`);
  for (const text of ['K-163', '2^127 - 1', 'sect163k1']) await add(page, text);
  arrive();
  await expect(entrants(page)).toHaveText(['GF(2⁵²¹ − 1)', 'K-163 = sect163k1', 'GF(2¹²⁷ − 1)']);
  await expect(page.getByRole('alert')).toHaveText('K-163 = sect163k1 is already in the list.');
  await expect(page.locator('.entrants li').last()).toContainText(/general \w+ kernel for up to 199 bits/);
});

test('a race fills Smart’s tables, is kept, and is found again by Back, a tab and a reload', async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`${site.url}#/explore/fields?field=P-192&field=GF(2^163)&field=GF(3)`);
  await expect(page.getByRole('alert')).toContainText('GF(3) is too small to race');
  await button(page, 'Race').press('Enter');
  await expect(announcement(page)).toHaveText('Run complete', { timeout: 40_000 });
  const tables = page.locator('#own-race .sheet h3');
  await expect(tables).toHaveText(['Field operations', 'Curve operations', 'Protocols']);
  await expect(page.locator('#own-race .race')).toContainText(/P-192 = secp192r1 \(special prime.*: [\d.]+ µs/);
  await expect(button(page, 'Race again')).toBeFocused();

  await button(page, 'Show all 100').click();
  await expect(page.locator('.found button').nth(12)).toBeFocused();
  await expect.poll(() => page.evaluate(() => history.state?.scrolled === scrollY && scrollY > 3000)).toBe(true);
  const place = await page.evaluate(() => scrollY);
  await page.evaluate(() => (location.hash = '/explore/scalars'));
  await expect(page.getByLabel('Scalar k')).toBeVisible();
  await page.goBack();
  await expect(page.locator('.found button').nth(12)).toBeInViewport();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(place);

  await link(page, 'Scalars').click();
  await link(page, 'Fields').click();
  await page.reload();
  await expect(tables).toHaveCount(3);
  await button(page, 'Remove P-192').click();
  await expect(tables).toHaveCount(0);
  await link(page, 'Results').click();
  await expect(button(page, 'Run')).toBeVisible();
});

test('a race keeps a long prime whole, and is not shown for another with the same ends', async ({ page, site }) => {
  const [raced, other] = ['735192846058372619619182736457', '735192846058372619719182736457'];
  await page.goto(`${site.url}#/explore/fields?field=${raced}`);
  await button(page, 'A double').click();
  await expect(page.locator('.found li').first()).toContainText('fits a double');
  await page.locator('#found-0').click();
  await expect(page.locator('.entrants li')).toHaveCount(2);
  await button(page, 'Race').click();
  await expect(announcement(page)).toHaveText('Run complete', { timeout: 40_000 });
  const address = page.url();

  await page.locator('#own-race').getByRole('link', { name: /^Open/ }).click();
  await expect(page.locator('#definitions')).toContainText(`GF(${raced})`);
  await page.goto(address.replace(raced, other));
  await expect(page.locator('.entrants')).toContainText(other);
  await expect(button(page, 'Race')).toBeVisible();
  await expect(page.locator('#own-race')).toHaveCount(0);
});

test('a kept race says who raced and who won, and can be raced again here', async ({ page, site }) => {
  await importRun(page, site, fixtureText('d67f2aa/race.json'));
  await expect(cards(page, 'file')).toContainText(/Raced: P-256 = secp256r1, GF.*is 1\.82×/);
  await link(page, 'Race these here').click();
  await expect(entrants(page)).toHaveText([/^P-256/, 'GF(2²⁵⁵ − 19)', /^GF\(2²³³\)/, /^GF\(\(2³¹ − 19\)⁶\)/]);
});

test('a refusal lasts only as long as its cause, and a double tap adds none', async ({ page, site }) => {
  await page.goto(`${site.url}#/explore/fields?field=P-256`);
  const box = page.getByLabel('Curve, prime, polynomial or field');
  await box.fill('NIST P–384');
  await button(page, 'Add').dblclick();
  await expect(entrants(page)).toHaveCount(2);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await add(page, 'P-384');
  await expect(page.getByRole('alert')).toContainText('already in the list');
  await page.goBack();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await add(page, '2 255 − 19');
  await expect(page.getByRole('alert')).toContainText('Did you mean 2^255 - 19?');
  await box.press('1');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a scalar, its curve and its method are all in the address', async ({ page, site }) => {
  await page.goto(`${site.url}#/explore/scalars`);
  await button(page, 'Full size').click();
  await expect(page.locator('.values')).toContainText(/k modulo n.*λ/);
  await page.getByLabel('Curve', { exact: true }).selectOption('sect163k1');
  await page.getByRole('radio', { name: 'τ-NAF' }).check();
  await page.reload();
  await expect(page.getByRole('radio', { name: 'τ-NAF' })).toBeChecked();
  await expect(page.locator('#widths')).toContainText(/τ-NAF makes the fewest, \d+, at width 4/);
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
  await page.goto(`${site.url}#/explore/fields?field=2%5E255+-+19&field=2^127-1&field=x^127+x+1`);
  await expect(entrants(page)).toHaveCount(3);
  await page.goto(`${site.url}#/explore/scalars?k=1`);
  await expect(page.locator('#widths')).toContainText(/makes the fewest, \d+, at [^.]*\. That needs (no|a) table/);
  await page.goto(`${site.url}#/explore/scalars?curve=P-256`);
  await expect(page.locator('option:checked')).toContainText('P-256 = secp256r1');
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
