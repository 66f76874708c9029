// The charts that an experiment's lesson puts first.

import type { ComponentChild } from 'preact';
import type { Picture } from '../../bench/lesson.js';
import type { Sheet } from '../../bench/results/layout.js';
import { Chart } from '../charts/chart.js';
import { groupedBars, linesOf, sheetIn, thenAndNow } from '../charts/of-tables.js';

export function thenAndNowChart(title: string, sheet: Sheet, facet: string, device: string): ComponentChild {
  const model = thenAndNow(sheet, facet, device);
  const hint = model?.baseline && `Each machine against its own time for ${model.baseline}. Further left is faster.`;
  return model && <Chart title={title} hint={hint} model={model} />;
}

/** Nothing where the run lacks its figures. */
export function chartOf(picture: Picture, sheets: readonly Sheet[], device: string): ComponentChild {
  const { title } = picture;
  if ('lines' in picture) {
    const model = linesOf(picture, sheets);
    const axes = picture.scale === 'logarithmic' ? ' Both axes are logarithmic.' : '';
    return model && <Chart title={title} hint={`Lower is faster.${axes} Whiskers are 95% intervals.`} model={model} />;
  }
  if ('tables' in picture) {
    const model = groupedBars(picture, sheets);
    return model && <Chart title={title} hint="Shorter is faster." model={model} />;
  }
  return thenAndNowChart(title, sheetIn(sheets, picture.table), picture.facet, device);
}
