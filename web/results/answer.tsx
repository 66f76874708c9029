// What an experiment's page opens with: the paper's answer, this device's, and the reason for any change.

import { racesOf } from '../../bench/results/earlier.js';
import type { Outline } from '../../bench/results/layout.js';
import type { Run } from '../../bench/results/run.js';
import { conclusionsOf } from '../../bench/wording/conclusions.js';
import { labelsOf } from '../../bench/wording/labels.js';
import { raceSummary } from '../../bench/wording/races.js';
import type { Shown } from '../state/shown.js';
import { claimIn, largestChange, mainFindings, tallyInWords } from '../teach/findings.js';
import type { Explain } from '../teach/terms.js';
import { titleOf } from './races.js';

function findingsOf(outline: Outline, run: Run): string[] {
  const conclusions = conclusionsOf(outline, run);
  if (conclusions.length > 0) return conclusions;
  const verdicts = outline.claims.flatMap(({ id }) => claimIn(run, id)?.verdict ?? []);
  const race = racesOf(outline, run).at(0);
  return [
    ...(race ? [`${titleOf(outline, race)}: ${raceSummary(race, labelsOf(outline))}`] : mainFindings(outline, run)),
    ...(verdicts.length > 0 ? [tallyInWords(verdicts)] : []),
  ];
}

export function Answer({ outline, shown, explain }: { outline: Outline; shown: Shown; explain: Explain }) {
  const isAwaited = shown.awaits(outline.id);
  const run = isAwaited ? undefined : shown.runOf(outline.id);
  const { found, since } = outline.lesson ?? {};
  const findings = run ? findingsOf(outline, run) : [];
  const change = run && largestChange(outline, run);
  const unanswered = isAwaited
    ? 'Measuring now.'
    : run
      ? 'This run has too few figures for an answer.'
      : 'Run it to find out.';
  const why = change ? [change.sentence, (change.reason && `Likely reason: ${change.reason}`) ?? since] : [since];

  const part = (title: string, tone: string, sentences: readonly (string | undefined)[]) =>
    sentences.some(Boolean) && (
      <div class={tone}>
        <h2>{title}</h2>
        {sentences.map((sentence) => sentence && <p>{explain(sentence)}</p>)}
      </div>
    );
  return (
    <section class="answer">
      {part(outline.paper ? 'The paper found' : 'The papers found', 'then', [found])}
      {part(`${shown.opened ? 'That' : 'This'} device finds`, 'now', findings.length > 0 ? findings : [unanswered])}
      {part(change && found ? 'What changed most' : found ? 'What is different now' : 'Why', 'why', why)}
    </section>
  );
}
