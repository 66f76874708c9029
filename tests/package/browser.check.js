// The installed tarball signs and verifies in a browser, bundled or not, and P-256 alone stays small.
import { build as esbuild } from 'esbuild';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join, posix } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { build as viteBuild, createServer as createViteServer } from 'vite';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { chromiumOptions } from '../browser/support/programs.js';
import { esmProgram, expectRightReport, p256Program, project, write } from './project.js';

const P256_BUDGET = 45_000;

/** Where the package's `exports` send a browser, as a URL of the static server. */
function locate(specifier) {
  const { exports } = JSON.parse(readFileSync(join(project, 'node_modules/fieldcurve/package.json'), 'utf8'));
  const [, entry, curve] = specifier.split('/');
  const target = curve
    ? exports['./curves/*'].default.replace('*', curve)
    : exports[entry ? `./${entry}` : '.'].default;
  return posix.join('/node_modules/fieldcurve', target);
}

// `?csp=` sets the page's Content-Security-Policy.
const server = createServer(async (request, response) => {
  const { pathname, searchParams } = new URL(request.url, 'http://localhost');
  const body = await readFile(join(project, pathname)).catch(() => undefined);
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

/** The first thing that the page logs. */
async function visit(path, origin = `http://127.0.0.1:${server.address().port}`) {
  const page = await browser.newPage();
  const logged = new Promise((resolve, reject) => {
    page.on('console', (message) => message.type() === 'log' && resolve(message.text()));
    page.on('pageerror', reject);
    page.on('response', (response) => response.ok() || reject(new Error(`${response.status()} for ${response.url()}`)));
  });
  const [text] = await Promise.all([logged, page.goto(new URL(path, origin).href)]);
  await page.close();
  return text;
}

function writePage(name, program) {
  write(`${name}.js`, program);
  write(
    `${name}.html`,
    `<!doctype html><link rel="icon" href="data:,"><script type="module" src="./${name}.js"></script>`,
  );
  return `${name}.html`;
}

const startWorker = (name) =>
  `new Worker(new URL('./${name}', import.meta.url), { type: 'module' }).onmessage = ({ data }) => console.log(data);`;

const BUNDLERS = {
  async esbuild(entry) {
    const { outputFiles } = await esbuild({
      entryPoints: [entry],
      bundle: true,
      minify: true,
      format: 'esm',
      write: false,
    });
    return outputFiles[0].text;
  },
  async Vite(input) {
    const options = { write: false, rolldownOptions: { input } };
    const { output } = await viteBuild({ root: project, configFile: false, logLevel: 'error', build: options });
    expect(output).toHaveLength(1);
    return output[0].code;
  },
};

describe('with no bundler and no import map', () => {
  it('a module script', async () => {
    expectRightReport(await visit(writePage('plain', esmProgram('console.log(report());', locate))));
  });

  it('a Web Worker', async () => {
    write('plain-worker.js', esmProgram('postMessage(report());', locate));
    expectRightReport(await visit(writePage('starts-worker', startWorker('plain-worker.js'))));
  });

  it('a CSP that forbids WebAssembly gets the directive to add, which is enough', async () => {
    const page = writePage('strict', p256Program(locate('fieldcurve/curves/p256'), 'console.log(attempt());'));
    expect(await visit(`${page}?csp=script-src 'self'`)).toMatch(/^NO_WEBASSEMBLY: .*'wasm-unsafe-eval'/);
    expect(await visit(`${page}?csp=script-src 'self' 'wasm-unsafe-eval'`)).toBe('signed');
  });
});

describe.each(Object.entries(BUNDLERS))('bundled by %s', (name, bundle) => {
  it('every entry', async () => {
    const code = await bundle(write('source.js', esmProgram('console.log(report());')));
    expectRightReport(await visit(writePage('bundled', code)));
  });

  it.for(['fieldcurve', 'fieldcurve/curves/p256'])(
    'p256 from %s is at most 45 kB gzipped',
    async (from, { annotate }) => {
      const code = await bundle(write('source.js', p256Program(from, 'console.log(attempt());')));
      expect(await visit(writePage('small', code))).toBe('signed');
      const size = gzipSync(code).length;
      await annotate(`${name}, ${from}: ${size} bytes`);
      expect(size).toBeLessThanOrEqual(P256_BUDGET);
    },
  );
});

it('Vite’s development server, in a Web Worker', async () => {
  write('vite-worker.js', esmProgram('postMessage(report());'));
  const page = writePage('vite-page', startWorker('vite-worker.js'));
  const vite = await createViteServer({
    root: project,
    configFile: false,
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0, watch: null },
    // The project holds other tests' pages, which Vite would scan too.
    optimizeDeps: { entries: ['vite-worker.js'] },
  });
  try {
    await vite.listen();
    expectRightReport(await visit(page, vite.resolvedUrls.local[0]));
  } finally {
    await vite.close();
  }
});
