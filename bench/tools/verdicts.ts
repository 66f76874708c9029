// Prints the table of verdicts in docs/papers.md from the recorded runs. With `--write`, puts it there.

import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'prettier';
import type { Claim } from '../experiment.js';
import { experiments } from '../experiments/index.js';
import { lackBehind } from '../lacks.js';
import { racesOf, securityOf } from '../race.js';
import { readRun } from '../results/read.js';
import type { Outcome, RaceResult, Run } from '../results/run.js';
import { formatNumber, formatRatio } from '../units.js';

const RECORDED = join(import.meta.dirname, '../../web/recorded');
const PAGE = join(import.meta.dirname, '../../docs/papers.md');
const [BEGIN, END] = ['<!-- verdicts: begin -->', '<!-- verdicts: end -->'];

const runs = readdirSync(RECORDED)
  .filter((name) => name.endsWith('.json'))
  .sort()
  .map((name) => readRun(readFileSync(join(RECORDED, name))));

const times = (ratio: number): string => `${formatNumber(ratio)}×`;
const verdictText = ({ verdict }: Outcome): string => (verdict === 'fails' ? '**fails**' : verdict);

function claimCell(run: Run, experiment: string, stated: Claim): string {
  const claim = run.claims.find((candidate) => candidate.id === stated.id);
  if (!claim) return lackBehind(experiment, stated, run)?.cause ?? 'not measured';
  const { now, then, retest } = claim;
  return [
    verdictText(claim),
    now ? `, ${times(now.value)}` : '',
    then ? ` (was ${times(then)})` : '',
    retest && retest.verdict !== claim.verdict ? `; retest ${verdictText(retest)}` : '',
  ].join('');
}

function raceCell(race: RaceResult | undefined): string {
  if (!race) return 'not measured';
  const [first, second] = race.standings;
  return race.winner ? `${first.name} (${securityOf(first)} bits), ${formatRatio(second.behind)}` : 'no winner';
}

const rows = experiments.flatMap((experiment) => [
  ...experiment.claims.map((claim) => [
    `\`${claim.id}\`: ${claim.says}`,
    ...runs.map((run) => claimCell(run, experiment.id, claim)),
  ]),
  ...(experiment.races ?? []).map(({ id, title }) => [
    `\`${id}\`, a race: ${title}`,
    ...runs.map((run) => raceCell(racesOf(experiment, run).find((race) => race.id === id))),
  ]),
]);
const heading = ['Claim or race', ...runs.map(({ device }) => device.engine)];
const lines = [heading, heading.map(() => '-'), ...rows].map((row) => `| ${row.join(' | ')} |`);
const table = await format(lines.join('\n'), { parser: 'markdown' });

if (process.argv.includes('--write')) {
  const page = readFileSync(PAGE, 'utf8');
  const [from, to] = [page.indexOf(BEGIN), page.indexOf(END)];
  if (from < 0 || to < from) throw new Error(`docs/papers.md needs the lines ${BEGIN} and ${END}.`);
  writeFileSync(PAGE, `${page.slice(0, from)}${BEGIN}\n\n${table}\n${page.slice(to)}`);
} else console.log(table);
