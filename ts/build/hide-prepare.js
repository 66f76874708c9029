// An install from git or from a folder needs the `prepare` script, but npm warns of it in a tarball, where it has no
// work to do. So `prepack` renames it, and `postpack` runs this with --undo.
import { readFileSync, writeFileSync } from 'node:fs';

const manifest = new URL('../../package.json', import.meta.url);
const names = ['"prepare":', '"prepare:hidden":'];
const [from, to] = process.argv.includes('--undo') ? names.reverse() : names;
writeFileSync(manifest, readFileSync(manifest, 'utf8').replace(from, to));
