// What a chart shows, as plain data, and the same as words.

import type { Family, Unit } from '../../bench/experiment.js';
import type { LinesPicture } from '../../bench/lesson.js';
import type { Estimate } from '../../bench/statistics.js';
import { formatValue } from '../../bench/units.js';
import { intervalText } from '../parts/words.js';

export interface Mark {
  /** What tells it from the others of its group, such as a machine. */
  readonly name?: string;
  readonly estimate?: Estimate;
  /** Follows the figure in words, or says why there is none. */
  readonly note?: string;
  readonly family?: Family;
  /** Chooses the colour of a mark that has no family: its position among the rivals, from 1. */
  readonly series?: number;
  /** The figure is a paper's. */
  readonly isPrinted?: boolean;
}

export interface Group {
  readonly label: string;
  readonly detail?: string;
  readonly marks: readonly Mark[];
}

/** Bars start at zero. A group's dots share one line, on a logarithmic axis. */
export interface Rows {
  readonly kind: 'bars' | 'dots';
  readonly unit: Unit;
  readonly groups: readonly Group[];
}

export interface Series extends Pick<Mark, 'family' | 'isPrinted'> {
  readonly name: string;
  readonly points: readonly { readonly x: number; readonly estimate: Estimate; readonly note?: string }[];
}

export interface Lines extends Pick<LinesPicture, 'across' | 'ticks' | 'scale'> {
  readonly kind: 'lines';
  readonly unit: Unit;
  readonly series: readonly Series[];
}

export type Model = Rows | Lines;

export function oneBarEach(unit: Unit, bars: readonly (Mark & Omit<Group, 'marks'>)[]): Rows {
  return { kind: 'bars', unit, groups: bars.map(({ label, detail, ...mark }) => ({ label, detail, marks: [mark] })) };
}

function figureOf({ estimate, note }: Pick<Mark, 'estimate' | 'note'>, unit: Unit): string {
  const figure = estimate && `${formatValue(estimate.value, unit)} ${intervalText({ ...estimate, unit })}`.trim();
  return [figure, note].filter(Boolean).join(', ');
}

export function groupText({ label, detail, marks }: Group, unit: Unit): string {
  const figures = marks.map((mark) => [mark.name, figureOf(mark, unit)].filter(Boolean).join(': '));
  return `${label}${detail ? ` (${detail})` : ''}: ${figures.join('; ')}`;
}

export const pointText = ({ name }: Series, point: Series['points'][number], unit: Unit): string =>
  `${name}, at ${point.x} bits: ${figureOf(point, unit)}`;

/** Every figure that is drawn, a line each. */
export function textsOf(model: Model): string[] {
  if (model.kind !== 'lines') return model.groups.map((group) => groupText(group, model.unit));
  return model.series.flatMap((series) => series.points.map((point) => pointText(series, point, model.unit)));
}
