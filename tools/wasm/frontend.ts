// Starting emcc and a compiler for each source file takes longer than the compiling. So emcc is asked once how it
// would run the compiler, and that command is then given all of a module's files at once.
import { execFileSync, spawnSync } from 'node:child_process';
import type { Toolchain } from './toolchain.js';

/** Options that are specific to the dummy file that emcc is asked about. Each is dropped, with the word after it. */
const PER_FILE = ['-main-file-name', '-o', '-x'];

const commands = new Map<string, readonly string[]>();

/** The program and its arguments, to be followed by C files. It writes each one's output beside it. */
export function frontendCommand({ emcc, env }: Toolchain, flags: readonly string[]): readonly string[] {
  const known = commands.get(flags.join());
  if (known) return known;
  // The first real compilation sets up Emscripten's headers.
  if (commands.size === 0) execFileSync(emcc, ['-fsyntax-only', '-x', 'c', '-'], { env, input: '', stdio: 'pipe' });
  const { stderr } = spawnSync(emcc, ['-###', '-c', ...flags, '-x', 'c', '-'], { env, encoding: 'utf8' });
  const line = stderr.split('\n').find((candidate) => candidate.includes('"-cc1"'));
  if (!line) throw new Error(`emcc did not say how it compiles:\n${stderr}`);
  const words = Array.from(line.matchAll(/"((?:[^"\\]|\\.)*)"/g), ([, word]) => word.replace(/\\(.)/g, '$1'));
  const command = words.filter(
    (word, i) => word !== '-' && !PER_FILE.includes(word) && !PER_FILE.includes(words[i - 1]),
  );
  commands.set(flags.join(), command);
  return command;
}
