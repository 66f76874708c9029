import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { createServer as createViteServer } from 'vite';
import { afterAll, beforeAll } from 'vitest';
import { chromiumOptions } from '../../tools/browser/programs.js';

/** Serves `folder` during this file's tests. The result opens a page in Chromium, and gives the first thing logged. */
export function visitorOf(folder) {
  // `?csp=` sets the page's Content-Security-Policy.
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://localhost');
    const body = await readFile(join(folder, pathname)).catch(() => undefined);
    response.setHeader('Content-Type', pathname.endsWith('.html') ? 'text/html' : 'text/javascript');
    if (searchParams.has('csp')) response.setHeader('Content-Security-Policy', searchParams.get('csp'));
    response.writeHead(body ? 200 : 404).end(body);
  });
  let browser;

  beforeAll(async () => {
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    browser = await chromium.launch(chromiumOptions);
  });
  afterAll(async () => {
    await browser?.close();
    server.close();
  });

  return async function visit(path, origin = `http://127.0.0.1:${server.address().port}`) {
    const page = await browser.newPage();
    const logged = new Promise((resolve, reject) => {
      page.on('console', (message) => message.type() === 'log' && resolve(message.text()));
      page.on('pageerror', reject);
      page.on(
        'response',
        (response) => response.ok() || reject(new Error(`${response.status()} for ${response.url()}`)),
      );
    });
    const [text] = await Promise.all([logged, page.goto(new URL(path, origin).href)]);
    await page.close();
    return text;
  };
}

/** Runs `work` on the origin of Vite's development server. It scans only `entry`, since other tests' pages lie beside it. */
export async function withViteServer(settings, entry, work) {
  const vite = await createViteServer({
    ...settings,
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0, watch: null },
    optimizeDeps: { entries: [entry] },
  });
  try {
    await vite.listen();
    return await work(vite.resolvedUrls.local[0]);
  } finally {
    await vite.close();
  }
}
