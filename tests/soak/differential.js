// tsx tests/soak/differential.js [CASES]
// The checks of tests/conformance/differential.js at length, shared among one process for each core.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { PEERS, drawCase } from '../conformance/differential.js';
import { KERNELS, STANDARD } from '../support/kernels.js';
import { bitsOf } from '../support/draws.js';

const [total = 100_000, share] = process.argv.slice(2).map(Number);
const shares = availableParallelism();

/** Roughly how long OpenSSL takes, so that each curve gets about the same time. It has P-256 in assembly. */
const cost = ({ name, field }) =>
  name === 'secp256r1' ? 1 : (bitsOf(field.order) / 112) ** 2.5 * (field.kind === 'binary' ? 2 : 1);

function* plan() {
  const whole = STANDARD.reduce((sum, curve) => sum + 1 / cost(curve), 0);
  let sum = 0;
  let index = 0;
  for (const curve of STANDARD) {
    sum += 1 / cost(curve);
    for (; index < Math.round((total * sum) / whole); index++) yield [curve, index];
  }
}

/** Every case goes to node:crypto. The other two are slower, and get one case in five. */
async function runShare() {
  const counts = {};
  for (const [named, index] of plan()) {
    if (index % shares !== share) continue;
    const curve = named.using(KERNELS[Math.floor(index / shares) % 2]);
    const inputs = drawCase(curve, index);
    for (const { name, compare } of PEERS.filter(({ has }, i) => has(curve) && (i === 0 || index % 5 === 0))) {
      try {
        await compare(curve, inputs);
      } catch (cause) {
        throw new Error(`Case ${index}, ${curve.name} on ${curve.kernels.public}, disagrees with ${name}.`, { cause });
      }
      counts[name] ??= {};
      counts[name][curve.name] = (counts[name][curve.name] ?? 0) + 1;
    }
  }
  process.send(counts);
}

async function runAll() {
  const reports = [];
  const children = Array.from({ length: shares }, (_, i) => fork(import.meta.filename, [`${total}`, `${i}`]));
  for (const child of children) child.on('message', (counts) => reports.push(counts));
  const endings = await Promise.all(children.map((child) => once(child, 'close')));
  if (endings.some(([code]) => code !== 0)) process.exit(1);
  for (const { name, has } of PEERS) {
    const perCurve = STANDARD.filter(has).map((curve) =>
      reports.reduce((sum, counts) => sum + (counts[name]?.[curve.name] ?? 0), 0),
    );
    const cases = perCurve.reduce((sum, count) => sum + count);
    console.log(`${cases} cases agree with ${name}: ${perCurve.length} curves, at least ${Math.min(...perCurve)} each`);
  }
}

await (share === undefined ? runAll() : runShare());
