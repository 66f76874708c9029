// The commands that serve the page.
import { test, expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import decodeQR from 'qr/decode.js';
import { ROOT } from '../../tools/root.js';
import { button } from './support/fixtures.js';

let server;
test.afterEach(async () => {
  if (server.exitCode === null) await Promise.all([once(server, 'exit'), process.kill(-server.pid)]);
});

/** What the command has printed by the time that it says how to reach a phone. */
async function npm(...words) {
  server = spawn('npm', [...words, '--port', '4310'], {
    cwd: ROOT,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let printed = '';
  server.stdout.setEncoding('utf8').on('data', (chunk) => (printed += stripVTControlCharacters(chunk)));
  await expect.poll(() => printed, { timeout: 90_000 }).toMatch(/a phone/);
  return printed;
}

/** As a camera sees a dark terminal. Each character is two squares, one above the other. */
function photographed(printed) {
  const squares = printed
    .match(/^█[█▀▄ ]+$|^▀+$/gm)
    .flatMap((line) => ['█▀', '█▄'].map((lit) => [...line].map((c) => lit.includes(c))));
  const SCALE = 6;
  const [width, height] = [SCALE * squares[0].length, SCALE * squares.length];
  const isLit = (pixel) => squares[Math.floor(pixel / width / SCALE)][Math.floor((pixel % width) / SCALE)];
  return {
    width,
    height,
    data: Uint8Array.from({ length: 4 * width * height }, (_, at) => (at % 4 === 3 || isLit(at >> 2) ? 255 : 0)),
  };
}

test('npm start serves the page, on loopback only', async ({ page }) => {
  const addresses = (await npm('start', '--')).match(/http:\S+/g);
  expect(addresses).toEqual([expect.stringMatching(/^http:\/\/localhost:\d+\/$/)]);
  await page.goto(addresses[0]);
  await expect(button(page, 'Run')).toBeVisible();
});

// Vite takes this for a network address, yet no other machine can reach it.
test('with --host, the printed QR code leads to the page', async ({ page }) => {
  const address = decodeQR(photographed(await npm('start', '--', '--host', '127.0.0.2')));
  expect(address).toMatch(/^http:\/\/127\.0\.0\.2:\d+\/$/);
  await page.goto(address);
  await expect(button(page, 'Run')).toBeVisible();
});

test('npm run dev serves the sources, and their worker runs the library', async ({ page }) => {
  const [address] = (await npm('run', 'dev', '--')).match(/http:\S+/);
  await page.goto(`${address}#/explore/scalars?k=15`);
  await expect(page.locator('[data-recoding=NAF] .digits')).toHaveText('1000−1', { timeout: 60_000 });
});
