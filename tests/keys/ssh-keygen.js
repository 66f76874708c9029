// The ssh-keygen program, as an oracle.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** In CI, a machine without it fails. */
export const skipsSshKeygen = spawnSync('ssh-keygen', ['-?']).error && !process.env.CI;

/** Runs it, and reads what it wrote, in a folder that lasts as long as the test. */
export function sshKeygen() {
  const cwd = mkdtempSync(join(tmpdir(), 'fieldcurve-ssh-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  return {
    keygen: (...args) => execFileSync('ssh-keygen', args, { cwd, stdio: 'pipe' }),
    read: (name) => readFileSync(join(cwd, name)),
  };
}
