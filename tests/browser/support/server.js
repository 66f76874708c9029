// The plainest of static hosts, on loopback: the built site under a sub-path, with no header but the type.

import { buildSync } from 'esbuild';
import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, relative } from 'node:path';
import { ROOT } from './build.js';

const SITE = '/someone/fieldcurve/';
const TYPES = {
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
  '': 'text/html',
};

function siteFiles() {
  const folder = join(ROOT, 'web/dist');
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const address = (path) => SITE + relative(folder, path).replaceAll('\\', '/').replace('index.html', '');
  return new Map(paths.map((path) => [address(path), readFileSync(path)]));
}

/** Also serves `library`, a page that puts the checks of in-browser.js in `globalThis.checks`. */
export async function serveSite(headers = {}) {
  const files = siteFiles();
  const requests = [];
  files.set('/library/', '<!doctype html><title>Library</title><script src="checks.js"></script>');
  const bundleChecks = () => {
    const entryPoints = [join(import.meta.dirname, 'in-browser.js')];
    return buildSync({ entryPoints, bundle: true, write: false, globalName: 'checks' }).outputFiles[0].text;
  };

  const server = createServer(({ url }, response) => {
    if (url === '/library/checks.js' && !files.has(url)) files.set(url, bundleChecks());
    const body = files.get(url);
    requests.push({ url, body });
    response.writeHead(body ? 200 : 404, {
      'Content-Type': `${TYPES[extname(url)] ?? 'text/plain'}; charset=utf-8`,
      ...headers,
    });
    response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: origin + SITE, library: `${origin}/library/`, requests, close };
}
