// From typed curves and fields to a race.

import type { Experiment } from '../../bench/experiment.js';
import { readEntrants } from '../../bench/experiments/race/entrants.js';
import { raceOf } from '../../bench/experiments/race/index.js';
import { parseEntrant } from '../../bench/notation/entrants.js';
import { wholeName } from '../../bench/wording/definitions.js';
import { messageOf } from '../../bench/results/run.js';

export const raceOfTyped = (texts: readonly string[]): Experiment => raceOf(readEntrants(texts.map(parseEntrant)));

/** How a text was understood. `name` is its row in the race's tables, and `whole` is its full, unique name. */
export function readEntrant(text: string) {
  const given = parseEntrant(text);
  const [{ name, subject, ...entrant }] = readEntrants([given]);
  const isCurve = 'field' in given;
  const { definition } = isCurve ? given.field : given;
  return {
    name,
    whole: wholeName(entrant.definition),
    isCurve,
    ...subject,
    prime: isCurve || definition.kind === 'binary' ? undefined : `${definition.p}`,
  };
}

/** A text that is refused, as in a link that was edited, does not stop the others from being read. */
export function readEach(texts: readonly string[]): (ReturnType<typeof readEntrant> | { refusal: string })[] {
  return texts.map((text) => {
    try {
      return readEntrant(text);
    } catch (error) {
      return { refusal: messageOf(error) };
    }
  });
}
