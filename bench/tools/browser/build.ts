import { execSync } from 'node:child_process';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../../..');

export default function buildSite(): void {
  execSync('npm run --silent build -- --logLevel warn', { cwd: ROOT, stdio: ['ignore', 2, 2] });
}
