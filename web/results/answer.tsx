// What an experiment's page opens with: the paper's answer, this device's, and the reason for any change.

import { racesOf } from '../../bench/results/earlier.js';
import { claimIn, type Outline } from '../../bench/results/layout.js';
import type { Run } from '../../bench/results/run.js';
import { conclusionsOf } from '../../bench/wording/conclusions.js';
import { labelsOf } from '../../bench/wording/labels.js';
import { raceSummary } from '../../bench/wording/races.js';
import type { Shown } from '../state/shown.js';
import { findingsOf, largestChange, tallyInWords } from '../teach/findings.js';
import type { Explain } from '../teach/terms.js';
import { deviceIn } from './frame.js';
import { raceTitle } from './races.js';

function answersOf(outline: Outline, run: Run): string[] {
  const conclusions = conclusionsOf(outline, run);
  const race = conclusions.length === 0 && racesOf(outline, run).at(0);
  const verdicts = outline.claims.map(({ id }) => claimIn(run, id)?.verdict);
  return [
    ...(race ? [`${raceTitle(outline, race)}: ${raceSummary(race, labelsOf(outline))}`] : conclusions),
    ...(verdicts.some(Boolean) ? [tallyInWords(verdicts)] : []),
  ];
}

export function Answer({ outline, shown, explain }: { outline: Outline; shown: Shown; explain: Explain }) {
  const isAwaited = shown.awaits(outline.id);
  const run = isAwaited ? undefined : shown.runOf(outline.id);
  const { found, since } = outline.lesson ?? {};
  const answers = run ? answersOf(outline, run) : [];
  const change = largestChange(findingsOf(outline, run));
  const unanswered = isAwaited
    ? 'Measuring now.'
    : run
      ? 'This run has too few figures for an answer.'
      : 'Run it to find out.';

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
      {part(`${deviceIn(shown)} finds`, 'now', answers.length > 0 ? answers : [unanswered])}
      {change
        ? part('What changed most', 'why', [change.sentence, change.reason && `Likely reason: ${change.reason}`])
        : part(found ? 'What is different now' : 'Why', 'why', [since])}
    </section>
  );
}
