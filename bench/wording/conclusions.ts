// An experiment's answer. A sentence is left out unless the run has all that it rests on.

import type { Answer } from '../lesson.js';
import { contendersAmong, isTooWideToQuote } from '../ratio.js';
import { definitionsIn, resultAt } from '../results/layout.js';
import type { Result, Run } from '../results/run.js';
import { formatRatio, formatValue } from '../units.js';
import type { Account } from './account.js';
import { growthText, leadsBySize } from './growth.js';
import { labelsOf } from './labels.js';
import { peerConclusions, rangeText } from './peers.js';
import { RULINGS_IN_WORDS, tallyInWords } from './rulings.js';

function verdictText({ claims }: Account, id: string): string | undefined {
  const { claim, result, ruling } = claims.find((one) => one.claim.id === id) ?? {};
  if (!claim || !ruling) return undefined;
  const ratio = result?.now && ruling !== 'too noisy' ? `, at ${formatRatio(result.now)}` : '';
  return `“${claim.says}” ${RULINGS_IN_WORDS[ruling]}${ratio}.`;
}

function answerText(account: Account, answer: Answer, run: Run): string | undefined {
  if ('claim' in answer) return verdictText(account, answer.claim);
  const { outline } = account;
  const results = answer.cells.flatMap((cell) => resultAt(run, outline.id, cell) ?? []);
  if (results.length < answer.cells.length) return undefined;
  const figure = ({ value, unit }: Result): string => formatValue(value, unit);
  const isOfLeast = answer.says.includes('{least}');
  const quoted = isOfLeast ? contendersAmong(results, (result) => result) : results;
  if (quoted.length === 0 || quoted.some(isTooWideToQuote)) return undefined;
  return answer.says
    .replace(/\{(\d)\}/g, (_, place: string) => figure(results[Number(place)]))
    .replace('{least}', () => quoted.map((one) => `${labelsOf(outline)(one.row)} (${figure(one)})`).join(' or '));
}

const OTHER_OPERATIONS =
  'Another family may lead at one product or one inversion, because multiplying a point also takes many squares and ' +
  'sums, and only two inversions.';

/** The experiment's conclusions, apart from its races and its count of verdicts. */
export function conclusionsOf(account: Account): string[] {
  const { outline, run, stage } = account;
  if (!run || stage === 'measuring') return [];
  if (outline.id === 'peers') return peerConclusions(run).map((one) => `${rangeText(one)} ${one.sentence}`);
  const main = outline.tables.find(({ grows }) => grows);
  if (!main) return (outline.lesson?.answers ?? []).flatMap((answer) => answerText(account, answer, run) ?? []);
  const isLed = account.races.some(({ leaders }) => leaders.length > 0);
  return [leadsBySize(account), isLed && OTHER_OPERATIONS, growthText(outline, main.id, run)].flatMap(
    (text) => text || [],
  );
}

/** Why there is no answer. */
function silenceOf({ outline, run, stage, sheets }: Account): string {
  if (stage === 'measuring') return 'Measuring now.';
  if (!run || stage === 'not run') return 'Run it to find out.';
  if (!sheets.some(({ measured }) => measured))
    return stage === 'abridged' ? 'The link left out its figures.' : 'This run measured nothing here.';
  if (definitionsIn(run, outline.id).length === 1) return 'A race of one has times, but no winner.';
  return 'This run has some figures here, but no ranking or verdict.';
}

/** The answer in a few sentences, or why there is none. */
export function answersOf(account: Account): string[] {
  const conclusions = conclusionsOf(account);
  const race = conclusions.length === 0 && account.races.at(0);
  const rulings = account.claims.map(({ ruling }) => ruling);
  const answers = [
    ...(race ? [`${race.title}: ${race.summary}`] : conclusions),
    ...(rulings.some(Boolean) ? [tallyInWords(rulings)] : []),
  ];
  return answers.length > 0 ? answers : [silenceOf(account)];
}
