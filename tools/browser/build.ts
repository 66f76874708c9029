import { execSync } from 'node:child_process';
import { ROOT } from '../root.js';

export default function buildSite(): void {
  execSync('npm run --silent build -- --logLevel warn', { cwd: ROOT, stdio: ['ignore', 2, 2] });
}
