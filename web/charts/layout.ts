// Lays out a chart's rows and labels. A label sits above its bar and wraps, so that both get a phone's full width. This
// file does not use Chart.js, so a chart's height is known before that has loaded. Lengths are in CSS pixels.

import { known } from '../../bench/known.js';
import { formatValue } from '../../bench/units.js';
import { once } from '../../ts/runtime/once.js';
import type { Group, Mark, Model, Rows } from './model.js';

/** The box that a chart is drawn in, and its lettering. */
export interface Surface {
  readonly width: number;
  readonly fontSize: number;
  readonly fontFamily: string;
}

export interface Word {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly isMuted: boolean;
  readonly weight?: number;
}

export interface Layout {
  /** Without the axis. */
  readonly height: number;
  /** Room to the left of the bars for their names, and to the right for their figures. */
  readonly before: number;
  readonly after: number;
  readonly thickness: number;
  readonly words: readonly Word[];
  readonly placed: readonly { readonly group: Group; readonly mark: Mark; readonly y: number }[];
}

export const axisHeight = ({ fontSize }: Surface): number => 2 * fontSize;

export const fontOf = ({ fontSize, fontFamily }: Surface, weight = 400): string =>
  `${weight} ${fontSize}px ${fontFamily}`;

const ruler = once(() => known(document.createElement('canvas').getContext('2d')));

function widthOf(text: string, font: string): number {
  ruler().font = font;
  return ruler().measureText(text).width;
}

/** What is written at the end of a bar. */
export const endText = ({ estimate, note = '' }: Mark, { unit }: Rows): string =>
  estimate ? formatValue(estimate.value, unit) : note;

export function layOut(model: Rows, surface: Surface): Layout {
  const { width, fontSize } = surface;
  const lineHeight = 1.3 * fontSize;
  const words: Word[] = [];
  const placed: Layout['placed'][number][] = [];
  let top = 0;

  for (const group of model.groups) {
    let x = 0;
    const write = (sentence: string, isMuted: boolean, weight?: number): void => {
      const font = fontOf(surface, weight);
      for (const text of sentence.split(' ')) {
        if (x > 0 && x + widthOf(text, font) > width) [x, top] = [0, top + lineHeight];
        words.push({ text, x, y: top + lineHeight / 2, isMuted, weight });
        x += widthOf(`${text} `, font) + 0.5;
      }
    };
    write(group.label, false, model.kind === 'bars' && group.marks.some(({ name }) => name) ? 600 : undefined);
    if (group.detail) write(`· ${group.detail}`, true);
    top += lineHeight;
    for (const mark of group.marks) {
      const y = top + lineHeight / 2;
      placed.push({ group, mark, y });
      if (model.kind === 'dots') continue;
      if (mark.name) words.push({ text: mark.name, x: 0, y, isMuted: true });
      top += lineHeight;
    }
    top += (model.kind === 'dots' ? lineHeight : 0) + 0.4 * fontSize;
  }

  const bars = model.kind === 'bars' ? placed.map(({ mark }) => mark) : [];
  const roomFor = (texts: readonly string[]): number =>
    Math.min(width / 3, Math.max(0, ...texts.map((text) => widthOf(text, fontOf(surface, 600)) + fontSize / 2)));
  const before = roomFor(bars.flatMap(({ name }) => name ?? []));
  const after = roomFor(bars.filter(({ estimate }) => estimate).map((mark) => endText(mark, model)));
  return { height: top, before, after, thickness: fontSize, words, placed };
}

export function heightOf(model: Model, surface: Surface): number {
  if (model.kind === 'lines')
    return Math.round(Math.min(28 * surface.fontSize, 14 * surface.fontSize + surface.width / 3.5));
  return Math.ceil(layOut(model, surface).height + axisHeight(surface));
}
