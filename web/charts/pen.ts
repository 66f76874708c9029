// Drawing code that every kind of chart shares.

import type { Chart, ChartConfiguration, Scale } from 'chart.js';
import type { Estimate } from '../../bench/statistics.js';
import type { Key } from './keys.js';
import type { Surface } from './layout.js';

/** Words for a figure, and where it is drawn. */
export interface Tip {
  readonly text: string;
  readonly x: number;
  readonly y: number;
}

export interface Pen extends Surface {
  readonly colour: (property: string) => string;
}

export interface Drawing {
  readonly configuration: ChartConfiguration;
  /**
   * The tooltip for a touch at this position. Chart.js's own events ignore touches outside the axes, where the labels
   * are.
   */
  readonly tipAt: (chart: Chart, x: number, y: number) => Tip | undefined;
}

/** Turns animation and resizing off, since drawing takes processor time from a run in progress. */
export const STILL = { responsive: false, animation: false as const, events: [] };

export const lettering = ({ colour, fontSize, fontFamily }: Pen) => ({
  color: colour('--muted'),
  font: { size: 0.92 * fontSize, family: fontFamily },
});

export const rules = ({ colour }: Pen) => ({
  grid: { color: colour('--line'), tickLength: 5 },
  border: { display: false },
});

export function pointStyle({ colour }: Pen, key: Key) {
  return {
    pointStyle: key.shape,
    pointBorderColor: colour(key.colour),
    pointBorderWidth: 1.5,
    pointBackgroundColor: key.isHollow ? 'transparent' : colour(key.colour),
  };
}

/** In pixels, and no further than the axis goes. */
export const pixelOn = (scale: Scale, value: number): number =>
  scale.getPixelForValue(Math.min(scale.max, Math.max(scale.min, value)));

const CAP = 3.5;

/** Draws an interval along `scale`, at the pixel `at` of the other axis. */
export function drawWhisker({ ctx }: Chart, scale: Scale, at: number, { low, high }: Estimate, colour: string): void {
  if (low === high) return;
  const [from, to] = [pixelOn(scale, low), pixelOn(scale, high)];
  const point = (along: number, across: number): [number, number] =>
    scale.isHorizontal() ? [along, across] : [across, along];
  ctx.beginPath();
  ctx.moveTo(...point(from, at));
  ctx.lineTo(...point(to, at));
  for (const end of [from, to]) {
    ctx.moveTo(...point(end, at - CAP));
    ctx.lineTo(...point(end, at + CAP));
  }
  Object.assign(ctx, { strokeStyle: colour, lineWidth: 1.25 }).stroke();
}
