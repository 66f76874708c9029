import { racesOf } from '../../bench/results/earlier.js';
import type { Outline } from '../../bench/results/layout.js';
import type { RaceResult, Run } from '../../bench/results/run.js';
import { leadersOf } from '../../bench/standings.js';
import { labelsOf } from '../../bench/wording/labels.js';
import { cautionsOf, raceSummary } from '../../bench/wording/races.js';
import { BarChart } from '../charts/bar-chart.js';
import { oneSeries } from '../charts/model.js';
import { explainer } from '../teach/terms.js';

export interface Raced {
  readonly outline: Outline;
  readonly run: Run;
  readonly result: RaceResult;
}

export const racedIn = (outline: Outline, run: Run | undefined): Raced[] =>
  run ? racesOf(outline, run).map((result) => ({ outline, run, result })) : [];

export const titleOf = ({ races }: Outline, { id }: RaceResult): string =>
  races?.find((race) => race.id === id)?.title ?? id;

export function RaceView({ outline, result }: Raced) {
  const race = outline.races?.find(({ id }) => id === result.id);
  const label = labelsOf(outline);
  const leaders = leadersOf(result.standings);
  const bars = result.standings.map((standing) => ({
    label: label(standing.name),
    detail: `${standing.bits}-bit group, security ${standing.caution ? '≤ ' : ''}${standing.security}`,
    estimate: standing.time,
    isAside: !leaders.includes(standing),
  }));
  const explain = explainer();
  const summary = explain(raceSummary(result, label));
  const notes = explain([race?.note ?? '', ...cautionsOf(result, label)].join(' '));
  const terms = explain.rest(bars.map((bar) => bar.label));
  return (
    <div class="race" data-race={result.id}>
      <BarChart title={titleOf(outline, result)} bars={oneSeries('ns', bars)} />
      <p class="race-summary">{summary}</p>
      <p class="small">{notes}</p>
      {terms.length > 0 && <p class="small terms">Terms: {terms}</p>}
    </div>
  );
}
