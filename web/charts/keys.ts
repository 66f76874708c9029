// Which colour and shape stands for what. A colour is the name of a CSS property, so that it follows the theme.

import type { Family } from '../../bench/experiment.js';
import { FAMILIES } from '../../bench/results/run.js';
import type { Lines, Mark, Model, Rows } from './model.js';

export const FAMILY_NAMES: Readonly<Record<Family, string>> = {
  'general prime': 'General prime',
  'special prime': 'Special prime',
  binary: 'Binary',
  extension: 'Extension',
};

export const colourOf = (family: Family | undefined): string => `--${family?.replace(' ', '-') ?? 'bar'}`;

/** The first rival is this library. The other colours differ from those of all the families. */
const RIVAL_COLOURS = ['--accent', '--series-3', '--series-5'];

export const barColourOf = ({ family, series }: Mark): string =>
  (series && RIVAL_COLOURS.at(series - 1)) || colourOf(family);

const SHAPES = ['circle', 'rect', 'triangle', 'rectRot'] as const;
const SERIES_COLOURS = 5;

export interface Key {
  readonly name: string;
  readonly colour: string;
  readonly shape?: (typeof SHAPES)[number];
  readonly line?: 'solid' | 'dashed';
  /** Set for a paper's figures. */
  readonly isHollow?: boolean;
}

/** One for each series, in order. */
export function lineKeys({ series }: Lines): Key[] {
  return series.map(({ name, family, isPrinted }, place) => {
    const shape = SHAPES[place % SHAPES.length];
    if (isPrinted) return { name, shape, colour: '--muted', line: 'dashed', isHollow: true };
    const isRepeat = family && series.slice(0, place).some((earlier) => earlier.family === family);
    const colour = family ? colourOf(family) : `--series-${1 + (place % SERIES_COLOURS)}`;
    return { name, shape, colour, line: isRepeat ? 'dashed' : 'solid' };
  });
}

/** One for each machine. */
export function dotKeys({ groups }: Rows): Key[] {
  const machines = new Map(groups.flatMap(({ marks }) => marks.map(({ name = '', isPrinted }) => [name, isPrinted])));
  const papers = [...machines.keys()].filter((name) => machines.get(name));
  return [...machines].map(([name, isHollow]) => ({
    name,
    isHollow,
    colour: isHollow ? '--then' : '--accent',
    shape: isHollow ? SHAPES[papers.indexOf(name) % SHAPES.length] : 'circle',
  }));
}

export function keysOf(model: Model): Key[] {
  if (model.kind === 'lines') return lineKeys(model);
  if (model.kind === 'dots') return dotKeys(model);
  const drawn = FAMILIES.filter((family) =>
    model.groups.some(({ marks }) => marks.some((mark) => mark.family === family)),
  );
  return drawn.map((family) => ({ name: FAMILY_NAMES[family], colour: colourOf(family) }));
}
