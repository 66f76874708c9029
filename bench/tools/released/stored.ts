// What a user of the released page and command has kept: saved runs, a share link and the browser's database.
import 'fake-indexeddb/auto';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runnerImport } from 'vite';

/** The released sources that the page runs. */
interface Page {
  readonly outlines: unknown;
  readonly linkTo: (run: unknown, outlines: unknown, base: string) => Promise<{ link: string }>;
  readonly runFromLink: (text: string, outlines: unknown) => Promise<unknown>;
  readonly keep: (run: unknown, origin: string) => Promise<{ entry: unknown }>;
  readonly importFile: (file: File) => Promise<{ entry: unknown }>;
  readonly rename: (entry: unknown, machine: string) => Promise<void>;
}

/** A run by the command, cut short by Ctrl-C so that it has results, verdicts and gaps. */
async function stoppedRun(released: string): Promise<string> {
  const path = join(released, 'stopped.json');
  const words = ['dist/esm/command.js', 'bench', 'glv', 'miyaji', '--quick', '--json', path];
  const command = spawn(process.execPath, words, { cwd: released, stdio: ['ignore', 'ignore', 'pipe'] });
  command.stderr.on('data', (text) => {
    if (String(text).includes('miyaji') && !command.killed) command.kill('SIGINT');
  });
  await once(command, 'close');
  return readFileSync(path, 'utf8');
}

async function settled<T>(request: IDBRequest<T>): Promise<T> {
  await new Promise((resolve) => (request.onsuccess = resolve));
  return request.result;
}

async function dumpDatabase(): Promise<object> {
  const [{ name = '', version }] = await indexedDB.databases();
  const database = await settled(indexedDB.open(name));
  const stores = Array.from(database.objectStoreNames, async (name) => {
    const store = database.transaction(name).objectStore(name);
    return { name, keyPath: store.keyPath, records: await settled<unknown[]>(store.getAll()) };
  });
  return { name, version, stores: await Promise.all(stores) };
}

/** By file name. */
export async function storedFiles(released: string): Promise<Record<string, string>> {
  const sources = ['web/state/runs.ts', 'web/state/link.ts', 'tests/web/recorded.js'];
  const modules = await Promise.all(sources.map((path) => runnerImport(join(released, path), { root: released })));
  const page = Object.assign({}, ...modules.map(({ module }) => module)) as Page;

  const whole = readFileSync(join(released, 'web/recorded/chromium.json'), 'utf8');
  const stopped = await stoppedRun(released);
  const { link } = await page.linkTo(JSON.parse(whole), page.outlines, '');
  const { link: shortLink } = await page.linkTo(JSON.parse(stopped), page.outlines, '');
  const { entry } = await page.importFile(new File([stopped], 'run.json'));
  await page.rename(entry, 'Büro <laptop>');
  await page.keep(JSON.parse(stopped), 'own');
  await page.keep(await page.runFromLink(shortLink, page.outlines), 'link');
  return {
    'run.json': whole.trimEnd(),
    'stopped-run.json': stopped.trimEnd(),
    'link.txt': link,
    'database.json': JSON.stringify(await dumpDatabase()),
  };
}
