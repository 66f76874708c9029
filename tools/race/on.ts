// npm run bench:on -- RUNTIME [what `npm run bench` takes]
import { spawnSync } from 'node:child_process';
import { runtimePath, runtimes } from '../runtimes.js';
import { bundleForRuntime } from './bundle.js';

const [name, ...words] = process.argv.slice(2);
const runtime = runtimes.find((known) => known === name);
if (!runtime) {
  console.error(
    `Usage: npm run bench:on -- ${runtimes.join('|')} [EXPERIMENT ...] [--quick] [--json FILE] [--csv FILE]`,
  );
  process.exit(2);
}
// Ctrl-C is the command's to answer: it saves what it has.
process.on('SIGINT', () => undefined);
const script = bundleForRuntime("await import('./bench/command/main.ts');");
process.exitCode = spawnSync(runtimePath(runtime), [script, 'bench', ...words], { stdio: 'inherit' }).status ?? 1;
