// npm run bench:cold -- [RUNTIME]
import { formatRatio } from '../../units.js';
import { buildReleased, buildToday } from '../builds.js';
import { runtimes } from '../runtimes.js';
import { coldStarts } from './cold-start.js';

const runtime = runtimes.find((name) => name === (process.argv.at(2) ?? 'node'));
if (!runtime) {
  console.error(`Usage: npm run bench:cold -- [${runtimes.join('|')}]`);
  process.exit(2);
}
const [today, released] = [buildToday(), buildReleased()];
for (const specifier of ['fieldcurve', 'fieldcurve/curves/p256']) {
  const [own, ...rivals] = coldStarts(runtime, [
    [specifier, today],
    [specifier, released],
    ['@noble/curves/nist.js', today],
  ]);
  console.log(`${specifier}: ${own.time.value.toFixed(1)} ms`);
  ['the released commit', 'noble'].forEach((name, i) => {
    console.log(`  ${formatRatio(rivals[i].ratio)} as fast as ${name}, at ${rivals[i].time.value.toFixed(1)} ms`);
  });
}
