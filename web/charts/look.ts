import type { Bars, Series } from './model.js';

/** Pixels from one bar to the next under the same name. */
export const BAR_PITCH = 15;

export function heightOf({ labels, series }: Bars): number {
  return 10 + labels.length * (28 + BAR_PITCH * series.length);
}

const COLOURS = {
  now: ['--accent', '--series-2', '--series-3', '--series-4', '--series-5', '--series-6'],
  then: ['--then-1', '--then-2', '--then-3'],
};

/** The style sheet's variable for one series. */
export function colourOf(series: readonly Pick<Series, 'tone'>[], index: number): string {
  const { tone } = series[index];
  const earlier = series.slice(0, index).filter((other) => other.tone === tone).length;
  return COLOURS[tone][earlier % COLOURS[tone].length];
}
