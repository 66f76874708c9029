// The plainest of static hosts, on loopback: no header but the type, unless asked.

import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, relative } from 'node:path';
import { ROOT } from '../root.js';

/** Browsers give a page with these a finer clock. */
export const ISOLATED = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

/** A sub-path, as on GitHub Pages. */
const BASE = '/someone/fieldcurve/';

const TYPES: Partial<Record<string, string>> = {
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
  '.html': 'text/html',
  '': 'text/html',
};

type Body = string | Buffer;

export interface Host {
  /** Ends in a slash. */
  readonly url: string;
  readonly requests: readonly { readonly path: string; readonly body?: Body }[];
  close(): void;
}

/** The built page, by each file's path below the host's address. */
export function siteFiles(): Map<string, Body> {
  const folder = join(ROOT, 'web/dist');
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const address = (path: string): string => relative(folder, path).replaceAll('\\', '/').replace('index.html', '');
  return new Map(paths.map((path) => [address(path), readFileSync(path)]));
}

/** `find` gives a path's content, a status to answer with, or nothing for a 404. */
export async function serve(
  find: (path: string) => Body | number | undefined | Promise<Body | number | undefined>,
  headers: Readonly<Record<string, string>> = {},
): Promise<Host> {
  const requests: { path: string; body?: Body }[] = [];
  const server = createServer(({ url = '' }, response) => {
    const path = url.slice(BASE.length).replace(/\?.*/, '');
    void Promise.resolve(url.startsWith(BASE) ? find(path) : undefined).then((found = 404) => {
      const [status, body] = typeof found === 'number' ? [found, undefined] : [200, found];
      requests.push({ path, body });
      const type = `${TYPES[extname(path)] ?? 'text/plain'}; charset=utf-8`;
      response.writeHead(status, { 'Content-Type': type, ...headers }).end(body);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = (): void => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE}`, requests, close };
}

export function serveSite(headers?: Readonly<Record<string, string>>): Promise<Host> {
  const files = siteFiles();
  return serve((path) => files.get(path), headers);
}
