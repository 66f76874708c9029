// npm run bench:released. Races every public call against the released commit, a curve at a time.
import { parseArgs } from 'node:util';
import { getCurve } from '../../../ts/index.js';
import { TUNED_CURVES } from '../../peers/experiment.js';
import { callsOn, PUBLIC_CALLS } from '../../peers/public-calls.js';
import { messageOf } from '../../results/run.js';
import { formatValue, plural } from '../../units.js';
import { formatReading, isAt, isBad, LEVEL, outcomeOf, readingAt, withRetrial } from './readings.js';
import { onTrack, trackNames, type TrackName } from './tracks.js';

/** The tuned curves, and one curve on each of the prime and binary general modules. */
const CURVES = [
  ...TUNED_CURVES,
  'glv174',
  'smartBinary191',
  'smartOef186',
  'oef160',
  'oef183',
  'brainpoolP320r1',
  'sect239k1',
];
const CALLS = Object.keys(PUBLIC_CALLS);

const USAGE = `Usage: npm run bench:released -- [${trackNames.join('|')} ...] [--curves A,B] [--calls A,B] [--seconds EACH]
Calls: ${CALLS.join(', ')}`;

function readArguments(): { tracks: TrackName[]; curves: string[]; calls: string[]; seconds: number } {
  try {
    const text = { type: 'string' } as const;
    const { values, positionals } = parseArgs({
      options: { curves: text, calls: text, seconds: text },
      allowPositionals: true,
    });
    const [curves, calls] = [values.curves?.split(',') ?? CURVES, values.calls?.split(',') ?? CALLS];
    for (const name of curves) getCurve(name);
    const unknown =
      positionals.find((name) => !trackNames.includes(name as TrackName)) ??
      calls.find((name) => !CALLS.includes(name));
    if (unknown !== undefined) throw new Error(`Unknown name "${unknown}".`);
    const seconds = Number(values.seconds ?? 1 + calls.length / 7);
    if (!(seconds > 0 && seconds <= 60)) throw new Error('--seconds must be above 0 and at most 60.');
    return { tracks: positionals.length > 0 ? (positionals as TrackName[]) : ['node'], curves, calls, seconds };
  } catch (error) {
    console.error(`${messageOf(error)}\n${USAGE}`);
    return process.exit(2);
  }
}

const { tracks, curves, calls, seconds } = readArguments();
// Through `exit`, so that the browsers are closed too.
process.once('SIGINT', () => process.exit(130));
const losses: string[] = [];
for (const track of tracks) {
  console.log(`\n${track}: the released commit's time, today's, and how many times as fast today is`);
  await onTrack(track, async (run) => {
    for (const curve of curves) {
      const ratios = callsOn(getCurve(curve))
        .filter((call) => calls.includes(call))
        .map((call) => ['ratio', curve, call] as const);
      const findings = await withRetrial(run, { experiment: 'released', ratios, seconds });
      for (const address of ratios) {
        const [, , call] = address;
        const times = ['released', 'today'].map((table) => findings.results.find(isAt([table, curve, call])));
        const reading = readingAt(findings, address);
        const figures = times.map((time) => (time ? formatValue(time.value, 'ns') : '').padStart(10)).join('');
        const line = `${curve.padEnd(16)}${call.padEnd(21)}${figures}  ${formatReading(reading)}`;
        console.log(line);
        if (isBad(outcomeOf(reading, LEVEL))) losses.push(`${track.padEnd(9)}${line}`);
      }
    }
  });
}
console.log([`\n${plural(losses.length, 'call')} clearly below ${LEVEL}, or not measured.`, ...losses].join('\n'));
if (losses.length > 0) process.exitCode = 1;
