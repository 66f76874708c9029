// The summary's answer, and whatever limits it.

import { wasDisturbed } from '../../bench/results/earlier.js';
import type { Family } from '../../bench/experiment.js';
import type { Standing } from '../../bench/results/run.js';
import { leadersOf } from '../../bench/standings.js';
import { listed } from '../../bench/units.js';
import { isTooNoisy } from '../../bench/wording/races.js';
import { runnable, type Shown } from '../state/shown.js';
import { definitionOf, termsIn } from '../teach/glossary.js';
import { explained } from '../teach/terms.js';
import { Source } from './frame.js';
import { familyIn, labOnlyIn, type Raced } from './races.js';

const FIELDS: Readonly<Record<Family, string>> = {
  'general prime': 'a general prime',
  'special prime': 'a special prime',
  binary: 'a binary field',
  extension: 'an extension field',
};

/** Which field the first stands on and, if that curve is only for study, which to use. */
function adviceOn(raced: Raced): string | undefined {
  const { standings, winner } = raced.result;
  const labOnly = labOnlyIn(raced);
  const usable = standings.find(({ name }) => !labOnly.includes(name));
  if (labOnly.length === 0 || !usable) {
    const term = winner && termsIn(winner).at(0)?.term;
    return term && definitionOf(term);
  }
  const placed = ({ name }: Standing): string => {
    const family = familyIn(raced, name);
    return family ? `${name}, on ${FIELDS[family]}` : name;
  };
  const [first] = standings;
  const study = first === usable ? '' : `${placed(first)}, is for study: the library cannot sign with it. `;
  return `${study}The best time among the curves that you can use belongs to ${placed(usable)}.`;
}

function Verdict({ raced, shown }: { raced: Raced | undefined; shown: Shown }) {
  const where = `on ${shown.opened ? 'that' : 'this'} device`;
  if (!raced) return <h1>{runnable.some(({ id }) => shown.awaits(id)) ? 'Racing the fields…' : `Results ${where}`}</h1>;
  if (isTooNoisy(raced.result)) {
    return (
      <>
        <h1>
          <em>Too noisy to call</em> {where}
        </h1>
        <p class="lede">The times varied too much to name a winner. Close other programs, and run it again.</p>
      </>
    );
  }
  const { winner, standings } = raced.result;
  const advice = adviceOn(raced);
  return (
    <>
      <h1>
        <em>{listed(leadersOf(standings).map(({ name }) => name))}</em> {winner ? 'wins' : 'tie'} {where}
      </h1>
      {advice && <p class="lede">{explained(advice)}</p>}
    </>
  );
}

/** With one run behind every figure it is named once. Otherwise each run says which experiments are its own. */
function Sources({ shown }: { shown: Shown }) {
  const parts = shown.outlines.flatMap(({ id, title }) => {
    const run = shown.runOf(id);
    return run ? { title, run } : [];
  });
  const runs = [...new Map(parts.map(({ run }) => [run.date, run])).values()];
  if (runs.length === 0) return shown.opened ? <Source run={shown.opened.run} /> : null;
  const titlesOf = (date: string | undefined): string =>
    listed(parts.filter(({ run }) => run.date === date).map(({ title }) => title));
  return (
    <div>
      {runs.map((run) => (
        <Source run={run} of={runs.length > 1 ? titlesOf(run.date) : undefined} />
      ))}
    </div>
  );
}

function limitsOf(shown: Shown): string[] {
  const titles = (isOne: (id: string) => boolean): string[] =>
    runnable.filter(({ id }) => isOne(id)).map(({ title }) => title);
  const missing = titles((id) => !shown.runOf(id) && !shown.isMeasuring(id));
  const noisy = titles((id) => {
    const run = shown.runOf(id);
    return run !== undefined && !shown.awaits(id) && wasDisturbed(run, id);
  });
  const when = noisy.length > 3 ? 'for much of the run' : `during ${listed(noisy)}`;
  return [
    ...(missing.length > 0 ? [`Not run: ${listed(missing)}.`] : []),
    ...(noisy.length > 0 ? [`The device was busy or changed speed ${when}, so more verdicts are too close.`] : []),
  ];
}

export function Headline({ raced, shown }: { raced: Raced | undefined; shown: Shown }) {
  const limits = limitsOf(shown);
  const isStarting = !shown.opened && !shown.outlines.some(({ id }) => shown.runOf(id));
  return (
    <div class="heading">
      <Verdict raced={raced} shown={shown} />
      {isStarting && <p class="lede">Keep this tab in front. Results appear as they arrive.</p>}
      {limits.length > 0 && <p class="note caution limits">{limits.join(' ')}</p>}
      <Sources shown={shown} />
    </div>
  );
}
