// npm run bench:targets -- [WORD ...]. Measures the targets whose lines have all the words; `a,b` means either.
import type { Estimate } from '../../bench/statistics.js';
import { formatNumber } from '../../bench/units.js';
import { buildCode } from '../package/code.js';
import { ROOT } from '../root.js';
import { clientRatios } from './clients.js';
import { ENTRIES, coldStartRatio } from './cold-start.js';
import { formatReading, isBad, outcomeOf, readingAt, type Outcome } from './readings.js';
import { CLIENTS, COLD_START, TARGET_SETS } from './target-list.js';
import { onTrack, trackNames } from './tracks.js';

const filter = process.argv.slice(2).map((word) => word.toLowerCase().split(','));

function isWanted(track: string, words: string): boolean {
  const own = `${track} ${words}`.toLowerCase().split(' ');
  return filter.every((choices) => choices.some((word) => own.includes(word)));
}

const outcomes: Outcome[] = [];

function report(track: string, words: string, least: number, reading: Estimate | string): void {
  const outcome = outcomeOf(reading, least);
  outcomes.push(outcome);
  const columns = [
    track.padEnd(8),
    words.padEnd(56),
    formatNumber(least).padStart(5),
    formatReading(reading).padEnd(24),
  ];
  console.log(`${columns.join('  ')}  ${outcome}`);
}

// Through `exit`, so that the browsers are closed too.
process.once('SIGINT', () => process.exit(130));
for (const track of trackNames) {
  const sets = TARGET_SETS.filter((set) => set.track === track)
    .map((set) => ({ ...set, targets: set.targets.filter(({ words }) => isWanted(track, words)) }))
    .filter(({ targets }) => targets.length > 0);
  if (sets.length === 0) continue;
  await onTrack(track, async (run) => {
    for (const { seconds, targets } of sets) {
      const findings = await run({ seconds, ratios: targets.map(({ address }) => address) });
      for (const { words, least, address } of targets) report(track, words, least, readingAt(findings, address));
    }
  });
}

const [coldTracks, clientTracks] = [COLD_START, CLIENTS].map(({ tracks, words }) =>
  tracks.filter((track) => isWanted(track, words)),
);
if (coldTracks.length + clientTracks.length > 0) await buildCode(ROOT);
for (const track of coldTracks) {
  for (const entry of ENTRIES) {
    report(track, `${COLD_START.words}, ${entry}`, COLD_START.least, coldStartRatio(track, entry));
  }
}

for (const track of clientTracks) {
  for (const [words, ratio] of Object.entries(await clientRatios(track))) report(track, words, CLIENTS.least, ratio);
}

if (outcomes.length === 0) {
  console.error('No target has all those words. For example: npm run bench:targets -- node26,bun P-256 verify');
  process.exit(2);
}
const tally = [...new Set(outcomes)].map((kind) => `${outcomes.filter((outcome) => outcome === kind).length} ${kind}`);
console.log(`\n${tally.join(', ')}. The figures are the target, and the ratio with its 95% interval.`);
if (outcomes.some(isBad)) process.exitCode = 1;
