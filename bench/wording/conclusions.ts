// An experiment's answer, where it is more than one race.

import type { Answer } from '../lesson.js';
import { claimBehind } from '../results/earlier.js';
import { claimIn, resultAt, type Outline } from '../results/layout.js';
import type { Result, Run, Verdict } from '../results/run.js';
import { formatValue } from '../units.js';
import { growthText, leadsBySize } from './growth.js';
import { labelsOf } from './labels.js';
import { peerConclusions } from './peers.js';

const STANDINGS: Record<Verdict, string> = { holds: 'holds', fails: 'fails', 'too close': 'is too close to call' };

function verdictText({ claims }: Outline, id: string, run: Run): string | undefined {
  const [claim, result] = [claims.find((one) => one.id === id), claimIn(run, id)];
  if (!claim || !result) return undefined;
  const ratio = result.now ? `, at ${formatValue(result.now.value, 'ratio')}` : '';
  return `“${claimBehind(claim, result).says}” ${STANDINGS[result.verdict]}${ratio}.`;
}

/** Nothing unless the run has all that the sentence needs. */
function answerText(outline: Outline, answer: Answer, run: Run): string | undefined {
  if ('claim' in answer) return verdictText(outline, answer.claim, run);
  const results = answer.cells.flatMap((cell) => resultAt(run, outline.id, cell) ?? []);
  if (results.length < answer.cells.length) return undefined;
  const figure = ({ value, unit }: Result): string => formatValue(value, unit);
  const [least] = results.toSorted((a, b) => a.value - b.value);
  return answer.says
    .replace(/\{(\d)\}/g, (_, place: string) => figure(results[Number(place)]))
    .replace('{least}', `${labelsOf(outline)(least.row)}: ${figure(least)}`);
}

export function conclusionsOf(outline: Outline, run: Run): string[] {
  if (outline.id === 'peers') {
    return peerConclusions(run).map(({ peer, range, sentence }) =>
      range
        ? `fieldcurve is ${range} as fast as ${peer}. ${sentence}`
        : `No figure against ${peer} is sure enough. ${sentence}`,
    );
  }
  const main = outline.tables.find(({ grows }) => grows);
  const sentences = main
    ? [leadsBySize(outline, run).join(' '), growthText(outline, main.id, run)]
    : (outline.lesson?.answers ?? []).map((answer) => answerText(outline, answer, run));
  return sentences.flatMap((text) => text || []);
}
