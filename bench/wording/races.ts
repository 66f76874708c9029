// A race's result, as sentences.

import type { Family, Race, Strength } from '../experiment.js';
import { contendersAmong } from '../ratio.js';
import { familyOf, type Outline } from '../results/layout.js';
import type { RaceResult, Run, Standing } from '../results/run.js';
import type { Stage } from '../results/states.js';
import { leadersOf } from '../standings.js';
import { formatRatio, listed } from '../units.js';
import { labelsOf, unlabelled, type Label } from './labels.js';

export interface Placing extends Standing {
  readonly label: string;
  readonly family?: Family;
  /** The library neither signs nor agrees keys with it. */
  readonly isLabOnly: boolean;
}

export interface RaceAccount extends Pick<Race, 'id' | 'title' | 'note'> {
  /** Fastest first. Empty if a short link kept only the first few, which could be mistaken for the whole list. */
  readonly placings: readonly Placing[];
  /** The winner, or all that tie. Empty if the race was too noisy to call. */
  readonly leaders: readonly Placing[];
  /** The security of the fastest entrant, in bits. */
  readonly security: number;
  readonly summary: string;
  readonly cautions: readonly string[];
}

export const securityOf = ({ security, caution }: Strength): string => `${caution ? 'at most ' : ''}${security}`;

/** Each caution once, after the entrants that it is about. */
function cautionsOf(placings: readonly Placing[]): string[] {
  const cautions = new Set(placings.flatMap(({ caution }) => caution ?? []));
  return [...cautions].map((caution) => {
    const names = placings.filter((placing) => placing.caution === caution).map(({ label }) => label);
    return `${listed(names)}: ${caution}`;
  });
}

function unevenKernels(standings: readonly Standing[], label: Label): string {
  const general = standings.filter(({ tuned }) => tuned === false).map(({ name }) => label(name));
  if (general.length === 0 || general.length === standings.length) return '';
  return ` This race is not even: ${listed(general)} ran on a general kernel, which is slower than a tuned one.`;
}

/** Whenever it names a winner, it also gives the interval, the security, and any advantage from a tuned kernel. */
export function raceSummary({ standings, winner, noisy }: RaceResult, label: Label = unlabelled): string {
  if (noisy) return 'Too noisy to call. Close other programs, and run it again.';
  const named = (standing: Standing): string => `${label(standing.name)} (${securityOf(standing)} bits of security)`;
  const [first, second] = standings;
  const result = winner
    ? `${named(first)} is ${formatRatio(second.behind)} as fast as ${named(second)}.`
    : `${listed(leadersOf(standings).map(named))} are too close to call.`;
  return result + unevenKernels(standings, label);
}

function raceAccountOf(result: RaceResult, outline: Outline, run: Run, stage: Stage): RaceAccount {
  const { id, standings, noisy } = result;
  const { title = id, note = '', entrants = [] } = outline.races?.find((race) => race.id === id) ?? {};
  const label = labelsOf(outline);
  const placings = standings.map(({ name, ...standing }): Placing => {
    const figure = run.results.find(({ experiment, row }) => experiment === outline.id && row === name);
    const isLabOnly = entrants.some((entrant) => entrant.name === name && entrant.isLabOnly);
    return { name, ...standing, label: label(name), family: familyOf(outline, name) ?? figure?.family, isLabOnly };
  });
  const isCut = stage === 'abridged' && standings.length < entrants.length;
  return {
    id,
    title,
    note,
    placings: isCut ? [] : placings,
    leaders: noisy ? [] : leadersOf(placings),
    security: standings[0].security,
    summary: raceSummary(result, label) + (isCut ? ' The link left out the other entrants.' : ''),
    cautions: cautionsOf(placings),
  };
}

export const raceAccountsOf = (outline: Outline, run: Run, stage: Stage): RaceAccount[] =>
  run.races
    .filter(({ experiment }) => experiment === outline.id)
    .map((result) => raceAccountOf(result, outline, run, stage));

const FIELDS: Readonly<Record<Family, string>> = {
  'general prime': 'general prime',
  'special prime': 'special prime',
  binary: 'binary field',
  extension: 'extension field',
};

/** Such as "secp256k1 and X25519, on special primes". */
function onTheirFields(placings: readonly Placing[]): string {
  const names = listed(placings.map(({ label }) => label));
  const [{ family }] = placings;
  if (!family || placings.some((placing) => placing.family !== family)) return names;
  if (placings.length > 1) return `${names}, on ${FIELDS[family]}s`;
  return `${names}, on ${family === 'extension' ? 'an' : 'a'} ${FIELDS[family]}`;
}

/** If a leading curve is only for study, says so, and names the fastest curve that a program can use instead. */
export function adviceOn({ leaders, placings }: RaceAccount): string | undefined {
  const studied = leaders.filter(({ isLabOnly }) => isLabOnly);
  if (studied.length === 0) return undefined;
  const verb =
    studied.length > 1
      ? 'are for study: the library cannot sign with them'
      : 'is for study: the library cannot sign with it';
  const study = `${onTheirFields(studied).replace(/, on .*/, '$&,')} ${verb}.`;
  const usable = contendersAmong(
    placings.filter(({ isLabOnly }) => !isLabOnly),
    ({ behind }) => behind,
  );
  if (usable.length === 0) return study;
  const fastest = usable.length > 1 ? 'curves that you can use are' : 'curve that you can use is';
  return `${study} The fastest ${fastest} ${onTheirFields(usable)}.`;
}
