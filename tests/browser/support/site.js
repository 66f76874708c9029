import { buildSync } from 'esbuild';
import { join } from 'node:path';
import { serve, siteFiles } from '../../../tools/browser/server.js';

function bundleChecks() {
  const entryPoints = [join(import.meta.dirname, 'in-browser.js')];
  return buildSync({ entryPoints, bundle: true, write: false, globalName: 'checks' }).outputFiles[0].text;
}

/** The built page, whose `files` a test may change, and `library`, which puts in-browser.js in `globalThis.checks`. */
export async function serveForTests() {
  const files = siteFiles();
  files.set('library/', '<!doctype html><title>Library</title><script src="checks.js"></script>');
  const host = await serve((path) => (path === 'library/checks.js' ? bundleChecks() : files.get(path)));
  return { ...host, files, library: `${host.url}library/` };
}
