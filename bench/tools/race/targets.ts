// npm run bench:targets -- [WORD ...]. Measures the targets whose lines have all the words; `a,b` means either.
import type { Estimate } from '../../statistics.js';
import { formatNumber } from '../../units.js';
import { buildReleased, buildToday } from '../builds.js';
import { coldStarts } from './cold-start.js';
import { formatReading, isBad, LEVEL, outcomeOf, readingAt, withRetrial, type Outcome } from './readings.js';
import { COLD_START, GROUPS } from './target-list.js';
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
    words.padEnd(52),
    formatNumber(least).padStart(5),
    formatReading(reading).padEnd(24),
  ];
  console.log(`${columns.join('  ')}  ${outcome}`);
}

const valueOf = (reading: Estimate | string): number => (typeof reading === 'string' ? 0 : reading.value);

// Through `exit`, so that the browsers are closed too.
process.once('SIGINT', () => process.exit(130));
for (const track of trackNames) {
  const groups = GROUPS.filter((group) => group.track === track)
    .map((group) => ({ ...group, targets: group.targets.filter(({ words }) => isWanted(track, words)) }))
    .filter(({ targets }) => targets.length > 0);
  if (groups.length === 0) continue;
  await onTrack(track, async (run) => {
    for (const { experiment, seconds, targets } of groups) {
      const findings = await withRetrial(run, { experiment, seconds, ratios: targets.map(({ address }) => address) });
      const lines = targets.map((target) => ({ ...target, reading: readingAt(findings, target.address) }));
      const worst = Math.min(...lines.map(({ reading }) => valueOf(reading)));
      for (const { words, least, reading } of lines) {
        // Of the many calls that need only be no slower, the worst and those that miss are shown.
        const outcome = outcomeOf(reading, least);
        if (least === LEVEL && valueOf(reading) > worst && !isBad(outcome)) outcomes.push(outcome);
        else report(track, words, least, reading);
      }
    }
  });
}

const coldTracks = COLD_START.tracks.filter((track) => isWanted(track, COLD_START.words));
const entries =
  coldTracks.length > 0 ? [buildToday(), buildReleased()].map((folder) => ['fieldcurve', folder] as const) : [];
for (const track of coldTracks) report(track, COLD_START.words, COLD_START.least, coldStarts(track, entries)[1].ratio);

if (outcomes.length === 0) {
  console.error('No target has all those words. For example: npm run bench:targets -- node26,bun P-256 verify');
  process.exit(2);
}
const tally = [...new Set(outcomes)].map((kind) => `${outcomes.filter((outcome) => outcome === kind).length} ${kind}`);
console.log(`\n${tally.join(', ')}. The figures are the target, and the ratio with its 95% interval.`);
if (outcomes.some(isBad)) process.exitCode = 1;
