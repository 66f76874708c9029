import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** A program installed by this folder's package.json. */
export const tool = (name) => join(import.meta.dirname, 'node_modules/.bin', name);

// A user's shell has none of what the test runner set. No tool may check for updates or report usage.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(VITEST|NODE_ENV$|NODE_PATH$)/.test(name))),
  DO_NOT_TRACK: '1',
  DENO_NO_UPDATE_CHECK: '1',
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_HIDE_BANNER: 'true',
  NO_COLOR: '1',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
};

/** Resolves to the program's `stdout` and `stderr`, or rejects with all that it printed. */
export async function runWith(variables, cwd, command, ...args) {
  try {
    return await promisify(execFile)(command, args, { cwd, env: { ...env, ...variables }, maxBuffer: 2 ** 26 });
  } catch (cause) {
    throw new Error(`${cause.message}\n${cause.stdout}`, { cause });
  }
}

export const run = async (...words) => (await runWith({}, ...words)).stdout;
